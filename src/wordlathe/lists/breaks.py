"""Word breaks for a list that is written without them, as crossword lists are: HOTDOG is two words.

An entry takes the breaks of the most familiar built-in entry with its letters. One that has no such twin is cut into
familiar words, if it can be. `benchmarks/word_breaks.py` measures how well the numbers below do that.
"""

import numpy as np

from wordlathe.lexicon.keys import KeyIndex, order_keys
from wordlathe.lexicon.segment import Segment
from wordlathe.lexicon.stack import Stack
from wordlathe.lexicon.strings import Array, Strings, runs

# The arrays of a segment that its breaks decide.
BREAKS = ("word_at", "first_word", "words", "hyphens", "surname_start", "surname_stop")
# In most lists a tenth of the entries have spaces. A setter may have typed a few into a list that has none.
_MOST_SPACED = 0.01
_LONGEST_WORD = 16
# Nearly any one or two letters are a familiar symbol or abbreviation, so only these count as words.
_SHORT_WORDS = (
    "a i ad ah am an as at be by do dr go ha he hi if im in is it me mr my no of oh ok on or so st to tv up us we"
)
# The least fame of a word of three letters, which turns up by chance in any string, and of a longer one.
_LEAST_FAME_OF_SHORT, _LEAST_FAME = -2.0, -4.0
# What a word costs beside its lack of fame, what a short word costs, and the most that a cut may for each letter.
_EACH_WORD, _EACH_SHORT_WORD, _MOST_PER_LETTER = 3.0, 2.0, 1.05
_BLOCK = 1 << 16


def lacks_breaks(segment: Segment) -> bool:
    return int(np.count_nonzero(segment.arrays["words"] > 1)) < _MOST_SPACED * len(segment)


def break_arrays(segment: Segment, builtin: Segment) -> dict[str, Array]:
    """The segment's `BREAKS`, with those that its entries of one word lack."""
    arrays, cutter = segment.arrays, Cutter(builtin)
    unbroken = arrays["words"] == 1
    shape = {name: arrays[name].copy() for name in ("hyphens", "surname_start", "surname_stop")}
    # True at each letter that begins a word.
    begins = np.zeros(len(arrays["letters"]), bool)
    which, at, _ = Stack([lambda: segment]).word_spans(np.flatnonzero(~unbroken))
    begins[arrays["start"]] = begins[arrays["start"][~unbroken][which] + at] = True
    for first in range(0, len(segment), _BLOCK):
        rows = first + np.flatnonzero(unbroken[first : first + _BLOCK])
        known, twins = _twins(builtin, segment.letters(rows))
        which, at, _ = Stack([lambda: builtin]).word_spans(twins)
        begins[arrays["start"][rows[known]][which] + at] = True
        for name, values in shape.items():
            values[rows[known]] = builtin.arrays[name][twins]
        rows = np.delete(rows, known)
        which, at = np.nonzero(cutter.begins(segment.letters(rows)))
        begins[arrays["start"][rows][which] + at] = True
        np.maximum.at(shape["surname_start"], rows[which], at.astype(np.uint8))
    places = np.flatnonzero(begins)
    first_word = np.searchsorted(places, arrays["start"])
    words = np.diff(first_word, append=len(places))
    word_at = places - arrays["start"][runs(words)[0]]
    return shape | {"word_at": word_at.astype(np.uint8), "first_word": first_word, "words": words.astype(np.uint8)}


def _twins(builtin: Segment, spellings: Strings) -> tuple[Array, Array]:
    """(which spelling, the row of its best built-in entry), for those that have one."""
    asked, rows = builtin.find(spellings)
    order = np.lexsort((builtin.arrays["words"][rows], -builtin.arrays["fame"][rows], asked))
    best = order[np.diff(asked[order], prepend=-1) != 0]
    return asked[best], rows[best].astype(np.int64)


class Cutter:
    """Cuts strings into the cheapest run of familiar words."""

    def __init__(self, builtin: Segment) -> None:
        length, fame = builtin.arrays["length"].astype(np.intp), builtin.arrays["fame"]
        familiar = (length > 2) & (fame >= np.where(length > 3, _LEAST_FAME, _LEAST_FAME_OF_SHORT))
        familiar[builtin.find(Strings.of(_SHORT_WORDS.split()))[1]] = True
        rows = np.flatnonzero(familiar & (length <= _LONGEST_WORD) & (builtin.arrays["words"] == 1))
        # Rows go from most to least familiar, so the first with a key is the best.
        keys, first = np.unique(order_keys(builtin.letters(rows)), return_index=True)
        self.index, rows = KeyIndex.of(keys), rows[first]
        self.costs = np.where(length[rows] > 2, _EACH_WORD - fame[rows], _EACH_SHORT_WORD)
        # A key is linear in its letters, so each further letter adds its place's weight.
        self.weights = order_keys(Strings(np.eye(_LONGEST_WORD, dtype=np.uint8), np.full(_LONGEST_WORD, _LONGEST_WORD)))

    def begins(self, strings: Strings) -> Array:
        """(n, width): true where a word begins, and all false for a string that has no good cut."""
        count, longest = len(strings), int(strings.lengths.max(initial=0))
        # For each place, the least cost of reaching it, and where the word that ends there began.
        best, began = np.full((longest + 1, count), np.inf, np.float32), np.zeros((longest + 1, count), np.intp)
        best[0], budget = 0, _MOST_PER_LETTER * strings.lengths
        for start in range(longest):
            rows = np.flatnonzero(best[start] + _EACH_SHORT_WORD <= budget)
            keys = np.zeros(len(rows), np.uint64)
            for stop in range(start + 1, min(longest, start + _LONGEST_WORD) + 1):
                keys += strings.data[rows, stop - 1] * self.weights[stop - start - 1 : stop - start]
                found, words = self.index.pairs(keys)
                cost = best[start, rows[found]] + self.costs[words]
                better = cost < best[stop, rows[found]]
                best[stop, rows[found][better]], began[stop, rows[found][better]] = cost[better], start
        begins = np.zeros(strings.data.shape, bool)
        rows = np.flatnonzero(best[strings.lengths, np.arange(count)] <= budget)
        at = strings.lengths[rows]
        while len(rows):
            at = began[at, rows]
            begins[rows, at] = True
            rows, at = rows[at > 0], at[at > 0]
        return begins
