a: business_leader
b: entertainer
c: fictional_character
last_name(a) ~ last_name(b)
last_name(a) != last_name(b)
first_name(a)[:-1] + first_name(b)[:-1] = first_name(c)
