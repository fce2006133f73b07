"""The rhymes and near rhymes that `lookup` lists, for many terms at once. No word is listed on a guess."""

from typing import NamedTuple

import numpy as np

from wordlathe import phonemes
from wordlathe.lexicon.keys import KeyIndex, order_keys
from wordlathe.lexicon.lexicon import Lexicon
from wordlathe.lexicon.rhyming import UNSTRESSED, main_vowels, near_rimes, syllable_counts
from wordlathe.lexicon.strings import Array, Strings

# Near rhymes are plentiful, so only words of this fame are offered, and only with the term's own stressed vowel.
_FAMILIAR = -3.0
# What a word costs that ends in the term, or that the term ends in: it goes after every other rhyme.
_ECHO = -10.0
_TERMS_AT_ONCE = 32


class Said(NamedTuple):
    """For each pronunciation: which term it is of, the entry that is said so, its sounds, and whether it is a guess."""

    terms: Array
    ids: Array
    sounds: Strings
    guessed: Array


class Rhymes(NamedTuple):
    """Which term, the id of a word that rhymes with it, and the word's score."""

    terms: Array
    ids: Array
    scores: Array


def rhymes_of(lexicon: Lexicon, said: Said) -> tuple[Rhymes, Rhymes]:
    """The perfect rhymes and the near ones, best first."""
    terms, ids, sounds, _ = said
    if not len(sounds):
        return (Rhymes(terms, terms, terms),) * 2
    words = lexicon.with_fame(lexicon.category("word"))
    spoken, heard = lexicon.sounds(words.ids)
    words, wanted, offered = words[spoken], _rimes(sounds), _rimes(heard)

    def ranked(mine: Array, theirs: Array, costs: Array | float) -> Rhymes:
        own, found = ids[mine], words.ids[theirs]
        longer = syllable_counts(sounds)[mine] != syllable_counts(heard[theirs])
        scores = words.weights[theirs] + costs + _ECHO * (longer & _one_ends_the_other(lexicon, own, found))
        order = np.lexsort((found, -scores))
        order = order[~_are_one_word(lexicon, own[order], found[order])]
        return Rhymes(terms[mine[order]], found[order], scores[order])

    bare_wanted, bare_offered = wanted.mapped(UNSTRESSED), offered.mapped(UNSTRESSED)
    theirs, mine = KeyIndex.of(order_keys(bare_wanted)).pairs(order_keys(bare_offered))
    same = bare_wanted[mine].equals(bare_offered[theirs])
    perfect = ranked(mine[same], theirs[same], 0.0)
    familiar = np.flatnonzero(words.weights > _FAMILIAR)
    mine, theirs, costs = _near(wanted, offered[familiar])
    near = ranked(mine, familiar[theirs], costs)
    new = ~np.isin(near.terms << 32 | near.ids, perfect.terms << 32 | perfect.ids)
    return perfect, Rhymes(*(column[new] for column in near))


def _rimes(sounds: Strings) -> Strings:
    return sounds.cut(np.maximum(main_vowels(sounds), 0), sounds.lengths)


def _near(wanted: Strings, offered: Strings) -> tuple[Array, Array, Array]:
    """(which wanted, which offered, cost) for the near pairs with one opening vowel."""
    mine, theirs = (order_keys(_shape(rimes)) for rimes in (wanted, offered))
    index, found = KeyIndex.of(theirs), []
    for at in range(0, len(wanted), _TERMS_AT_ONCE):
        asked, rows = index.pairs(mine[at : at + _TERMS_AT_ONCE])
        near, costs = near_rimes(wanted[asked + at], offered[rows])
        found.append((asked[near] + at, rows[near], costs))
    asked, rows, costs = map(np.concatenate, zip(*found, strict=True))
    return asked, rows, costs


def _shape(rimes: Strings) -> Strings:
    """Two symbols for each rhyming part: its opening vowel, with AO as AA, and its number of syllables."""
    opening, ao, aa = UNSTRESSED[rimes.data[:, 0]], *(ord(phonemes.SYMBOLS[name]) for name in ("AO0", "AA0"))
    symbols = np.column_stack([np.where(opening == ao, aa, opening), syllable_counts(rimes)]).astype(np.uint8)
    return Strings.packed(symbols.ravel(), np.full(len(rimes), 2))


def _are_one_word(lexicon: Lexicon, a: Array, b: Array) -> Array:
    """Whether two entries have the same letters or last word, or are forms of one word."""

    def last_words(ids: Array) -> Strings:
        letters = lexicon.letters(ids)
        return letters.cut(lexicon.word_starts(ids, lexicon.column("words", ids) - 1), letters.lengths)

    same = lexicon.letters(a).equals(lexicon.letters(b)) | last_words(a).equals(last_words(b))
    return np.asarray(same | (lexicon.lemmas(lexicon.spellings(a)) == lexicon.lemmas(lexicon.spellings(b))))


def _one_ends_the_other(lexicon: Lexicon, a: Array, b: Array) -> Array:
    """As in FIREWORK and WORK. An ending that opens with a vowel is a true rhyme, as in ELATE and ATE."""
    mine, theirs = lexicon.letters(a), lexicon.letters(b)
    shorter = np.minimum(mine.lengths, theirs.lengths)
    mine, theirs = (letters.cut(letters.lengths - shorter, letters.lengths) for letters in (mine, theirs))
    return np.asarray(mine.equals(theirs) & ~np.isin(mine.data[:, 0], list(b"aeiou")))
