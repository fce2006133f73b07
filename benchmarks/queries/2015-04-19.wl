a, b: politician
w: word means "a politician"
reverse(trade(first_name(a), first, first_name(b), first)) = w
