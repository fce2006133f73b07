who: "actress of the past"
ill: ailment
syllables(last_name(who)) = 2
move(sound(last_name(who)), syllable(first), last) = sound(ill)
