a: brand(8) & /h*/
b: brand(7)
"m" + a[1:-1] = b
