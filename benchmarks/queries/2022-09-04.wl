a, b: country
let run = a + b
len(run) = 12
s1, s2, s3, s4, s5, s6: postal_abbreviation
run = s1 + s2 + s3 + s4 + s5 + s6
show a, b
