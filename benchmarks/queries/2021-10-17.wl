who: actress(8, 6)
ruler: world_leader
where: word means "where a ruler is found"
reverse(replace(first_name(who), 2nd_last, "s"), last(3)) = ruler
last_name(who) ~ where
