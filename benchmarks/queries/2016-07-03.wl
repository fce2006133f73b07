front, back: letters
a, b: word
"shall" = front + back
starts(a, front)
ends(b, back)
antonym(a) = b
