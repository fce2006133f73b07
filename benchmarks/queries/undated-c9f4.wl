part: phrase means "a part of a truck"
used: composed(2) means "something used by FEMA"
words(part) = 2
spoonerize(word(part, first), word(part, last)) = sound(used)
