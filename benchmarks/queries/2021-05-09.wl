w: word(11)
syllables(w) = 6
let middle4 = take(w, every(one_of("aeiouy")))[1:-1]
len(middle4) = 4
len(bank(middle4)) = 1
