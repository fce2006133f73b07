p: proverb
words(p) = 6
len(common(p, "abcdefghijkl")) = 11
