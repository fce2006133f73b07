dog: dog_breed
beasts: animals & plural
dog[0] = dog[-1]
sound(dog)[1:-1] = sound(beasts)
