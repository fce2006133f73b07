a, b: country
run: composed(6) & postal_abbreviation
a + b = run
