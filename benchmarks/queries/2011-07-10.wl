tv: "TV show"(8)
who: writer
words(tv) = 2
drop(word(tv, first), any) + drop(word(tv, last), any) = last_name(who)
