a, b, c, d: tree & !["hemlock", "myrtle", "oak", "pine"]
a + b + c + d + any ~ "hemlock myrtle oak pine"
