c: "U.S. city"
s: "U.S. state"
book: novel(12)
state(c) = s
words(book) = 2
c + replace(s, some(2), any) = book
