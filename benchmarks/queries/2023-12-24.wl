area: phrase means "an area in a workplace"
a, b: noun
words(area) = 2
sound(word(area, first))[1:] = sound(a)
sound(word(area, first))[0] + sound(word(area, last)) = sound(b)
related(a, b)
