a, b: word
move(a, first, 2nd_last) = b
natural("peanut", a)
natural("peanut", b)
