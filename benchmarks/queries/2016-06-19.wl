a: word means "unfinished"
b: word
b[1:-1] = a
antonyms(a, b)
