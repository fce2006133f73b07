"""One puzzle of each founding family, with its answer."""

RHYME = (
    "BOMB, COMB and TOMB share their last three letters, but no two of them rhyme. Can you find three words with the "
    "same property that begin with F, S and G? The F and S words have four letters each, and the G word has five."
)
FRUIT = "Name a one-word fruit. Take away its final two letters, and rearrange what is left to name two more fruits."
DREAM = (
    "Think of something pleasant to have, in five letters. Add A and Y, and rearrange the letters, keeping the A and Y "
    "together as a pair. The result is a seven-letter word for an unpleasant version of the same thing. What is it?"
)
ANSWERS = {RHYME: {"foul", "soul", "ghoul"}, FRUIT: {"pomegranate", "mango", "pear"}, DREAM: {"dream", "daymare"}}
