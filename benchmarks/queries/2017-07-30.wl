c: "U.S. city"
s: "U.S. state"
state(c) = s
palindrome(c + replace(s, last, any))
