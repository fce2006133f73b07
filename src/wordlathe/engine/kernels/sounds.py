"""Pronunciations, rhymes, and the alignment of letters with sounds."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations, permutations

import numpy as np

from wordlathe import phonemes
from wordlathe.engine.kernels.edits import trade
from wordlathe.engine.kernels.logic import matching
from wordlathe.engine.kernels.places import onset_lengths
from wordlathe.engine.kernels.registry import bare, kernel, stream
from wordlathe.engine.rewrites import STRESS_UNMOVED
from wordlathe.engine.table import cells
from wordlathe.engine.work import Scope, Values, Work, added, through
from wordlathe.language.operations.sounds import PIG_LATIN_ENDING, SILENT
from wordlathe.language.tree import Call
from wordlathe.lexicon.rhyming import STRESS, UNSTRESSED, main_vowels, near_rimes, syllable_counts
from wordlathe.lexicon.strings import Array, Strings, row_counts, runs

_Comparison = Callable[[Strings, Strings], tuple[Array, Array | None]]
# A rhyme on a later, secondary stress is so easy that it would crowd out near rhymes, so its cost is multiplied.
_LATE_AMONG_NEAR = 2.5


def _constant(sounds: str, size: int) -> Strings:
    return Strings.of([sounds])[np.zeros(size, np.intp)]


@stream("sound")
def sound(work: Work, node: Call) -> Iterator[Values]:
    scope = work.scope
    for values in scope.values(node.args[0], work.rows):
        which, ids = scope.entries(values)
        origin, sounds, guessed = scope.lexicon.sounds_or_guesses(ids)
        spoken = np.arange(len(values.data))[which][origin]
        # A guess may make a condition true, but never false.
        scope.unknown[work.rows[np.delete(values.rows(), spoken[~guessed])]] = True
        heard = values[spoken]
        cost = guessed * np.float32(phonemes.GUESSED) if guessed.any() else None
        found = Values(heard.origin, sounds, added(heard.score, cost))
        yield found[np.flatnonzero(~guessed)] if scope.strict else found


@stream("phones")
def phones(work: Work, node: Call) -> Iterator[Values]:
    yield Values(np.arange(len(work)), _constant(phonemes.encode(getattr(node.args[0], "text", "")), len(work)))


@kernel("rime")
def rime(scope: Scope, sounds: Strings) -> Values:
    main = main_vowels(sounds)
    rows = np.flatnonzero(main >= 0)
    row, at = cells((STRESS.take(sounds.data) == ord("2")) & (not scope.strict))
    later = at > main[row]
    cost = np.repeat(np.array([0, phonemes.NEAR_RHYME], np.float32), [len(rows), later.sum()])
    row, at = np.concatenate([rows, row[later]]), np.concatenate([main[rows], at[later]])
    return Values(row, sounds.cut(at, sounds.lengths[row], row), cost)


@kernel("rhymes")
def rhymes(scope: Scope, *sounds: Strings) -> Values:
    return _rhyming(scope, sounds, partial(matching, strict=scope.strict))


@kernel("near_rhymes")
def near_rhymes(scope: Scope, *sounds: Strings) -> Values:
    return _rhyming(scope, sounds, near_rimes, _LATE_AMONG_NEAR)


def _rhyming(scope: Scope, sounds: tuple[Strings, ...], compare: _Comparison, late: float = 1) -> Values:
    """The rows in which every two pronunciations have rhyming parts that compare well, with the least cost of that."""
    score = np.zeros(len(sounds[0]), np.float32)
    for a, b in combinations(sounds, 2):
        mine = rime(scope, a)
        theirs = rime(scope, b[mine.origin])
        mine = mine[theirs.rows()]
        rows, cost = compare(scope.spelled(mine), scope.spelled(theirs))
        assert mine.score is not None and theirs.score is not None
        best = np.full(len(score), -np.inf, np.float32)
        np.maximum.at(best, mine.rows()[rows], late * (mine.score + theirs.score)[rows] + (0 if cost is None else cost))
        score += best
    rows = np.flatnonzero(score > -np.inf)
    return Values(rows, np.ones(len(rows), bool), score[rows])


@stream(STRESS_UNMOVED)
def stress_unmoved(work: Work, node: Call) -> Iterator[Values]:
    """They sound alike, and it is not so that each has its main stress where the other has none. This costs nothing."""
    for first in work.each(node.args[0]):
        for both in first.each(node.args[1]):
            rows, _ = matching(both.columns[0], both.columns[1], work.scope.strict)
            mine, theirs = (STRESS.take(sounds[rows].fitted(both.columns[0].width)) for sounds in both.columns)
            lost, gained = (((x == ord("1")) & (y == ord("0"))).any(axis=1) for x, y in permutations((mine, theirs)))
            yield Values(through(both.origin, rows), ~(lost & gained))


kernel("syllables")(syllable_counts)


@kernel("stress")
def stress(sounds: Strings) -> Strings:
    digits = sounds.mapped(STRESS)
    return digits.kept(digits.data != 0)


@kernel("spoonerize")
def spoonerize(a: Strings, b: Strings) -> Strings:
    return trade(a, 0 * a.lengths, onset_lengths(a), b, 0 * b.lengths, onset_lengths(b))


@kernel("pig_latin")
def pig_latin(sounds: Strings) -> Values:
    at = onset_lengths(sounds)
    rows = np.flatnonzero((at > 0) & (at < sounds.lengths))
    sounds, at, ending = sounds[rows], at[rows], _constant(phonemes.encode(PIG_LATIN_ENDING), len(rows))
    return Values(rows, Strings.joined((sounds, at, sounds.lengths), (sounds, 0, at), (ending, 0, ending.lengths)))


@kernel("letter_names")
def letter_names(text: Strings) -> Values:
    rows = np.flatnonzero(row_counts(text.data >= ord("a")) == text.lengths)
    row, at = runs(text.lengths[rows])
    names = Strings.of(list(phonemes.LETTER_NAMES.values()))[text.data[rows[row], at] - ord("a")]
    lengths = np.bincount(row, names.lengths, len(rows)).astype(np.intp)
    return Values(rows, Strings.packed(names.data[names.data != 0], lengths))


@kernel("silent")
def silent(scope: Scope, ids: Array) -> Strings:
    return spelling(scope, ids, _constant(SILENT, len(ids)))


@kernel("spelling")
def spelling(scope: Scope, ids: Array, phoneme: Strings) -> Strings:
    letters, voices = scope.lexicon.letters(ids), scope.lexicon.voices(ids)
    wanted = bare(phoneme).data[:, :1] * (phoneme.lengths == 1)[:, None]
    return letters.kept(voices.mapped(UNSTRESSED).fitted(letters.width) == wanted)
