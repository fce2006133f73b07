a, b: brand
syllables(a) = 3
syllables(b) = 3
vowels(sound(a)) = vowels(sound(b))
rime(take(sound(a), syllable(first))) = rime(take(sound(b), syllable(first)))
rime(take(sound(a), syllable(last))) = rime(take(sound(b), syllable(last)))
a[0] != b[0]
