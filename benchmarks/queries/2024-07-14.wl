a: actress
b: actor
x, y: noun means "a romantic gift"
reverse(first_name(a)) = x
last_name(b) = y
related(x, y)
