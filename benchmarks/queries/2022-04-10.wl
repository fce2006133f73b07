a: word(5)
b: word(6)
c: word(7)
b[1:] = a
drop(c, 5th) = b
contains(sound(a), phones("L"))
contains(b, "l")
not contains(sound(b), phones("L"))
contains(sound(c), phones("L"))
