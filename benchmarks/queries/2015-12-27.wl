who: actress(4, 4)
a: animal
s: animal_sound
who + any ~ a + s
related(a, s)
