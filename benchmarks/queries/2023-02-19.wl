t, other: tree
alike: entry
w: adjective means "what everybody wants to be"
homophones(alike, other)
insert(t, middle, alike) = w
