"""What the lexicon's own phrases and names say of a clue: GRANDE completes "Rio ___", and UMA "Actress Thurman"."""

from itertools import product
from typing import NamedTuple

import numpy as np

from wordlathe.lexicon.segment import Segment
from wordlathe.lexicon.strings import Array, runs

# Words on each side of a blank that a phrase is sought with.
_CONTEXT = 4
# An entry of this fame, as rare as any, says nothing by holding the words.
_RAREST = -8


class Fills(NamedTuple):
    """The `spellings` that turn some words into the entries `wholes`, and whether each is `apart` from those words."""

    spellings: Array
    wholes: Array
    apart: Array


def blank_fills(segment: Segment, before: list[str], after: list[str]) -> list[tuple[Fills, Array]]:
    """For each run of words round a blank, its fills, and how much of the clue a familiar entry explains, to 1."""
    lefts = ["".join(before[len(before) - n :]) for n in range(min(len(before), _CONTEXT) + 1)]
    rights = ["".join(after[:n]) for n in range(min(len(after), _CONTEXT) + 1)]
    every, found = np.arange(len(segment)), []
    starting = {left: _holding(segment, every, left, at_end=False) for left in lefts}
    for left, right in product(lefts, rights):
        # "The" or "a" alone would be completed by half of all titles.
        if len(left + right) > 3 or (left + right and left + right == lefts[-1] + rights[-1]):
            fills = _fills(segment, _holding(segment, starting[left], right, at_end=True), len(left), len(right))
            share = len(left + right) / len(lefts[-1] + rights[-1])
            found.append((fills, share * np.maximum(1 - segment.arrays["fame"][fills.wholes] / _RAREST, 0)))
    return found


def name_fills(segment: Segment, names: list[str]) -> list[Fills]:
    """The rest of each two-word name that begins or ends with one of these."""
    pairs = np.flatnonzero(segment.arrays["capital"] & (segment.arrays["words"] == 2)) if names else np.zeros(0, int)
    return [
        _fills(segment, _holding(segment, pairs, name, at_end), len(name) * (not at_end), len(name) * at_end)
        for name, at_end in product(names, (False, True))
    ]


def _holding(segment: Segment, rows: Array, letters: str, at_end: bool) -> Array:
    """The rows that begin or end with these letters, and have more."""
    if not letters:
        return rows
    store = segment.arrays
    rows = rows[np.searchsorted(rows, segment.rows_of_length(len(letters) + 1, len(letters) + 1)[0]) :]
    places: Array = store["start"][rows] + (store["length"][rows].astype(np.intp) - len(letters) if at_end else 0)
    for offset, letter in enumerate(letters.encode()):
        kept = np.flatnonzero(store["letters"][offset:].take(places) == letter)
        rows, places = rows[kept], places[kept]
    return rows


def _fills(segment: Segment, rows: Array, left: int, right: int) -> Fills:
    """The entries that are left when so many letters are cut from each end."""
    store = segment.arrays
    rows = rows[store["length"][rows].astype(np.intp) > left + right]
    stops = store["length"][rows].astype(np.intp) - right
    owner, word = runs(store["words"][rows].astype(np.intp))
    breaks = store["word_at"][store["first_word"][rows][owner] + word].astype(np.intp)
    cuts = np.bincount(owner, (breaks == left).astype(int) + (breaks == stops[owner]), len(rows))
    which, found = segment.find(segment.letters(rows).cut(np.full(len(rows), left), stops, np.arange(len(rows))))
    return Fills(store["spelling"][found], rows[which], cuts[which] == 1 + bool(right))
