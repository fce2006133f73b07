above, below: body_part(9)
above ~ below
