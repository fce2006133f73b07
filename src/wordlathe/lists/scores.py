"""A list's scores on the lexicon's scale of fame."""

import numpy as np

from wordlathe.lexicon.strings import Array

# A score of 0 ranks like the rarest built-in word, and a list's highest like an everyday one.
_FAME_RANGE = 6.0
# The score of a sound entry in most crossword lists. A list whose best is lower has only weak entries.
_FAIR_SCORE = 50.0
# Crossword scales end at 100. Numbers far beyond that are counts, which rank by their logarithm.
LARGEST_SCORE = 1000


def fame_of(scores: Array) -> Array:
    """How familiar each score makes its entry. One without a score is fully familiar."""
    top = np.fmax.reduce(scores, initial=_FAIR_SCORE)
    share = np.log1p(scores.clip(0)) / np.log1p(top) if top > LARGEST_SCORE else scores.clip(0) / top
    return np.asarray(np.nan_to_num(_FAME_RANGE * (share - 1)))
