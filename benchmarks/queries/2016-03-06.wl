a, b, c, d, e: common_word(4) & !plural
neighbor(a, first) = b
neighbor(b, first) = c
neighbor(c, first) = d
neighbor(d, first) = e
