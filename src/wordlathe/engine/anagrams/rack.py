"""The tiles of an anagram, and the entries that can be spelled from them, grouped into anagram classes.

Each kind of tile has a column of counts, rarest kind first. A part that must come from a category is one more kind,
which only that category's members use. A *mask* has one bit for each tile, and sets the first n of a kind for a count
of n, so that a class fits in a remainder exactly if its mask lies within the remainder's.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from wordlathe.errors import InputError
from wordlathe.lexicon.keys import bag_masks
from wordlathe.lexicon.lexicon import Lexicon
from wordlathe.lexicon.stack import Members
from wordlathe.lexicon.strings import Array, Strings, distinct, row_counts

_MASK_BITS = 63


@dataclass(slots=True)
class Rack:
    """Words are sorted by class, and classes by their rarest kind of tile; both then come best first."""

    # For each kind of tile: how many there are at most, and its place value in the number that names a remainder.
    most: Array
    radix: Array
    # The remainders to start from, one for each way to choose the bracketed letters, and the tiles in each.
    starts: Array
    size: int
    blanks: int
    parts: int
    # For each class: its (kinds) counts, its tiles, how many only a blank can supply, and its first word.
    counts: Array
    sizes: Array
    lacking: Array
    first_word: Array
    # For each word.
    ids: Array
    weights: Array

    def masks(self, counts: Array) -> Array:
        shifts = np.cumsum(self.most) - self.most
        return np.asarray(((1 << counts.astype(np.int64)) - 1) @ (1 << shifts))

    def counts_of(self, remainders: Array) -> Array:
        return np.asarray(remainders[:, None] // self.radix % (self.most + 1))

    def rarest(self, counts: Array) -> Array:
        """The first kind that each row has, or one past the last kind."""
        return np.asarray(np.column_stack([counts > 0, np.ones(len(counts), bool)]).argmax(axis=1))


def fitting(lexicon: Lexicon, members: Members, tiles: Counter[str], blanks: int, lengths: tuple[int, int]) -> Members:
    """The members that their letter masks do not rule out, with their fame."""
    members = lexicon.of_length(members, *lengths) if lengths[0] <= lengths[1] else members[:0]
    if not len(members):
        return members
    missing = lexicon.column("bag_mask", members.ids) & ~bag_masks(Strings.of(["".join(tiles.elements())]))[0]
    return lexicon.with_fame(members[(np.bitwise_count(missing) <= blanks).nonzero()[0]])


def make_rack(
    lexicon: Lexicon, bags: Sequence[Counter[str]], blanks: int, words: Members, parts: Sequence[tuple[Members, int]]
) -> Rack:
    """`bags` are the choices of letters, and `parts` each category's members with how many of them are wanted."""
    pools = [*(members for members, _ in parts), words]
    ids, weights = (np.concatenate([getattr(pool, name) for pool in pools]) for name in ("ids", "weights"))
    text = lexicon.letters(ids) if len(ids) else Strings.of([])
    letters = sorted({letter for bag in bags for letter in bag})
    pool_of = np.repeat(np.arange(len(pools)), [len(pool) for pool in pools])
    columns = [pool_of == number for number in range(len(parts))] + [row_counts(text.data == ord(x)) for x in letters]
    counts = np.array(columns, np.int16).reshape(len(columns), len(ids)).T
    starts = np.array([[wanted for _, wanted in parts] + [bag[x] for x in letters] for bag in bags], np.int64)
    if (most := starts.max(axis=0)).sum() > _MASK_BITS:
        raise InputError(f"The letters, their choices and the parts are too many; the limit is {_MASK_BITS} in all.")
    sizes, counts = text.lengths + (pool_of < len(parts)), np.minimum(counts, most).astype(np.int8)
    lacking = sizes - counts.sum(axis=1)
    usable = (lacking <= blanks).nonzero()[0]
    demand = np.count_nonzero(counts[usable], axis=0) * (np.arange(len(most)) >= len(parts))
    kinds = np.argsort(demand - (np.arange(len(most)) < len(parts)), kind="stable")
    most, counts = most[kinds], counts[:, kinds]
    radix = np.cumprod(most + 1) // (most + 1)
    size = int(starts[0].sum()) + blanks
    rack = Rack(most, radix, distinct(starts[:, kinds] @ radix), size, blanks, len(parts), *[ids] * 6)
    _sort_into_classes(rack, counts[usable], sizes[usable], lacking[usable], Members(ids, weights)[usable])
    return rack


def _sort_into_classes(rack: Rack, counts: Array, sizes: Array, lacking: Array, words: Members) -> None:
    best_first = np.argsort(-words.weights, kind="stable")
    names = (counts.astype(np.int64) @ rack.radix * (rack.blanks + 1) + lacking)[best_first]
    _, leaders, class_of = np.unique(names, return_index=True, return_inverse=True)
    order = best_first[np.lexsort((leaders[class_of], rack.rarest(counts[best_first])))]
    named = np.empty_like(names)
    named[best_first] = names
    firsts = np.diff(named[order], prepend=-1).nonzero()[0]
    rack.counts, rack.sizes, rack.lacking = counts[order[firsts]], sizes[order[firsts]], lacking[order[firsts]]
    rack.first_word, rack.ids, rack.weights = np.append(firsts, len(order)), words.ids[order], words.weights[order]
