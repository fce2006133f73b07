s: "kind of song"
g: music_genre
thing: entry means "an object in the kitchen"
spoonerize(s, g) = sound(thing)
