p: phrase
consonants(p) ~ "nnpprr"
