"""Invented pairs without end, for what freely written ones cover thinly. `phrasebook/README.md` has the format.

`python -m training.generator COUNT` prints some.
"""

from random import Random

from training.data import Pair
from training.generator.drawing import Drawing

__all__ = ["generate"]


def generate(count: int, seed: int) -> list[Pair]:
    """So many pairs with different texts, the same for the same seed."""
    random = Random(seed)
    pairs: dict[str, Pair] = {}
    while len(pairs) < count:
        pair = Drawing(random).pair()
        pairs.setdefault(pair.text, pair)
    return list(pairs.values())
