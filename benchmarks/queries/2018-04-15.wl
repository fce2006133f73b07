c: country & !["Switzerland"]
one: animal & singular
many: animals & plural
c ~ one + many
