who: world_leader
a, b: word means "something seen in a mine"
homophones(first_name(who), a)
homophones(last_name(who), b)
