short: word(2)
long: word(5)
a, b: word
synonyms(short, long)
homophones(short, a)
take(sound(long), syllable(last)) = sound(b)
antonym(a) = b
