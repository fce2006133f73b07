a, b: body_part
a + "n" ~ b
prefer a in compound_word
prefer b in compound_word
