c: entry(8, 4) means "a character"
vowels(c) ~ "aeiou"
