a: phrase(5, 5) means "something nice to have after dinner"
b: phrase(5, 5) means "something nice to have before starting a job"
a[5] = "p"
replace(a, 6th, "s") = b
