who: entry means "a competitor in an Olympic sport"
a, b: word means "a term in a sport"
hyphens(who) = 1
words(who) = 2
word(who, first) = a
word(who, last) = b
