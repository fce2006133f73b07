m: word(8) means "a kind of musician"
w: word(8) means "a kind of writer"
swap(m, 2nd, 4th) = w
