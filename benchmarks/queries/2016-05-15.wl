c: animal(9)
a, b: entry means "a mode of transportation"
drop(c, "t") ~ a + b
related(a, b)
