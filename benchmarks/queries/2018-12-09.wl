a, b: word
move(a, last, first) = b
natural(a, "table")
natural("table", b)
