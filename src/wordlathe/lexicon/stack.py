"""A stack of segments, read as one table. An entry's id is its segment's number, then its row, in one integer."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from wordlathe.lexicon.segment import Segment
from wordlathe.lexicon.strings import Array, Strings, runs

ROW_BITS = 26
ROW_MASK = (1 << ROW_BITS) - 1


@dataclass(frozen=True, slots=True)
class Members:
    """Entries with weights. `ids` ascend without repeats. A weight is at most 0, the weight of a perfect member."""

    ids: Array
    weights: Array

    def __len__(self) -> int:
        return len(self.ids)

    def __getitem__(self, chosen: Array | slice) -> "Members":
        return Members(self.ids[chosen], self.weights[chosen])

    @staticmethod
    def best_of(ids: Array, weights: Array) -> "Members":
        """From ids in any order, keeping the best weight of each."""
        order = np.lexsort((-weights, ids))
        order = order[np.diff(ids[order], prepend=-1) != 0]
        return Members(ids[order].astype(np.int64), weights[order].astype(np.float32))

    def below(self, entry: int) -> int:
        """How many members have a smaller id than this."""
        count = len(ids := self.ids)
        if count and ids.item(-1) - (first := ids.item(0)) + 1 == count:
            return min(max(entry - first, 0), count)
        return int(ids.searchsorted(entry))

    def locate(self, ids: Array) -> tuple[Array, Array]:
        """(which of the ids are members, their weights)."""
        if not len(self):
            return np.zeros(0, np.intp), self.weights
        first = self.ids.item(0)
        at = ids - first if self.ids.item(-1) - first + 1 == len(self) else self.ids.searchsorted(ids)
        found = (self.ids.take(at, mode="clip") == ids).nonzero()[0]
        return found, self.weights[at[found]]


class Stack:
    """Segments are given as functions that return them, so that one that a search never reads is never opened."""

    def __init__(self, openers: Sequence[Callable[[], Segment]]) -> None:
        self.openers = tuple(openers)

    def segment(self, number: int) -> Segment:
        return self.openers[number]()

    def by_segment(self, ids: Array) -> Iterator[tuple[Segment, Array | slice, Array]]:
        """(segment, which of the ids are in it, their rows), at least once."""
        low, high = (ids.item(ids.argmin()) >> ROW_BITS, ids.item(ids.argmax()) >> ROW_BITS) if len(ids) else (-1, -1)
        if low == high:
            yield self.segment(low), slice(None), ids & ROW_MASK
            return
        for number in range(low, high + 1):
            if len(chosen := np.flatnonzero(ids >> ROW_BITS == number)):
                yield self.segment(number), chosen, ids[chosen] & ROW_MASK

    def column(self, name: str, ids: Array) -> Array:
        """One of the segments' per-row arrays, for these entries."""
        parts = [(chosen, segment.arrays[name][rows]) for segment, chosen, rows in self.by_segment(ids)]
        if len(parts) == 1:
            return parts[0][1]
        values = np.empty(len(ids), np.result_type(*(part for _, part in parts)))
        for chosen, part in parts:
            values[chosen] = part
        return values

    def letters(self, ids: Array) -> Strings:
        parts = [(chosen, segment.letters(rows)) for segment, chosen, rows in self.by_segment(ids)]
        if len(parts) == 1:
            return parts[0][1]
        order = np.concatenate([np.asarray(chosen) for chosen, _ in parts])
        return Strings.stacked([letters for _, letters in parts])[np.argsort(order)]

    def texts(self, ids: Array) -> list[str]:
        """The entries as they are normally written."""
        parts = list(self.by_segment(ids))
        if len(parts) == 1:
            return parts[0][0].texts(parts[0][2])
        texts = np.empty(len(ids), object)
        for segment, chosen, rows in parts:
            texts[chosen] = segment.texts(rows)
        return list(texts)

    def word_starts(self, ids: Array, numbers: Array) -> Array:
        """Where each entry's word of this number, from 0, begins. One past the last word gives the entry's length."""
        starts = np.empty(len(ids), np.intp)
        for segment, chosen, rows in self.by_segment(ids):
            arrays, number = segment.arrays, numbers[chosen]
            at = arrays["word_at"].take(arrays["first_word"][rows] + number, mode="clip")
            starts[chosen] = np.where(number < arrays["words"][rows], at, arrays["length"][rows])
        return starts

    def word_spans(self, ids: Array) -> tuple[Array, Array, Array]:
        """(which entry, start, stop) for every word, in order."""
        which, number = runs(self.column("words", ids))
        return which, self.word_starts(ids[which], number), self.word_starts(ids[which], number + 1)

    def words_of(self, ids: Array) -> tuple[Array, Strings]:
        """(which entry, its letters) for every word, in order."""
        which, starts, stops = self.word_spans(ids)
        return which, self.letters(ids).cut(starts, stops, which)

    def spellings(self, ids: Array) -> Array:
        """An id that the entries of one segment share exactly if they have the same letters."""
        return np.asarray((ids & ~ROW_MASK) | self.column("spelling", ids))

    def with_fame(self, members: Members) -> Members:
        """The members with their fame added to their weights, which say only how well they belong."""
        ids = members.ids
        if not len(ids):
            return members
        if ids.item(-1) - (first := ids.item(0)) + 1 == len(ids):
            fame = self.segment(first >> ROW_BITS).arrays["fame"][first & ROW_MASK :][: len(ids)]
        else:
            fame = self.column("fame", ids)
        # The weights of a whole segment are one repeated zero, and then nothing need be copied.
        weightless = members.weights.strides == (0,) and not members.weights.item(0)
        return Members(ids, np.asarray(fame) if weightless else members.weights + fame)

    def length_range(self, members: Members) -> tuple[int, int]:
        """The fewest and the most letters among some members."""
        first, last = members.ids.item(0), members.ids.item(-1)
        if first >> ROW_BITS == last >> ROW_BITS:
            lengths = self.segment(first >> ROW_BITS).arrays["length"]
            return lengths.item(first & ROW_MASK), lengths.item(last & ROW_MASK)
        lengths = self.column("length", members.ids)
        return int(lengths.min()), int(lengths.max())

    def of_length(self, members: Members, shortest: int, longest: int) -> Members:
        """The members with this many letters. Rows are sorted by length, so these are slices."""
        if not len(members):
            return members
        parts = []
        for number in range(members.ids.item(0) >> ROW_BITS, (members.ids.item(-1) >> ROW_BITS) + 1):
            (first, stop), base = self.segment(number).rows_of_length(shortest, longest), number << ROW_BITS
            parts.append(members[members.below(base + first) : members.below(base + stop)])
        if len(parts) == 1:
            return parts[0]
        return Members(np.concatenate([p.ids for p in parts]), np.concatenate([p.weights for p in parts]))
