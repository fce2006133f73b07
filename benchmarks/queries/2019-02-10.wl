a, b: band
words(a) = 3
words(b) = 3
"a" + a[1] + "c" + a[3:] ~ b
