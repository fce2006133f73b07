a, b: vehicle(6)
a[1:] + any = b
