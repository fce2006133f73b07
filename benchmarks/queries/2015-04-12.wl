a, b: word(8) means "someone who works with actors"
shift(a, any, 1) = b
