w: common_word
pair: letters(2)
fits(pair, "end backstage tv quiz")
letter_names(pair) = sound(w)
