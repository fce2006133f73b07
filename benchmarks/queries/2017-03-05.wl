a: game
b: word means "something you can play"
flip(swap(a, 2nd, 3rd), 4th) = b
