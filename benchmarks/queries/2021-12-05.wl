one: noun means "a single animal"
many: noun means "animals, in the plural"
replace(one, 3rd, any) = many
not contains(one + many, "s")
related(one, many)
