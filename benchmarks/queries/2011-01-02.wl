many: plural & /*s/
one: composed(2)
many = one
related(many, one)
