m: mammal(6)
i: insect(3)
b: bird(4)
thing: entry
sound(m + i + b) = sound(thing)
