a, b: brand
a in /*gs/
a[:-2] + "o" = b
