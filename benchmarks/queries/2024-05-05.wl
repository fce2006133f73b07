a, b, c: common_word & /.@..@./
a[1:] = b[1:] = c[1:]
no_rhyme(a, b, c)
