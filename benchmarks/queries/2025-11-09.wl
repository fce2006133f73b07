who: actress
advice: composed(2..3) means "advice on fermenting milk"
trade(sound(first_name(who)), first, sound(last_name(who)), first) = sound(advice)
