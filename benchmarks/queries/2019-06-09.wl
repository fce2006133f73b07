a: actor
w: writer
words(a) = 2
words(w) = 2
vowels(a) ~ "aeiou"
a + "m" ~ w
