p: phrase(2, 6)
bank(vowels(p)) = "aeiou"
len(consonants(p)) = 3
len(repeated(consonants(p))) = 1
