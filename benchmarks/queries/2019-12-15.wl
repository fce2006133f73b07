p: phrase
let past1 = form(p)
words(p) = 4
len(past1) = 16
isogram(past1[:8])
past1[:8] ~ past1[8:]
past1 in entry
p means "took a risk"
