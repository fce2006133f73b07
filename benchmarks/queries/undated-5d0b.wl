thing: entry(9) means "something seen around Christmas"
part: body_part
shift(shift(thing, first, -1), 3rd, 1) = part
