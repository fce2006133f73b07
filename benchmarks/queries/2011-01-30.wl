a: common_word(6)
b: common_word(6)
replace(a, "q", "n") ~ b
synonyms(a, b)
