a, b: word means "bowler"
s: sport
a + b = s
