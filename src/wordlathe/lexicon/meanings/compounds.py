"""Words that are written as one and make a compound, as FIRE and PLACE do."""

from collections.abc import Sequence
from functools import reduce
from operator import add

import numpy as np

from wordlathe.lexicon.base import BaseLexicon
from wordlathe.lexicon.rhyming import UNSTRESSED
from wordlathe.lexicon.sounds import commonest
from wordlathe.lexicon.strings import Array, Strings

_SHORTEST_PART = 2
# By judgement: a word in which the last part is not heard, as PET is not in CARPET, may have it only by chance.
_UNHEARD = -3.0


def compound_odds(lexicon: BaseLexicon, words: Sequence[Array]) -> Array:
    """About 0 where the words spell a familiar compound, less for a rare or doubtful one, else minus infinity."""
    parts, store = [lexicon.letters(ids) for ids in words], lexicon.store
    asked, rows = lexicon.segment(0).find(reduce(add, parts))
    whole = (store["words"][rows] == 1) & np.all([part.lengths[asked] >= _SHORTEST_PART for part in parts], axis=0)
    whole &= store["lemma"][rows] != lexicon.lemmas(words[0][asked])  # STARRED is no compound of STAR.
    asked, rows = asked[whole], rows[whole].astype(np.int64)
    odds = np.full(len(words[0]), -np.inf, np.float32)
    if len(rows):
        heard = _ends_with(_sounds(lexicon, rows), _sounds(lexicon, words[-1][asked]))
        np.maximum.at(odds, asked, store["fame"][rows] / 2 - 2.0 * store["capital"][rows] + _UNHEARD * ~heard)
    return odds


def _sounds(lexicon: BaseLexicon, ids: Array) -> Strings:
    """Each entry's usual pronunciation without stress; empty if it has none."""
    which, sounds = commonest(*lexicon.sounds_or_guesses(ids)[:2])
    lengths = np.bincount(which, sounds.lengths, len(ids)).astype(np.intp)
    return Strings.packed(UNSTRESSED[sounds.data[sounds.data != 0]], lengths)


def _ends_with(whole: Strings, part: Strings) -> Array:
    return whole.cut(np.maximum(whole.lengths - part.lengths, 0), whole.lengths).equals(part)
