who: "famous American of the past"(4, 5)
w: word
p: phrase means "something a woman might write"
homophones(last_name(who), w)
w != last_name(who)
w + first_name(who) = p
