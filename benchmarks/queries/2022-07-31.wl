who: famous_person(6, 4)
p: composed(2) means "almost typical"
who[5] + who[7:] = word(p, first)
who[:5] + who[6] = word(p, last)
