whole: body_part(7)
a, b: body_part
whole + "n" ~ a + b
