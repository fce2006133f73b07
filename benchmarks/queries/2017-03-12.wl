c: "U.S. city"
stories: plural means "certain stories"
part: word means "something that stories contain"
words(c) = 2
rhymes(word(c, last), stories)
rhymes(word(c, first), part)
related(stories, part)
