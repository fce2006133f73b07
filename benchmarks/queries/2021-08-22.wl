c: "U.S. city"
n: number
o: ordinal_number
without(shift(c, any, 3), n) = o
