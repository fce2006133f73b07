a, c: "Middle Eastern country"
b, d: "Middle Eastern city"
len(a + b) = 12
a + b ~ c + d
