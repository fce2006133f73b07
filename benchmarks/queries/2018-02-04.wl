a, b: common_word & /*a*/
syllables(a) = 1
syllables(b) = 1
spelling(a, phones("AH")) = "a"
spelling(b, phones("AH")) = "a"
len(a) > 1
len(b) > 1
