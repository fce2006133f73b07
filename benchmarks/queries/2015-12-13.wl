c: fictional_character
who: actor
words(c) = 2
words(who) = 2
replace(c, 8th..10th, "s") ~ who
