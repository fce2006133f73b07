who: singer(3, 5)
group: entry means "a kind of singing group"
first_name(who) + drop(last_name(who), middle) ~ group
