who: actor(4, 5)
a, b: first_name
spoonerize(first_name(who), last_name(who)) = sound(a + b)
a[0] = b[0]
sound(a)[0] != sound(b)[0]
