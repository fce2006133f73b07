w: noun(8)
a: word(3)
b: word(4)
w[:3] = a
w[-4:] = b
synonyms(w, a)
synonyms(w, b)
