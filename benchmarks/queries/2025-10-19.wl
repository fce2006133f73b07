d: drink
jail: prison
way: word means "a way to get out of prison"
words(d) = 2
d ~ jail + way
