w: word(10)
fits("beo", silent(w))
