p: phrase(4, 2, 3, 4) & /....inthe..../
a, b: word
p[9] + p[:4] = a
p[10:] = b
synonyms(a, b)
