who: actress(4, 9)
p: phrase means "freedom"
insert(first_name(who), 3rd, any) + last_name(who)[:-2] = p
