w: common_word(8) means "something we all crave"
a, b, c: "man's nickname"
w = a + b + c
