f: fish
m: mammal
r: reptile
f + m ~ r
