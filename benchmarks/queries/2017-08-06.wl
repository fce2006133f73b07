a: animal(9)
fits(a, "inauguration")
