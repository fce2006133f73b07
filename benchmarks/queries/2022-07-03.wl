who: fictional_character
many: plural
words(who) = 2
drop(word(who, first), some(2)) = many
plural(word(who, last)) = many
