a, b: brand(8)
a[:6] = b[:6]
words(a) = 1
words(b) = 1
not sound(a)[:4] = sound(b)[:4]
