c: country
a: body_part
b: animal_body_part
without(c, a) = b
