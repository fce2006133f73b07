"""What making rows of results needs, whichever search found them."""

import gc
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

import numpy as np

from wordlathe.lexicon.stack import ROW_MASK, Stack
from wordlathe.lexicon.strings import Array

MAX_RESULTS = 1_000_000
_Arguments = ParamSpec("_Arguments")
_Made = TypeVar("_Made")


def without_collecting(make: Callable[_Arguments, _Made]) -> Callable[_Arguments, _Made]:
    """Making many rows would set off the garbage collector again and again, and none of them is garbage."""

    @wraps(make)
    def making(*arguments: _Arguments.args, **named: _Arguments.kwargs) -> _Made:
        collecting = gc.isenabled()
        gc.disable()
        try:
            return make(*arguments, **named)
        finally:
            if collecting:
                gc.enable()

    return making


def all_alike(numbers: Array) -> bool:
    """Whether they are one number again and again, be it NaN."""
    written = numbers.tobytes()
    return written.startswith(written[numbers.itemsize :])


def list_scores(lexicon: Stack, terms: list[list[Array]], size: int) -> list[tuple[float | None, ...]]:
    """For each row, the least score that the user's lists give each term's columns of ids. Empty if they give none."""
    least = [_least_scores(lexicon, columns, size) for columns in terms]
    if all(map(all_alike, least)):  # Many lists give most entries one score: the rows share a tuple.
        shared = tuple([_as_given(scores.item(0)) for scores in least])
        return [shared] * size if shared.count(None) < len(shared) else []
    columns = [np.unique(scores, return_inverse=True) for scores in least]
    given = [np.array([*map(_as_given, values.tolist())], object)[places].tolist() for values, places in columns]
    return list(zip(*given, strict=True))


def _least_scores(lexicon: Stack, columns: list[Array], size: int) -> Array:
    least = None
    for ids in columns:
        if (listed := ids.item(ids.argmin()) > ROW_MASK) or ids.item(ids.argmax()) > ROW_MASK:
            scores = lexicon.column("score", ids)
            if not listed:
                scores[ids <= ROW_MASK] = np.nan
            least = scores if least is None else np.fmin(least, scores)
    return np.full(size, np.nan) if least is None else least


def _as_given(score: float) -> float | None:
    return None if score != score else int(score) if score.is_integer() and abs(score) < 2**53 else score
