a, b, c: movie
a + b + c ~ "Jon Stewart"
