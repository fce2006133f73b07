"""How well entries that the lexicon lacks are cut into words, tried on entries that it has.

    python benchmarks/word_breaks.py

Phrases should get their own breaks back. Rare single words, which the cutter does not know, should stay whole.
"""

import numpy as np

from wordlathe.building.cache import open_lexicon
from wordlathe.lists.breaks import Cutter

SAMPLE = 20_000


def main():
    lexicon, chance = open_lexicon(), np.random.default_rng(1)
    store, cutter = lexicon.store, Cutter(lexicon.segment(0))
    short = store["length"] <= 21
    kinds = {
        "familiar phrases": (store["words"] > 1) & ~store["capital"] & (store["fame"] > -4),
        "familiar names": (store["words"] > 1) & store["capital"] & (store["fame"] > -4),
        "rare single words": (store["words"] == 1) & (store["fame"] < -4),
    }
    print(f"{'':<20}{'right':>8}{'uncut':>8}{'wrong':>8}")
    for name, chosen in kinds.items():
        ids = chance.permutation(np.flatnonzero(chosen & short))[:SAMPLE]
        found = cutter.begins(lexicon.letters(ids))
        true = np.zeros_like(found)
        true[lexicon.word_spans(ids)[:2]] = True
        right = (found == true)[:, 1:].all(axis=1)
        uncut = ~right & ~found[:, 1:].any(axis=1)
        print(f"{name:<20}{right.mean():>8.1%}{uncut.mean():>8.1%}{(~right & ~uncut).mean():>8.1%}")


if __name__ == "__main__":
    main()
