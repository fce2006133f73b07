kind: word means "a kind of pants"
alike: word
hyphens(kind) = 1
homophones(word(kind, last), alike)
alike != word(kind, last)
synonyms(word(kind, first), alike)
