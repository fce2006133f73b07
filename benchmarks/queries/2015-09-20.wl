a, b: common_word(9)
homophones(a[:5], b[:5])
a[:5] != b[:5]
rhymes(a[5:], b[5:])
a[5:] != b[5:]
prefer a[5:] in common_word
prefer b[5:] in common_word
