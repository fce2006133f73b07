a: common_word(4)
b: common_word(4)
c: common_word(4)
d: common_word(4)
count(a, vowel) = 1
count(b, vowel) = 1
count(c, vowel) = 1
count(d, vowel) = 1
rhymes(a, b, c, d)
vowels(a) < vowels(b) < vowels(c) < vowels(d)
