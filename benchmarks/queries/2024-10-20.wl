c: "U.S. city"
s: "U.S. state"
state(c) = s
len(c + s) = 13
isogram(c + s)
