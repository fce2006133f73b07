isle: island
where: entry means "where an island can be found"
reverse(shift(isle, first, 6)) = where
