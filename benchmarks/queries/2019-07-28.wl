w: word(6) means "having to do with magic"
atbash(w) = reverse(w)
