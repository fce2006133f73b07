who: singer
what: word means "what people do around a singer"
words(who) = 2
what = reverse(replace(who, any, "p"))
