a, b: word means "something Santa Claus carries"
c: musical_instrument
a + b = c
