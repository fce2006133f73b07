who: actor
kind: entry means "kinds of movies"
first_name(who)[1:] + last_name(who)[:-2] = kind
