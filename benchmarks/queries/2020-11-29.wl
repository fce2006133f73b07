a: animal
m: meat
w: common_word
insert(reverse(a), inside, m) = w
