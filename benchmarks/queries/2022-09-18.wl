a: word & /*rn/
b, c: word
a[:-2] + "m" = b
homophones(b, c)
synonyms(a, c)
