"""Where columns of pronunciations begin to rhyme, and how far two rhyming parts are from each other."""

from functools import cache

import numpy as np

from wordlathe import phonemes
from wordlathe.lexicon.strings import Array, Strings, row_counts

# Each vowel's stress as a digit, and zero for any other symbol.
STRESS = np.array([ord(phonemes.stress(chr(code)) or "\0") for code in range(256)], np.uint8)
UNSTRESSED = np.array([ord(phonemes.unstressed(chr(code))) for code in range(256)], np.uint8)


def main_vowels(sounds: Strings) -> Array:
    """The place of each last vowel with primary stress, or else of the last vowel; -1 if there is none."""
    stresses, main = STRESS.take(sounds.data), np.full(len(sounds), -1)
    for mask in (stresses != 0, stresses == ord("1")):
        row, at = np.divmod(np.flatnonzero(mask), sounds.width)
        main[row] = at  # The last of a row's assignments stays, and primary stress overrides the rest.
    return main


def syllable_counts(sounds: Strings) -> Array:
    return row_counts(STRESS.take(sounds.data) != 0)


def near_rimes(a: Strings, b: Strings) -> tuple[Array, Array]:
    """(the rows in which two rhyming parts are the same or near, what that costs in log space)."""
    opening, change, gap = _distances()
    reach = np.array([phonemes.rhyme_reach(length) for length in range(max(a.width, b.width) + 1)], np.int16)
    reach, distance = reach[np.maximum(a.lengths, b.lengths)], opening[a.data[:, 0], b.data[:, 0]]
    least = distance + np.abs(a.lengths - b.lengths) * gap.min()
    rows = np.flatnonzero((least <= reach) & (syllable_counts(a) == syllable_counts(b)))
    # `best[j, row]` is the distance from what has been read of a to b's opening vowel and j more sounds.
    theirs = b.data[rows, 1 : b.lengths[rows].max(initial=1)].T
    best = np.cumsum(np.vstack([distance[rows], gap[theirs]]), axis=0, dtype=np.int16)
    distance = np.full(len(a), phonemes.FAR, np.int16)
    for read in range(1, a.width + 1):
        done = a.lengths[rows] == read
        distance[rows[done]] = best[b.lengths[rows[done]] - 1, np.flatnonzero(done)]
        going = np.flatnonzero(~done & (best.min(axis=0) <= reach[rows]))
        if not len(going):
            break
        rows, theirs, before = rows[going], theirs[:, going], best[:, going]
        mine = a.data[rows, read]
        best = before + gap[mine]
        np.minimum(best[1:], before[:-1] + change[mine, theirs], out=best[1:])
        for at, added in enumerate(gap[theirs]):
            np.minimum(best[at + 1], best[at] + added, out=best[at + 1])
    rows = np.flatnonzero(distance <= reach)
    costs = (distance[rows] > 0) * phonemes.NEAR_RHYME + distance[rows] * phonemes.EACH_STEP_FROM_RHYME
    return rows, costs.astype(np.float32)


@cache
def _distances() -> tuple[Array, Array, Array]:
    """By symbol: to change the opening vowel, to change a later sound, and to add or drop one."""
    symbols = list(phonemes.NAME_OF)
    codes = list(map(ord, symbols))
    opening, change, gap = (np.full(shape, phonemes.FAR, np.int16) for shape in ((256, 256), (256, 256), 256))
    for table, opens in ((opening, True), (change, False)):
        table[np.ix_(codes, codes)] = [[phonemes.change_distance(a, b, opens) for b in symbols] for a in symbols]
    gap[codes] = list(map(phonemes.gap_distance, symbols))
    return opening, change, gap
