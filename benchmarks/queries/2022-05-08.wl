m: movie
s: sitcom
initials(m) = s
