a, b: historical_figure | military_leader
title: "title for a person" | military_rank
c: historical_figure | military_leader
form(a) + form(b) + "c" ~ title + last_name(c)
