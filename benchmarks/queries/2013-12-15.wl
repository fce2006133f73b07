isle: island
eat: food
len(repeated(isle)) > 0
isle - repeated(isle) - repeated(isle) ~ eat
