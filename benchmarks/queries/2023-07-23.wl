tv: "TV show"
who: writer(4, 5)
words(tv) = 2
rhymes(word(tv, first), first_name(who))
rhymes(word(tv, last), last_name(who))
