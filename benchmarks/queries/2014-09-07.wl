a: common_word & /t*/
b: common_word
sound(a)[1:] = sound(b)
sound(a)[0] = phones("T")
synonyms(a, b)
