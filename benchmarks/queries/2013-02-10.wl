a: world_leader
b: presidential_candidate
replace(last_name(a), last, "o") ~ last_name(b)
