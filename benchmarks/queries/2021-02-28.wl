a: brand(5, 5)
b: brand(5, 7, 5)
word(a, last) = word(b, last)
