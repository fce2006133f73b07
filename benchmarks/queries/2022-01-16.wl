a, b, c: nickname(5)
shift(a, first, 1) = b
shift(b, first, 1) = c
