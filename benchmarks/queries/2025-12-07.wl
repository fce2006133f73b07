who: "living singer"
a, b: bird
first_name(who)[-2:] + last_name(who)[:2] = a
replace(first_name(who), first, any)[:3] + last_name(who)[-5:] = b
