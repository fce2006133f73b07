c: vehicle(7)
where: word(6)
drop(c, middle) ~ where
related(c, where)
