c: country
a: brand means "a deodorant"
b: brand means "an air freshener"
contains(c, a)
contains(c, b)
a != b
