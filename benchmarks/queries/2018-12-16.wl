a, b: plural means "females"
book: novel(13)
a + b ~ book
