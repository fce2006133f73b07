who: film_director
a, b: word
let n = last_name(who)
n[:2] + n[-2:] = a
n[2:-2] ~ b
len(n) > 4
synonyms(a, b)
