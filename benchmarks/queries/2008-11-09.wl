a, b: animal
c: world_capital
drop(a, 3rd) + drop(b, 3rd) = c
