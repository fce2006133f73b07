a, b: word(3)
who: entry(14) means "a person at school"
who[:3] = a
who[-3:] = b
who[3:-3] ~ "try to ace"
antonyms(a, b)
