"""The weights of the features in `clues`, fitted by `benchmarks/fit_meanings.py`.

Vectors compare the clue with the word, with one sense, and with the *concept*: the word with all its senses. The other
features ask whether a sense holds the clue's words, agrees in tone and grammar, fills a blank, and is a usual one.
"""

from typing import NamedTuple


class Weights(NamedTuple):
    offset: float
    of: dict[str, float]


CLUE = Weights(
    -9.45,
    {
        "word vector": 1.59,
        "concept vector": 4.79,
        "defined concept": -0.82,
        "weakest word": 2.86,
        "linked to clue words": -0.71,
        "clue words in any sense": 3.41,
        "is a clue word": -5.62,
        "in the bank": 0.98,
        "sense vector": 3.92,
        "close sense": -1.07,
        "clue words in sense": 1.48,
        "all clue words": -6.56,
        "sense tone": 1.61,
        "usual sense": 0.92,
        "wrong part of speech": -2.59,
        "unlikely part of speech": -0.43,
        "Webster": 0.42,
        "list": -0.04,
        "bank": -0.03,
        "bank vector": 3.6,
        "bank words": -2.59,
        "as its base": -1.29,
        "wrong form": -2.03,
        "asked form": 1.47,
        "asked abbreviation": 2.35,
        "hinted abbreviation": 2.65,
        "fills a blank": 7.56,
        "completes a word": 3.49,
        "seen by the blank": 1.03,
        "completes a name": 2.47,
        "the name fits": 6.68,
        "in the category": 1.11,
        "same clue": 1.25,
    },
)
DESCRIPTION = Weights(
    -8.30,
    {
        "word vector": 1.44,
        "concept vector": 3.25,
        "defined concept": -3.91,
        "weakest word": 1.95,
        "linked to clue words": -0.98,
        "clue words in any sense": 3.66,
        "is a clue word": -5.88,
        "sense vector": 4.97,
        "close sense": -3.65,
        "clue words in sense": 0.47,
        "all clue words": -6.2,
        "sense tone": -0.8,
        "usual sense": 0.35,
        "wrong part of speech": -3.3,
        "Webster": 0.32,
        "list": -0.35,
        "bank": -0.89,
        "bank vector": 3.8,
        "bank words": -2.59,
        "as its base": -1.35,
        "wrong form": -1.05,
        "asked form": 1.73,
        "asked abbreviation": 2.35,
        "hinted abbreviation": 2.65,
        "completes a name": 1.43,
        "the name fits": 5.99,
        "in the category": 2.34,
        "same clue": 0.97,
        "tone": 2.46,
        "wrong kind of word": -1.82,
        "shares a stem": -2.12,
    },
)
