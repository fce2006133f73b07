a, b, c, d: country
w, x, y, z: word
a ~ w
b ~ x
c ~ y
d ~ z
rhymes(w, "Spain")
rhymes(x, "Spain")
rhymes(y, "Spain")
rhymes(z, "Spain")
syllables(w) = 1
syllables(x) = 1
syllables(y) = 1
syllables(z) = 1
a < b < c < d
