who: "famous person of the past"
beast: animal
w: entry
drop(last_name(who), 2nd) = w
sound(first_name(who) + w) = sound(beast)
