"""Pronunciations guessed from spellings, by an n-gram model of letters paired with their sounds.

The model is an automaton that reads a word from its end, where English decides the stress. A state is a run of pairs.

| Array | Holds |
|---|---|
| `guesser_moves` | (states, 27), by letter, with 0 for the word's edge: a row of arcs, and above it a cost to add |
| `guesser_arcs` | (rows, `ARCS`): the likeliest ways to say that letter, each a cost, a main stress and a next state |
| `guesser_sounds` | (states, 2): the phonemes of each state's last pair, then zeros |
"""

from collections.abc import Mapping
from functools import cache

import numpy as np

from wordlathe.lexicon.rhyming import STRESS
from wordlathe.lexicon.strings import Array, Strings, runs

# Costs are whole numbers: this many to a natural log.
COST_SCALE = 8
ARCS, START, ROW_BITS = 4, 1, 20
# An arc, and a reading under way, are one integer each, so that adding them takes a step and sorting ranks them.
# From the top: cost, how many main stresses, state, and the place in the beam of the reading that it extends.
COST_SHIFT, STRESS_SHIFT, STATE_SHIFT = 32, 24, 4
IMPOSSIBLE = 1 << 20 << COST_SHIFT
_BEAM = 8
# For a word with no main stress, and for each after the first.
_ODD_STRESS = 5 * COST_SCALE << COST_SHIFT
_WORDS_AT_ONCE = 1 << 13
# Spelled so that they are still read rightly inside a longer word.
_DIGITS = ("zeero", "wun", "too", "three", "for", "five", "six", "sevven", "ate", "nine")


def guess(model: Mapping[str, Array], words: Strings) -> Strings:
    """A pronunciation for each spelling. Digits are read as their names."""
    backward = _spelled_out(words).reversed()
    order = np.argsort(backward.data.view(f"S{backward.width}").ravel())
    blocks = (backward[order[at : at + _WORDS_AT_ONCE]] for at in range(0, len(words), _WORDS_AT_ONCE))
    return _stressed(Strings.stacked([_read(model, block) for block in blocks])[np.argsort(order)])


def _read(model: Mapping[str, Array], backward: Strings) -> Strings:
    """A beam search over sorted words. Those that have had the same letters so far share one beam."""
    moves, arcs, longest = model["guesser_moves"].ravel(), model["guesser_arcs"], int(backward.lengths.max())
    letters = np.pad(backward.data[:, :longest] & 31, ((0, 0), (0, 1))).astype(np.intp)
    beams = np.full((1, _BEAM), IMPOSSIBLE)
    beams[0, 0] = START << STATE_SHIFT
    words, beam_of, history = np.arange(len(backward)), np.zeros(len(backward), np.intp), []
    for at in range(longest + 1):
        letter = letters[words, at]
        new = np.diff(beam_of * 32 + letter, prepend=-1) != 0
        readings, letter, beam_of = beams[beam_of[new]], letter[new], np.cumsum(new) - 1
        move = moves[_states(readings) * 27 + letter[:, None]].astype(np.int64)
        readings = (readings >> STRESS_SHIFT << STRESS_SHIFT) + (move >> ROW_BITS << COST_SHIFT) + np.arange(_BEAM)
        onward = (arcs.take(move & (1 << ROW_BITS) - 1, axis=0) + readings[:, :, None]).reshape(len(letter), -1)
        onward += (onward >> STRESS_SHIFT + 1 & 1) * (_ODD_STRESS - (1 << STRESS_SHIFT))
        onward[letter == 0] += (~onward[letter == 0] >> STRESS_SHIFT & 1) * _ODD_STRESS
        beams = np.sort(onward, axis=1)[:, :_BEAM].copy()
        history.append((words, beam_of, beams))
        going = backward.lengths[words] > at
        words, beam_of = words[going], beam_of[going]
    # Each word's best reading is walked back, which is from its first letter to its last.
    said, place = np.zeros((len(backward), longest + 1, 2), np.uint8), np.zeros(len(backward), np.intp)
    for at, (words, beam_of, beams) in enumerate(reversed(history)):
        reading = beams[beam_of, place[words]]
        said[words, at], place[words] = model["guesser_sounds"][_states(reading)], reading & (1 << STATE_SHIFT) - 1
    return Strings.packed(said[said != 0], np.count_nonzero(said, axis=(1, 2)))


def _states(readings: Array) -> Array:
    return np.asarray((readings & (1 << STRESS_SHIFT) - 1) >> STATE_SHIFT)


def _stressed(sounds: Strings) -> Strings:
    """With a main stress on the first vowel of a word that has none. A vowel's codes run in the order of stress."""
    stresses = STRESS.take(sounds.data)
    rows = np.flatnonzero(stresses.any(axis=1) & ~(stresses == ord("1")).any(axis=1))
    first = (stresses[rows] != 0).argmax(axis=1)
    sounds.data[rows, first] += np.uint8(ord("1")) - stresses[rows, first]
    return sounds


def _spelled_out(words: Strings) -> Strings:
    row, at = runs(words.lengths)
    symbols = words.data[row, at]
    if symbols.min(initial=255) >= ord("a"):
        return words
    names = _symbol_names()[symbols]
    return Strings.packed(names.data[names.data != 0], np.bincount(row, names.lengths, len(words)).astype(np.intp))


@cache
def _symbol_names() -> Strings:
    digits = dict(zip("0123456789", _DIGITS, strict=True))
    return Strings.of([digits.get(chr(code), chr(code)) for code in range(128)])
