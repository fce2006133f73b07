who: politician
feature: phrase means "a feature of live TV broadcasts"
words(who) = 2
replace(sound(first_name(who)), phones("AA"), phones("AY")) + sound(last_name(who)) = sound(feature)
