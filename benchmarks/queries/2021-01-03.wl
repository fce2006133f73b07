a: entry(7) means "a kind of cooking"
b: music_genre
hyphens(a) > 0
replace(a, middle, any) = b
