d: Cabinet_department
b: brand
d ~ b
