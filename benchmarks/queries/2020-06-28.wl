beast: animal(5)
a, b: entry(2)
beast[:2] = a
beast[3:] = b
antonyms(a, b)
