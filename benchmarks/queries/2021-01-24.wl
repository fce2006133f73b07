w: word means "a young child"
hyphens(w) > 0
sound(w) = letter_names(any) + letter_names(any) + letter_names(any)
