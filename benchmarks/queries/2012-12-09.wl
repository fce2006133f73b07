c: "U.S. city"
words(c) = 2
word(c, first)[0] + word(c, last)[:2] = short
short: entry(3)
short = abbreviation(state(c))
