flop, hit: movie
replace(flop, "a", "r") ~ hit
