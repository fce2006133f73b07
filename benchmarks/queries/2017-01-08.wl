who: writer
p: composed(2) means "wording on a clothing label"
first_name(who)[:-2] = word(p, first)
last_name(who)[:-1] = word(p, last)
