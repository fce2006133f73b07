s: song(5, 3)
feeling: emotion
sign: word means "a way of expressing a feeling"
s ~ feeling + sign
related(feeling, sign)
