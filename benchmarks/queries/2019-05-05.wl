m: movie
a, b, c: "title for a person"
m + "r" ~ a + b + c
