a, b: singer
first_name(a) = first_name(b)
len(first_name(a)) = 5
shift(swap(last_name(a), 2nd, 3rd), [first, 3rd], 1) = last_name(b)
