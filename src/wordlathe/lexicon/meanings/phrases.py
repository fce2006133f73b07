"""How natural a composed phrase is: by the word pairs that were seen, by word classes, and by meaning."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from wordlathe.lexicon.meanings.glossary import Glossary, edge_keys
from wordlathe.lexicon.strings import Array

# Fitted by `benchmarks/fit_meanings.py` on the model-written phrases beside it.
WEIGHTS = {
    "seen": 3.76,
    "lift": 0.16,
    "listed": 1.98,
    "classes": 0.58,
    "company": 8.49,
    "concept vector": 1.2,
    "ends": 0.7,
}
# Puts the median break of word salad at about -7.
OFFSET = -7.5
# No break of an unknown phrase is as good as a set phrase, or worse than this.
BEST_BREAK, WORST_BREAK = -1.0, -9.0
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


def features(glossary: Glossary, words: Sequence[Array]) -> Iterator[dict[str, Array]]:
    """The features of each word break. The first and the last also answer for how the phrase begins and ends."""
    spellings = [glossary.store["spelling"][rows] for rows in words]
    classes = [glossary["classes"][rows] / np.float32(255) for rows in spellings]
    concepts = [glossary["concept"][glossary.headwords(rows)] for rows in words]
    lift = glossary["class_lift"]
    for first, second in pairwise(range(len(words))):
        ends = np.zeros(len(words[0]), np.float32)
        if first == 0:
            ends += np.log(classes[first] @ lift[-1, :-1] + _LEAST_LIFT)
        if second == len(words) - 1:
            ends += np.log(classes[second] @ lift[:-1, -1] + _LEAST_LIFT)
        after = glossary["after"][glossary["company"][spellings[first]]]
        before = glossary["before"][glossary["company"][spellings[second]]]
        yield {
            **_sightings(glossary, spellings[first], spellings[second]),
            "classes": np.log(np.einsum("ij,ij->i", classes[first] @ lift[:-1, :-1], classes[second]) + _LEAST_LIFT),
            "company": (_cosines(after, concepts[second]) + _cosines(before, concepts[first])) / 2,
            "concept vector": _cosines(concepts[first], concepts[second]) * (spellings[first] != spellings[second]),
            "ends": ends,
        }


def _sightings(glossary: Glossary, first: Array, second: Array) -> dict[str, Array]:
    found, pairs = glossary.index("pair").pairs(edge_keys(first, second))
    seen, lift, listed = np.zeros((3, len(first)), np.float32)
    seen[found], lift[found], listed[found] = 1, glossary["pair_lift"][pairs], glossary["pair_listed"][pairs]
    return {"seen": seen, "lift": lift, "listed": listed}


def _cosines(a: Array, b: Array) -> Array:
    return np.asarray(np.einsum("ij,ij->i", a, b, dtype=np.int32) / np.float32(127**2))
