good: common_word(7) & /p*/ means "a much-admired person"
bad: common_word(7) means "a despised person"
replace(good, first, "r") ~ bad
