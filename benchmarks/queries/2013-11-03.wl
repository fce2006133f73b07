d: film_director
a: actress
m1, m2: musical
last_name(d) = last_name(a)
(first_name(d) = m1 and first_name(a) ~ m2) or (first_name(a) = m1 and first_name(d) ~ m2)
