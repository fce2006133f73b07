a, b: famous_person
offense: crime
result: word
first_name(a) = first_name(b)
len(first_name(a)) = 6
last_name(a)[0] = last_name(b)[0]
last_name(a)[1:] = offense
last_name(b)[1:] = result
related(offense, result)
