where: place(9)
words(where) = 2
sound(where) = letter_names(any) + letter_names(any) + letter_names(any) + letter_names(any)
