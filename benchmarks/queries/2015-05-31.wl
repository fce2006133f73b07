a, b: word(5)
replace(a, middle, any) = b
natural(a, "chicken")
natural("chicken", b)
