a, b, c: mammal
a + b ~ c
