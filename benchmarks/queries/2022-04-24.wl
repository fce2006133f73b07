s: animal_sound
c: color
shift(s, any, 1) = c
