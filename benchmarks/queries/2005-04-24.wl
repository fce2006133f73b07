a: word(5) means "having an unpleasant smell"
b: word(5) means "having a strong smell"
who: composer(10)
who = insert(b, inside, reverse(a))
