french: French_phrase(3, 2, 5)
english: phrase
c: world_capital
fact(french, "translation") = english
sound(word(english, first) + word(french, first)) = sound(c) or sound(word(french, first) + word(english, first)) = sound(c)
