kind: common_word(3)
thing: common_word(7)
kind[1:] = thing[:2]
kind_of(thing, kind)
