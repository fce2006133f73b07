who: military_leader
a, b: entry(3) means "a military abbreviation"
first_name(who)[:3] = a
last_name(who)[:3] = b
