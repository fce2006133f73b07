w: word(11)
c: world_capital
z: zodiac_sign
count(w, "d") = 2
drop(w, every("d")) = c + z
