"""Train the letter-to-sound model on CMUdict, and measure it on the one word in twenty that it is never shown.

    python -m training.guesser            write the model; this takes some ten seconds
    python -m training.guesser --doubts   list the familiar words whose pronunciation it believes least

Each word becomes a run of (letter, sounds) pairs, last letter first. The model is a pruned n-gram model of those runs
with Kneser-Ney smoothing. `building/guesser.py` describes the file. A neural model could not guess 240,000
entries in a few seconds of the build.
"""

import argparse
import zlib
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import pairwise

import numpy as np

from wordlathe.building.guesser import MODEL, guesser_arrays
from wordlathe.building.sources import Sources
from wordlathe.building.sources.cmudict import read_own_sounds
from wordlathe.language.operations.logic import bare
from wordlathe.lexicon.alignment import phoneme_counts
from wordlathe.lexicon.guessing import COST_SCALE, guess
from wordlathe.lexicon.strings import Array, Strings, runs
from wordlathe.phonemes import decode, stress

ORDER = 7
# An n-gram is kept if it gains this much log likelihood over the whole dictionary. It sets the size of the file.
LEAST_GAIN = 1.5
# A rarer pair is mostly a misalignment or an abbreviation, so its word is left out.
LEAST_USES = 6
START, END = 0, 1
Dictionary = dict[str, list[str]]


@dataclass
class Level:
    """The n-grams of one length. `parent` lacks the last pair, and `shorter` the first; both are in the level below."""

    parent: Array
    shorter: Array
    pair: Array
    uses: Array


def is_held_out(word: str) -> bool:
    return zlib.crc32(word.encode()) % 20 == 0


def paired(dictionary: Dictionary) -> tuple[Array, Array]:
    """(the table of pairs, all the words' runs of them end to end, each between START and END)."""
    words, said = zip(*((word, sounds) for word, found in dictionary.items() for sounds in found), strict=True)
    letters, sounds = Strings.of(words), Strings.of(said)
    counts = phoneme_counts(letters, sounds).astype(np.intp)
    row, at = runs(letters.lengths)
    made, starts = counts[row, at], (counts.cumsum(axis=1) - counts)[row, at]
    first, second = (sounds.fitted(sounds.width + 8)[row, starts + n].astype(np.int64) * (made > n) for n in (0, 1))
    codes = (letters.data[row, at].astype(np.int64) & 31) << 16 | first << 8 | second
    _, which, uses = np.unique(codes, return_inverse=True, return_counts=True)
    usable = (counts.sum(axis=1) == sounds.lengths) & (np.bincount(row, uses[which] < LEAST_USES) == 0)
    codes, pairs = np.unique(codes[usable[row]], return_inverse=True)
    table = np.vstack([np.zeros((2, 3), int), codes[:, None] >> np.array([16, 8, 0]) & 255]).astype(np.uint8)
    lengths = letters.lengths[usable][::-1]
    row, at = runs(lengths + 2)
    running = np.where(at == 0, START, END)
    running[(at > 0) & (at <= lengths[row])] = pairs[::-1] + 2
    return table, running


def counted(running: Array) -> list[Level]:
    kinds, levels = running.max() + 1, []
    before = here = np.zeros(len(running), np.int64)
    for _ in range(ORDER):
        places = np.flatnonzero(before >= 0)
        keys, first, which, uses = np.unique(before[places] * kinds + running[places], True, True, True)
        levels.append(Level(keys // kinds, here[places[first]], keys % kinds, uses))
        here = np.full(len(running), -1)
        here[places] = which
        before = np.where(running == START, -1, np.roll(here, 1))
    return levels


def smoothed(levels: list[Level]) -> tuple[list[Array], list[Array]]:
    """For each n-gram: its probability, and what the model gains by having it."""
    chances, gains, below = [], [], np.array([1 / len(levels[0].pair)])
    for level, longer in zip(levels, [*levels[1:], None], strict=True):
        contexts = np.bincount(longer.shorter, minlength=len(level.pair)) if longer else 0 * level.uses
        counts = np.where(contexts > 0, contexts, level.uses)
        seen = np.bincount(counts, minlength=5)[:5] + 1
        ratio = seen[1] / (seen[1] + 2 * seen[2])
        discounts = np.array([0, *(n - (n + 1) * ratio * seen[n + 1] / seen[n] for n in (1, 2, 3))]).clip(0.1)
        discount = discounts[np.minimum(counts, 3)]
        totals, spared = (np.bincount(level.parent, weights)[level.parent] for weights in (counts, discount))
        inherited = spared / totals * below[level.shorter]
        gains.append(level.uses * np.log1p((counts - discount) / totals / inherited))
        chances.append(below := (counts - discount) / totals + inherited)
    return chances, gains


def pruned(levels: list[Level], chances: list[Array], gains: list[Array]) -> dict[str, Array]:
    """The arrays of the file, but for the table of pairs."""
    kept = [gain > LEAST_GAIN for gain in gains]
    kept[0][:] = True
    for at in range(ORDER - 1, 0, -1):
        kept[at - 1][levels[at].parent[kept[at]]] = kept[at - 1][levels[at].shorter[kept[at]]] = True
    children, backoffs = [[len(kept[0])]], [[1.0]]
    for (own, level), (below, chance), (owners, chosen) in zip(
        pairwise(levels), pairwise(chances), pairwise(kept), strict=True
    ):
        parents, size = level.parent[chosen], len(own.pair)
        left, unspent = (1 - np.bincount(parents, each[chosen], size) for each in (chance, below[level.shorter]))
        children.append(np.bincount(parents, minlength=size)[owners])
        backoffs.append((left / unspent)[owners])
    leaves = np.zeros(kept[-1].sum())
    return {
        "pair": np.concatenate([[0], *(level.pair[chosen] for level, chosen in zip(levels, kept, strict=True))]).astype(
            np.uint16
        ),
        "children": np.concatenate([*children, leaves]).astype(np.uint16),
        "cost": _costs([[1.0], *(chance[chosen] for chance, chosen in zip(chances, kept, strict=True))]),
        "backoff": _costs([*backoffs, leaves + 1]),
    }


def _costs(chances: list[Array]) -> Array:
    return (-COST_SCALE * np.log(np.concatenate(chances))).round().clip(0, 255).astype(np.uint8)


def trained(dictionary: Dictionary) -> dict[str, Array]:
    pairs, running = paired(dictionary)
    levels = counted(running)
    return {"pairs": pairs} | pruned(levels, *smoothed(levels))


def guesses(ngrams: dict[str, Array], words: list[str]) -> Dictionary:
    return dict(zip(words, guess(guesser_arrays(ngrams), Strings.of(words)).tolist(), strict=True))


def report(ngrams: dict[str, Array], dictionary: Dictionary, common: set[str]) -> None:
    guessed = guesses(ngrams, list(filter(is_held_out, dictionary)))
    for label, words in (("held-out words", list(guessed)), ("of them, not names", list(guessed.keys() & common))):
        right = np.mean([bare(guessed[word]) in map(bare, dictionary[word]) for word in words])
        stressed = np.mean([guessed[word] in dictionary[word] for word in words])
        print(f"{len(words):,} {label}: {right:.1%} wholly right, stress aside; {stressed:.1%} with stress")


def doubts(dictionary: Dictionary, familiar: set[str], folds: int = 4) -> None:
    """Each word is guessed by a model that has not seen it. Consonants and the count of syllables weigh most."""

    def outline(sounds: str) -> list[str]:
        return ["V" if stress(symbol) else symbol for symbol in sounds]

    def disagreement(a: str, b: str) -> float:
        return sum((1 - SequenceMatcher(None, f(a), f(b)).ratio()) * len(a + b) for f in (bare, outline, outline))

    words, found = list(dictionary), []
    for fold in range(folds):
        ngrams = trained({word: dictionary[word] for at, word in enumerate(words) if at % folds != fold})
        for word, guessed in guesses(ngrams, [word for word in words[fold::folds] if word in familiar]).items():
            found += [(disagreement(sounds, guessed), word, sounds, guessed) for sounds in dictionary[word]]
    for score, word, sounds, guessed in sorted(found, reverse=True)[:2000]:
        print(f"{score:4.1f}  {word}  {decode(sounds)}  guessed {decode(guessed)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--doubts", action="store_true")
    sources, wants_doubts = Sources(), parser.parse_args().doubts
    dictionary = {word: found for word, found in sources.cmudict.items() if word.isascii() and word.isalpha()}
    if wants_doubts:
        doubts(dictionary, sources.game_words & sources.hunspell.keys() - read_own_sounds().keys())
        return
    ngrams = trained({word: found for word, found in dictionary.items() if not is_held_out(word)})
    np.savez_compressed(MODEL, **ngrams)
    print(f"{len(ngrams['pair']):,} n-grams in {MODEL.stat().st_size:,} bytes")
    report(ngrams, dictionary, sources.game_words)


if __name__ == "__main__":
    main()
