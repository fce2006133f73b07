who: singer
piece: composed(2) means "a piece of a toy"
syllables(first_name(who)) = 2
syllables(last_name(who)) = 2
drop(first_name(who), syllable(2nd)) = word(piece, first)
drop(last_name(who), syllable(2nd)) = word(piece, last)
