a, b, c: common_word(5)
shift(a, first, 1) = b
shift(b, first, 1) = c
len(common(sound(a), sound(b))) = 0
len(common(sound(a), sound(c))) = 0
len(common(sound(b), sound(c))) = 0
