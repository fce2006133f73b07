a, b: noun means "something people wish for at the end of the year"
drop("Buenos Aires", any) ~ a + b
related(a, b)
