w: entry means "a state"
vowels(w) ~ "aeiou"
