who: film_director
a, b: common_word
"sun" + first_name(who) = a
"sun" + last_name(who) = b
