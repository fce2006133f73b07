w: common_word(5)
total(w[1:]) = total(w[0])
