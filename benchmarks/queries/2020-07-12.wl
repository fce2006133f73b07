order: phrase means "a command"
who: name
words(order) = 2
order[0] + word(order, last) = who
related(order, who)
