c: "U.S. city"
a, b: word means "something distinctive about bunnies"
let code = abbreviation(state(c))
len(code) = 2
c + code = a + b
