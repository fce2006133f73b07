a: actor
b: writer
first_name(a)[:5] = first_name(b)[:5]
last_name(a)[:4] = last_name(b)[:4]
len(first_name(a)) >= 5
len(last_name(a)) >= 4
a != b
