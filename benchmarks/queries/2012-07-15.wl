p: phrase(3, 3) means "something to see a doctor about"
before1, after1: letters
inner, outer: word(3)
p = before1 + inner + after1
outer = before1 + after1
rhymes(word(p, first), word(p, last), inner, outer)
