pair: letters(2)
p: phrase(10) means "something good puzzle solvers have"
words(p) = 2
insert(insert(insert("horn", any, pair), any, pair), any, pair) = p
