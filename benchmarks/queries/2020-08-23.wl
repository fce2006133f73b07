p: place
words(p) = 4
shift(word(p, 3rd), some(3), 1) = word(p, last)
