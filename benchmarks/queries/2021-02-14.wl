who: actor
a, b: "book of the Bible"
first_name(who) = a
last_name(who) ~ b
