c: city(10)
total(drop(c, "s")) = 25
