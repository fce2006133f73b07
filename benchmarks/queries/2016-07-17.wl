who: politician(11)
a: country
b: former_country_name
words(who) = 2
who ~ a + b
