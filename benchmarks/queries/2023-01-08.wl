who: "famous living person"
e, other: chemical_element
s: chemical_symbol
first_name(who)[:-1] = e
last_name(who)[:-1] = s
symbol(other) = s
