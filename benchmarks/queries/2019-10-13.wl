a, b: drink
pig_latin(a) = sound(b)
