good: past_tense(7) means "something good done in football"
bad: past_tense(7) means "something bad done in football"
shift(good, all, 1) ~ bad
