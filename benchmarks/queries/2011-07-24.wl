a: female_animal
b: bird
c: country
sound(a + b) = sound(c)
