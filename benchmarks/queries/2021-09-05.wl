who: famous_person(8, 4)
w: common_word(4)
last_name(who) in common_word
count(last_name(who), vowel) = 1
replace(last_name(who), vowel, vowel) = w
related(first_name(who), w)
