"""How natural a composed phrase is: by the word pairs that were seen, by grammar, and by meaning."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from wordlathe.lexicon.meanings.glossary import Glossary
from wordlathe.lexicon.strings import Array

# Fitted by `benchmarks/fit_meanings.py` on the model-written phrases beside it.
WEIGHTS = {
    "seen": 2.1,
    "lift": 0.32,
    "seen small": 3.11,
    "lift small": 0.62,
    "listed": 1.37,
    "classes": 0.91,
    "triples": 0.56,
    "company": 5.6,
    "ends": 0.83,
}
# Puts the median break of word salad at about -7.
OFFSET = -8.4
# No break of an unknown phrase is as good as a set phrase, or worse than this.
BEST_BREAK, WORST_BREAK = -1.0, -9.0
# The classes before this one are open: nouns, verbs and the like. The rest hold the small words.
OPEN_CLASSES = 9
_LEAST_LIFT = 0.02
_BLOCK = 1 << 14


def phrase_odds(glossary: Glossary, words: Sequence[Array]) -> Array:
    """The sum over the word breaks, for columns of built-in rows in which -1 is an unknown word."""
    total = np.zeros(len(words[0]), np.float32)
    for start in range(0, len(total), _BLOCK):
        block = [rows[start : start + _BLOCK] for rows in words]
        for first, second, found in zip(block, block[1:], features(glossary, block), strict=False):
            odds = OFFSET + sum(WEIGHTS[name] * values for name, values in found.items())
            bent = BEST_BREAK - np.logaddexp(0, BEST_BREAK - np.maximum(odds, WORST_BREAK))
            total[start : start + _BLOCK] += np.where((first < 0) | (second < 0), OFFSET, bent)
    return total


def break_odds(glossary: Glossary, first: Array, second: Array) -> Array:
    """How well one word follows another in the middle of a phrase, apart from the words around them."""
    found = _pair_features(glossary, _Words(glossary, first), _Words(glossary, second))
    return np.asarray(sum(WEIGHTS[name] * values for name, values in found.items()))


def end_odds(glossary: Glossary, rows: Array) -> tuple[Array, Array]:
    """How well each word begins a phrase, and how well it ends one."""
    opening, closing = _end_lifts(glossary, _Words(glossary, rows).classes)
    return WEIGHTS["ends"] * opening, WEIGHTS["ends"] * closing


class _Words:
    """What is known of a column of words."""

    def __init__(self, glossary: Glossary, rows: Array) -> None:
        self.spellings = glossary.store["spelling"][rows]
        self.classes = glossary["class_shares"][glossary["classes"][self.spellings]] / np.float32(255)
        self.concepts = glossary["concept"][glossary.headwords(rows)]
        self.company = glossary["company"][self.spellings]


def features(glossary: Glossary, columns: Sequence[Array]) -> Iterator[dict[str, Array]]:
    """The features of each word break. The first and the last also answer for how the phrase begins and ends."""
    words = [_Words(glossary, rows) for rows in columns]
    triples = glossary["class_triples"]
    for at, (first, second) in enumerate(pairwise(words)):
        ends, threes = np.zeros((2, len(first.classes)), np.float32)
        if at == 0:
            ends += _end_lifts(glossary, first.classes)[0]
            threes += _lift(first.classes, triples[-1, :-1, :-1], second.classes)
        if at == len(words) - 2:
            ends += _end_lifts(glossary, second.classes)[1]
            threes += _lift(first.classes, triples[:-1, :-1, -1], second.classes)
        else:
            both = (first.classes[:, :, None] * second.classes[:, None, :]).reshape(len(ends), -1)
            threes += _lift(both, triples[:-1, :-1, :-1].reshape(both.shape[1], -1), words[at + 2].classes)
        yield _pair_features(glossary, first, second) | {"ends": ends, "triples": threes}


def _pair_features(glossary: Glossary, first: _Words, second: _Words) -> dict[str, Array]:
    """Nearly every word has been seen beside OF or THE, so a pair with such a small word has weights of its own."""
    found, pairs = glossary.find_pairs(first.spellings, second.spellings)
    seen, lift, listed = np.zeros((3, len(first.classes)), np.float32)
    seen[found], lift[found], listed[found] = 1, glossary["pair_lift"][pairs], glossary["pair_listed"][pairs]
    small = np.zeros(len(seen), bool)
    small[found] = (first.classes[found] + second.classes[found])[:, OPEN_CLASSES:].any(axis=1)
    concepts, neighbours = glossary["neighbour_concepts"], glossary["neighbours"]
    after, before = concepts[neighbours[0, first.company]], concepts[neighbours[1, second.company]]
    return {
        "seen": seen * ~small,
        "lift": lift * ~small,
        "seen small": seen * small,
        "lift small": lift * small,
        "listed": listed * ~small,
        "classes": _lift(first.classes, glossary["class_lift"][:-1, :-1], second.classes),
        "company": (_cosines(after, second.concepts) + _cosines(before, first.concepts)) / 2,
    }


def _end_lifts(glossary: Glossary, classes: Array) -> tuple[Array, Array]:
    lift = glossary["class_lift"]
    return np.log(classes @ lift[-1, :-1] + _LEAST_LIFT), np.log(classes @ lift[:-1, -1] + _LEAST_LIFT)


def _lift(before: Array, table: Array, after: Array) -> Array:
    """The log of a table's mean, over the shares of its rows and of its columns."""
    return np.asarray(np.log(np.einsum("ij,ij->i", before @ table, after) + _LEAST_LIFT))


def _cosines(a: Array, b: Array) -> Array:
    return np.asarray(np.einsum("ij,ij->i", a, b, dtype=np.int32) / np.float32(127**2))
