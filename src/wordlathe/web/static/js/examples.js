// The puzzles that the first page offers. The tests solve each of them.

export const PUZZLES = {
  "Three fruits":
    "Name a one-word fruit. Take away its final two letters, and rearrange what is left to name two more fruits.",
  "Words that won’t rhyme":
    "BOMB, COMB and TOMB share their last three letters, but no two of them rhyme. Can you find three words with " +
    "the same property that begin with F, S and G? The F and S words have four letters each, and the G word has five.",
  "A wild country": "Name an animal. Change its first letter to name a country.",
  "Backward at the table": "Think of an eight-letter word meaning tense. Read it backward to get something sweet to eat.",
  "Heard in the garden": "Name a vegetable that sounds like a unit of weight.",
  "A question": "anagram of listen",
  "A pattern": "z?br?",
};
