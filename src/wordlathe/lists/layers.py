"""A list's segment with its edits laid over it. An array is made when a search first reads it, in a few passes.

Indexing a list again takes seconds for each million entries, so the index on disk is of the entries without the edits.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property, partial

import numpy as np

from wordlathe.folding import fold
from wordlathe.lexicon.keys import Sieve
from wordlathe.lexicon.segment import MAX_LETTERS, Segment
from wordlathe.lexicon.sounds import stored_sounds
from wordlathe.lexicon.strings import Array, Strings
from wordlathe.lists.edits import Edit, Effect, effect_of
from wordlathe.lists.scores import fame_of

_COPIED = ("length", "words", "hyphens", "surname_start", "surname_stop", "capital", "bag_key", "bag_mask")
# Each of these holds places in another array, which the added entries' values extend.
_POINTERS = {"text_start": "text", "text_stop": "text", "first_word": "word_at"}


class Layered(Mapping[str, Array]):
    """Arrays that are made when they are first read, over others that are as they were."""

    def __init__(self, below: Mapping[str, Array], makers: Mapping[str, Callable[[], Array]]) -> None:
        self._below, self._makers = below, makers
        self._made: dict[str, Array] = {}

    def __getitem__(self, name: str) -> Array:
        if name not in self._made:
            self._made[name] = self._makers[name]() if name in self._makers else self._below[name]
        return self._made[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._below)

    def __len__(self) -> int:
        return len(self._below)


def rows_of(segment: Segment, texts: Sequence[str]) -> dict[str, list[int]]:
    """The rows with the letters of each text, by its folded spelling. Those with none are left out."""
    spellings = list(dict.fromkeys(map(fold, texts)))
    rows: dict[str, list[int]] = {}
    for asked, row in zip(*(found.tolist() for found in segment.find(Strings.of(spellings))), strict=True):
        rows.setdefault(spellings[asked], []).append(row)
    return rows


def effect_on(segment: Segment, edits: Sequence[Edit]) -> Effect:
    rows = rows_of(segment, [edit.text for edit in edits])
    return effect_of(edits, rows, lambda row: segment.texts(np.array([row]))[0])


def with_effect(base: Segment, effect: Effect, added: Segment) -> Segment:
    """The segment as it would be if it had been made from the edited entries. `added` holds those that are new."""
    merge = _Merge(base, effect, added)
    makers: dict[str, Callable[[], Array]] = {name: partial(merge.column, name) for name in (*_COPIED, *_POINTERS)}
    makers |= {name: partial(merge.joined, name) for name in _POINTERS.values()}
    makers |= {name: getattr(merge, name) for name in ("score", "fame", "first_of_length", "start", "letters")}
    makers |= {"spelling": merge.spelling, "source": merge.source}
    for index in ("order", "bag"):
        makers |= {f"{index}_{part}": partial(merge.index, index, part) for part in ("keys", "rows", "slots")}
    if "sound_first" in base.arrays:
        makers |= {name: partial(merge.sounds, name) for name in ("sound_first", "sound_start", "sound_symbols")}
    return Segment(Layered(base.arrays, makers))


class _Merge:
    """An *old row* is a row of the base, or the base's size plus a row of the added entries."""

    def __init__(self, base: Segment, effect: Effect, added: Segment) -> None:
        self.base, self.effect, self.added = base, effect, added

    @cached_property
    def _scores(self) -> Array:
        """By old row. A hidden entry has none, so that it does not set the scale of fame."""
        scores = self.joined("score")
        scores[list(self.effect.scores)] = list(self.effect.scores.values())
        scores[self.effect.hidden] = np.nan
        return scores

    @cached_property
    def _fames(self) -> Array:
        return fame_of(self._scores).astype(np.float32)

    @cached_property
    def _old_rows(self) -> Array:
        """For each new row. They are nearly in order already, which a stable sort takes in one pass."""
        place = self.joined("length") * 16.0 - self._fames
        place[self.effect.hidden] = np.inf
        return np.argsort(place, kind="stable")[: len(place) - len(self.effect.hidden)]

    @cached_property
    def _new_rows(self) -> Array:
        """For each old row, or -1."""
        rows = np.full(len(self.base) + len(self.added), -1, np.int32)
        rows[self._old_rows] = np.arange(len(self._old_rows), dtype=np.int32)
        return rows

    def joined(self, name: str, shift: int = 0) -> Array:
        later = self.added.arrays[name]
        return np.concatenate([self.base.arrays[name], later + shift if shift else later])

    def column(self, name: str) -> Array:
        return self.joined(name, len(self.base.arrays[_POINTERS[name]]) if name in _POINTERS else 0)[self._old_rows]

    def score(self) -> Array:
        return self._scores[self._old_rows]

    def fame(self) -> Array:
        return self._fames[self._old_rows]

    def source(self) -> Array:
        return self.joined("source", len(self.base))[self._old_rows]

    def first_of_length(self) -> Array:
        return np.searchsorted(self.column("length"), np.arange(MAX_LETTERS + 2, dtype=np.uint8))

    def start(self) -> Array:
        length = self.column("length")
        return np.asarray(np.cumsum(length, dtype=np.int64) - length)

    def letters(self) -> Array:
        first, parts = self.first_of_length(), []
        for length in np.flatnonzero(np.diff(first)).tolist():
            rows = self._old_rows[first[length] : first[length + 1]]
            low, high = self.base.rows_of_length(length, length)
            among_added = rows - len(self.base) - self.added.rows_of_length(length, length)[0] + (high - low)
            matrix = np.concatenate([self.base.matrix(length), self.added.matrix(length)])
            parts.append(matrix.take(np.where(rows < len(self.base), rows - low, among_added), axis=0).ravel())
        return np.concatenate([*parts, np.zeros(256, np.uint8)])

    def spelling(self) -> Array:
        """Hiding takes every row with the letters, so the row that stands for a spelling is never gone alone."""
        old = self.joined("spelling", len(self.base))
        asked, twins = self.base.find(self.added.letters(np.arange(len(self.added))))
        old[len(self.base) + asked] = old[twins]
        return np.asarray(self._new_rows[old[self._old_rows]])

    def index(self, name: str, part: str) -> Array:
        base, added = self.base.index(name), self.added.index(name)
        rows, places = self._new_rows[base.rows], np.searchsorted(base.keys, added.keys)
        rows = np.insert(rows, places, self._new_rows[len(self.base) + added.rows])
        if part == "rows":
            return rows[rows >= 0]
        keys = np.insert(base.keys, places, added.keys)[rows >= 0]
        if part == "keys":
            return keys
        # A sieve may let through keys that are gone, while any are left, but must know those that are new.
        return base.slots if len(keys) and not len(added.keys) else Sieve.over(keys).slots

    def sounds(self, name: str) -> Array:
        rows, sounds = stored_sounds(self.base.arrays, np.where(self._old_rows < len(self.base), self._old_rows, -1))
        if name == "sound_symbols":
            return np.append(sounds.data[sounds.data != 0], np.zeros(sounds.width, np.uint8))
        sizes = np.bincount(rows, minlength=len(self._old_rows)) if name == "sound_first" else sounds.lengths
        return np.append(0, np.cumsum(sizes)).astype(np.int32)
