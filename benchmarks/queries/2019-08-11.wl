w: common_word(5)
a, b, c: common_word(6)
insert(w, 3rd, "e") = a
insert(w, 5th, "e") = b
w + "e" = c
