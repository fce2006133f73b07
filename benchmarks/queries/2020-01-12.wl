p: phrase
words(p) = 3
let tail = take(word(p, 2nd), last(1..9))
len(tail) = value(word(p, first))
tail = abbreviation(word(p, last)) or tail = abbreviation(singular(word(p, last)))
