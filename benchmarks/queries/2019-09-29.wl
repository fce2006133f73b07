w: word
vowels(w) ~ "eeiou"
count(sound(w), phones("IH")) >= 3
syllables(w) = 4
prefer contains(silent(w), "i")
