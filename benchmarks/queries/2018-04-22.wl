who: film_director
a, b: fish
first_name(who)[1:] = a
reverse(last_name(who)) = b
