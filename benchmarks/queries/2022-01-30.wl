p: phrase means "to fight"
a, b: word
words(p) = 2
replace(word(p, first), 3rd, any) = a
replace(word(p, last), 3rd, any) = b
antonym(a) = b
