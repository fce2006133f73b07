"""A finished draft by row, so that what follows from it is worked out a column at a time."""

from collections.abc import Collection, Iterator, Mapping
from itertools import chain, repeat
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from wordlathe.building.draft import HIDDEN, INFLECTIONS, Draft, Inflection
from wordlathe.building.fame import score_of
from wordlathe.lexicon.segment import Segment, make_segment
from wordlathe.lexicon.strings import Array

_BLOCK = 1 << 13


def rows_of(texts: Collection[str], rows: Mapping[str, int]) -> Array:
    """The row of each display form, or -1."""
    return np.fromiter(map(rows.get, texts, repeat(-1)), np.int32, len(texts))


def all_texts(segment: Segment, rows: Array) -> Iterator[str]:
    """The display forms of many rows, made a block at a time."""
    return chain.from_iterable(segment.texts(rows[at : at + _BLOCK]) for at in range(0, len(rows), _BLOCK))


class Inflections(NamedTuple):
    """The draft's, as columns. `kind` is a place in `INFLECTIONS`, and `part` how usual it is for the base."""

    base: Array
    kind: Array
    form: Array
    weight: Array
    part: Array

    def of(self, kind: str) -> Array:
        """Which are of this kind."""
        return np.asarray(self.kind == list(INFLECTIONS).index(kind))


class Numbered:
    """It takes the draft's entries from it. `arrays` are the segment's.

    Each column has one place more than there are rows, which serves row -1.
    """

    def __init__(self, draft: Draft) -> None:
        texts = list(draft.entries)
        fame = np.array([entry.fame for entry in draft.entries.values()])
        standing = np.array([entry.standing for entry in draft.entries.values()])
        draft.entries.clear()
        # Of equally familiar entries the earlier row is preferred, so the uncapitalised one comes first.
        order = np.array(sorted(range(len(texts)), key=list(map(str.swapcase, texts)).__getitem__))
        texts = np.array(texts, object)[order].tolist()
        self.arrays = dict(make_segment(texts, fame[order], score_of(fame[order])).arrays)
        source = self.arrays["source"]
        self.rows: dict[str, int] = dict(zip(np.array(texts, object)[source], range(len(source)), strict=True))
        self.fame, self.standing = (np.append(values[order[source]], HIDDEN) for values in (fame, standing))
        self.parts = {pos: self.column(weights) for pos, weights in draft.parts.items()}

        bases, kinds, forms, weights = (list(map(attrgetter(name), draft.inflections)) for name in Inflection._fields)
        base, kind = rows_of(bases, self.rows), rows_of(kinds, {name: at for at, name in enumerate(INFLECTIONS)})
        part = np.choose(kind, [self.parts[pos][base] for pos in INFLECTIONS.values()])
        self.inflections = Inflections(base, kind, rows_of(forms, self.rows), np.array(weights), part)

    def column(self, weights: Mapping[str, float]) -> Array:
        """These weights by row, and `HIDDEN` for the other rows."""
        values = np.full(len(self.fame), HIDDEN)
        values[rows_of(weights, self.rows)] = list(weights.values())
        values[-1] = HIDDEN
        return values

    def among(self, texts: Collection[str]) -> Array:
        """Which rows are among these display forms."""
        chosen = np.zeros(len(self.fame), bool)
        chosen[rows_of(texts, self.rows)] = True
        return chosen
