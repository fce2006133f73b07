c: "major U.S. city"
who: singer
words(c) = 2
rhymes(word(c, first), first_name(who))
rhymes(word(c, last), last_name(who))
