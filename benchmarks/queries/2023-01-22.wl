w: word means "a tourist attraction in Washington"
a, b: world_capital
w ~ a + b
