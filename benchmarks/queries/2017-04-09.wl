c: "U.S. city"
s: sea_creature
words(c) = 2
words(s) = 2
rhymes(word(c, first), word(s, first))
rhymes(word(c, last), word(s, last))
