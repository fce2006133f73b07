w: word
a, b: common_word
w ~ a + b
rhymes(a, b)
syllables(a) = 1
syllables(b) = 1
len(common(a, b)) = 0
longest w
