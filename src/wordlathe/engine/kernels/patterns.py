"""Matching a column of spellings against a `/pattern/`."""

import numpy as np

from wordlathe.engine.kernels.registry import membership
from wordlathe.language.pattern import ANY, parse_pattern
from wordlathe.lexicon.strings import Array, Strings, runs


def match_pattern(pattern: str, text: Strings) -> Array:
    """The rows that the pattern matches."""
    shape = parse_pattern(pattern)
    shortest, longest = shape.lengths
    rows = np.flatnonzero(text.lengths >= shortest if longest is None else text.lengths == longest)
    head, *middle = shape.runs
    rows = rows[_stands(head, text, rows, 0 * rows)]
    if not middle:
        return rows
    tail = middle.pop()
    rows = rows[_stands(tail, text, rows, text.lengths[rows] - len(tail))]
    reached = np.full(len(rows), len(head))
    for run in middle:
        # The leftmost place for each run leaves the most room for the rest.
        outer, inner = runs(np.maximum(text.lengths[rows] - len(tail) - len(run) - reached + 1, 0))
        at = reached[outer] + inner
        hits = _stands(run, text, rows[outer], at)
        hits = hits[np.diff(outer[hits], prepend=-1) != 0]
        rows, reached = rows[outer[hits]], at[hits] + len(run)
    return rows


def _stands(run: tuple[str, ...], text: Strings, rows: Array, starts: Array) -> Array:
    """Which of the (row, start) pairs the run matches at."""
    flat, offsets, alive = text.data.ravel(), rows * text.width + starts, np.arange(len(rows))
    for step, symbols in sorted(enumerate(run), key=lambda position: len(position[1])):
        if symbols != ANY:
            alive = alive[membership(symbols).take(flat[offsets[alive] + step])]
    return alive
