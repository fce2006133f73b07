w: writer(6, 6)
d: fictional_detective(4, 7)
drop(w, "c") ~ d
