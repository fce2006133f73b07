old: word(10) means "an invention"
new: phrase(9) means "a recent invention"
drop(replace(old, "a", "o"), "o") = new
contains(old, "o")
