c: "U.S. city"
j: Japanese_food
m: "Mexican foods"
drop(c, j) ~ m
