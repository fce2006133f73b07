"""64-bit keys of strings, and the index that joins on them. Equal keys only suggest a match: callers confirm it.

The numbers below are part of the stored format. They come from SplitMix64, so no library's generator can change them.
"""

from dataclasses import dataclass

import numpy as np

from wordlathe.lexicon.strings import Array, Strings, runs


def _random_numbers(count: int, seed: int) -> Array:
    z = (np.arange(count, dtype=np.uint64) + np.uint64(seed)) * np.uint64(0x9E3779B97F4A7C15)
    z = (z ^ (z >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    z = (z ^ (z >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return np.asarray(z ^ (z >> np.uint64(31)))


WORD_WEIGHTS = _random_numbers(64, 1) | np.uint64(1)
SYMBOL_WEIGHTS = _random_numbers(256, 1000) * (np.arange(256) > 0)
# A key's slot is marked, and so is the slot of a key this much smaller, so that a rounded-down key finds it too.
ROUNDING = np.uint64(1 << 36)
# Up to this many keys go straight to a binary search.
_FEW_KEYS = 500
_LETTER_BITS = np.zeros(256, np.uint64)
_LETTER_BITS[ord("a") : ord("z") + 1] = np.uint64(1) << np.arange(26, dtype=np.uint64)


def order_keys(strings: Strings) -> Array:
    """Keys that are equal for the same symbols in the same order. The key is linear in each symbol."""
    words = strings.data.view("<u8")
    keys: Array = words[:, 0] * WORD_WEIGHTS[0]
    for index in range(1, words.shape[1]):
        keys += words[:, index] * WORD_WEIGHTS[index % len(WORD_WEIGHTS)]
    return keys


def bag_keys(strings: Strings) -> Array:
    """Keys that are equal for the same symbols in any order, and that add and subtract as symbols do."""
    keys = np.zeros(len(strings), np.uint64)
    for column in strings.data.T[: strings.lengths.max(initial=0)]:
        keys += SYMBOL_WEIGHTS.take(column)
    return keys


def bag_masks(strings: Strings) -> Array:
    """Bit i: the row has letter i. Bit 32 + i: it has it twice. A part's mask lies within its whole's."""
    once, twice = np.zeros((2, len(strings)), np.uint64)
    for column in strings.data.T[: strings.lengths.max(initial=0)]:
        bits = _LETTER_BITS.take(column)
        twice |= once & bits
        once |= bits
    return np.asarray(once | (twice << np.uint64(32)))


@dataclass(frozen=True, slots=True)
class Sieve:
    """A bit table, set at the top bits of every key of a set."""

    slots: Array

    @staticmethod
    def over(keys: Array, most_bytes: int = 1 << 25) -> "Sieve":
        # About 32 bytes a key while that fits the processor's cache, and then about 8.
        size = len(keys).bit_length()
        bits = min(max(12, min(size + 5, 21), size + 3), most_bytes.bit_length() - 1) + 3
        slots = np.zeros(1 << (bits - 3), np.uint8)
        tops, lower = keys >> np.uint64(64 - bits), (keys - ROUNDING) >> np.uint64(64 - bits)
        tops = np.concatenate([tops, lower[lower != tops]])
        np.bitwise_or.at(slots, tops.view(np.int64) >> 3, np.uint8(1) << (tops.astype(np.uint8) & np.uint8(7)))
        return Sieve(slots)

    @property
    def bits(self) -> int:
        """How many of a key's top bits `sift` wants."""
        return len(self.slots).bit_length() + 2

    def sift(self, tops: Array) -> Array:
        """Which keys, given as their top bits, may be present: all that are, and about 1 in 70 of the rest."""
        marks = self.slots.take(tops >> 3)
        marked = (marks != 0).nonzero()[0]
        exact: Array = (marks[marked] >> (tops[marked].astype(np.uint8) & np.uint8(7))) & np.uint8(1)
        return np.asarray(marked[exact.view(bool)])

    def may_hold(self, keys: Array) -> Array:
        """Which of the keys may be present."""
        return self.sift((keys >> np.uint64(64 - self.bits)).view(np.int64))


@dataclass(frozen=True, slots=True)
class KeyIndex(Sieve):
    """`keys` is sorted, and `rows` holds the row of each."""

    keys: Array
    rows: Array

    @staticmethod
    def of(keys: Array) -> "KeyIndex":
        rows = np.argsort(keys)
        ordered = keys[rows]  # In order, they fill the bit table from end to end, which stays in the cache.
        return KeyIndex(Sieve.over(ordered).slots, ordered, rows.astype(np.int32))

    def ranges(self, keys: Array) -> tuple[Array, Array, Array]:
        """For the keys that are present: (which key, its first place in `rows`, how many places)."""
        asked = self.may_hold(keys) if len(keys) > _FEW_KEYS else np.arange(len(keys))
        if len(asked) <= _FEW_KEYS:
            first = self.keys.searchsorted(wanted := keys[asked])
            counts = self.keys.searchsorted(wanted, "right") - first
            present = counts.nonzero()[0]
            return asked[present], first[present], counts[present]
        asked = asked[keys[asked].argsort()]  # Binary searches in key order stay in the cache.
        wanted = keys[asked]
        first = self.keys.searchsorted(wanted)
        present = (self.keys.take(first, mode="clip") == wanted).nonzero()[0]
        first, wanted, counts = first[present], wanted[present], np.ones(len(present), np.intp)
        shared = (self.keys.take(first + 1, mode="clip") == wanted).nonzero()[0]
        counts[shared] = self.keys.searchsorted(wanted[shared], "right") - first[shared]
        return asked[present], first, counts

    def pairs(self, keys: Array) -> tuple[Array, Array]:
        """(which key, row) for every row with an equal key."""
        asked, first, counts = self.ranges(keys)
        outer, inner = runs(counts)
        return asked[outer], self.rows[first[outer] + inner].astype(np.intp)
