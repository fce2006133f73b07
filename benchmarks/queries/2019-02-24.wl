where: place
other: composed(2) means "a location"
words(where) = 2
word(where, first) = word(other, first)
shift(word(where, last), first, -1) = word(other, last)
