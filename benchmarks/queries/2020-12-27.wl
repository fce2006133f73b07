p: phrase(5, 2)
palindrome(shift(p, last, 1))
