c: "major U.S. city" & !["Mobile"]
s: "U.S. state"
state(c) = s
bank(consonants(c)) = bank(consonants(s))
not contains(c, s)
