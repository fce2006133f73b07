s: sign
inner: entry means "something inside a car"
s ~ inner
