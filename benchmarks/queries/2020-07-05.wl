w: common_word(8) means "something we all crave"
names: composed(3) & "man's nickname"
w = names
