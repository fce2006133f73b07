a, b: verb means "something an airplane does"
c: word means "something nice to have as big as possible"
a + b = c
