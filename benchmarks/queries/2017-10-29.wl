n: nationality
m: metal & chemical_element
drop(n, any) = m
