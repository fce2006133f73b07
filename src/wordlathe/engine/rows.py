"""What making rows of results needs, whichever search found them."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from wordlathe.lexicon.stack import ROW_MASK, Stack
from wordlathe.lexicon.strings import Array

MAX_RESULTS = 1_000_000
_FEW_ROWS = 500


@contextmanager
def without_collecting() -> Iterator[None]:
    """Making many rows would set off the garbage collector again and again, and none of them is garbage."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


def list_scores(lexicon: Stack, terms: list[list[Array]], size: int) -> list[tuple[float | None, ...]]:
    """For each row, the least score that the user's lists give each term's columns of ids. Empty if they give none."""
    scores = np.full((len(terms), size), np.nan)
    for least, columns in zip(scores, terms, strict=True):
        for ids in (ids for ids in columns if ids.max() > ROW_MASK):
            for segment, chosen, rows in lexicon.by_segment(ids):
                if ids[chosen][0] > ROW_MASK:
                    least[chosen] = np.fmin(least[chosen], segment.arrays["score"][rows])
    if (missing := np.isnan(scores)).all():
        return []
    if (
        size > _FEW_ROWS and (scores == scores[:, :1]).all()
    ):  # Many lists give most entries one score: the rows share a tuple.
        return list_scores(lexicon, [[ids[:1] for ids in columns] for columns in terms], 1) * size
    whole = (scores == np.floor(scores)) & (np.abs(scores) < 2**53)
    values: Array = np.where(whole, scores, 0).astype(np.int64)
    if not whole.all():
        values = np.where(whole, values.astype(object), scores.astype(object))
        values[missing] = None
    return list(zip(*values.tolist(), strict=True))
