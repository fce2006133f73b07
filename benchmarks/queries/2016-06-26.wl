a, b: "U.S. city"(5)
a[:2] = abbreviation(state(b))
b[:2] = abbreviation(state(a))
