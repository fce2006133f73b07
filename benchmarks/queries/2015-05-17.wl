c: country
l: language
consonants(c) = consonants(l)
len(consonants(c)) >= 3
not starts(l, c[:3])
