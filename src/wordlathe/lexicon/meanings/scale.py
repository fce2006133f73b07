"""The one scale of meanings: 0 for a perfect fit, about -9 for none."""

import numpy as np

from wordlathe.lexicon.strings import Array

UNRELATED = -9.0


def on_scale(odds: Array, best: Array | float = 0.0) -> Array:
    """Log odds bent towards `best` and towards the floor, so that their order survives and no two become equal."""
    below_best = best + (odds - best - np.sqrt((odds - best) ** 2 + 0.5)) / 2
    floor = UNRELATED - 1
    return np.asarray(np.minimum(best, floor + np.logaddexp(0, below_best - floor)), np.float32)
