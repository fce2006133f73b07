tool: entry means "something an auto mechanic has"
group: composed(2..3) means "a group of auto mechanics"
syllables(tool) = 3
move(tool, syllable(first), last) = group
