worn: entry(8) means "something worn by a football player"
a, b: word(4) means "fraud"
worn ~ a + b
