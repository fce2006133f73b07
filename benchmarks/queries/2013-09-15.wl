a, b: famous_person
shift(last_name(a), [first, last], 1) = last_name(b)
related(a, b)
