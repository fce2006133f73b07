"""The one scale of meanings: 0 for a perfect fit, about -9 for none."""

import numpy as np

from wordlathe.lexicon.strings import Array

UNRELATED = -9.0


def on_scale(odds: Array) -> Array:
    """Log odds bent into the scale at both ends, so that their order survives and no two become equal."""
    below_zero = -np.log1p(np.exp(np.clip(-2 * odds, -60, 60))) / 2
    floor = UNRELATED - 1
    return np.asarray(np.minimum(0, floor + np.log1p(np.exp(below_zero - floor))), np.float32)
