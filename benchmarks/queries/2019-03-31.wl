seen: phrase means "something seen at the movies"
bought: composed(3) means "something bought at a grocery"
words(seen) = 2
replace(seen, 6th, "r") = bought
