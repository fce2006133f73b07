who: singer(6, 4)
bit: entry(5) means "a repeated part of a song"
take(who, [2nd, 4th, 6th, 8th, 9th]) = bit
