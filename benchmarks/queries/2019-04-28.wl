p: phrase
a, b: vehicles
words(p) = 3
word(p, 2nd) = "and"
word(p, last)[0] + word(p, first) = a
word(p, last)[1:] = b
