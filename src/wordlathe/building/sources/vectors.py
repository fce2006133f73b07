"""The project's word vectors, which `training/vectors.py` makes: one for each token of a WordPiece vocabulary."""

import numpy as np

from wordlathe.building.sources.packages import DATA
from wordlathe.lexicon.strings import Array

VECTORS = DATA / "vectors.npz"


def read_vectors() -> dict[str, Array]:
    """`vocabulary` is UTF-8, one token to a line. A token's vector is its row of `vectors` times its `scales`."""
    with np.load(VECTORS) as arrays:
        return dict(arrays)
