w: common_word(8)
a, b: word(3)
w[:3] = a
w[4:7] = b
flip(w[3]) = w[7]
w[3] != w[7]
synonyms(a, b)
