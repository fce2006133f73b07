a, b: word means "a deceitful person"
move(a, middle, last) = b
