p: phrase(14)
words(p) = 3
bank(consonants(p)) = "gn"
