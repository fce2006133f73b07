"""The pronunciations of entries. Any segment may hold these arrays; the built-in one does.

| Array | Holds |
|---|---|
| `sound_first` | each row's first pronunciation, and then the number of pronunciations |
| `sound_start` | each pronunciation's start in `sound_symbols`, and then the end of the last |
| `sound_symbols` | the phoneme codes end to end, then zeros |
| `voices` | built-in only: laid out like `letters`, the code that each letter stands for; zeros if unknown |
| `guessed_sound_*` | built-in only: the same three arrays, with a guess for each row that has no pronunciation |
"""

from array import array
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, islice

import numpy as np

from wordlathe.lexicon.guessing import guess
from wordlathe.lexicon.segment import Segment
from wordlathe.lexicon.strings import Array, Strings, padded, runs

GUESSED = "guessed_"
_BLOCK = 1 << 13


def sound_arrays(pronunciations: Iterable[Sequence[str]]) -> dict[str, Array]:
    """The stored form of each row's encoded pronunciations."""
    counts, lengths, symbols, rest = array("i"), array("i"), bytearray(), iter(pronunciations)
    while block := list(islice(rest, _BLOCK)):
        flat = list(chain.from_iterable(block))
        counts.extend(map(len, block))
        lengths.extend(map(len, flat))
        symbols += "".join(flat).encode("latin-1")
    return packed_sounds(np.asarray(counts), np.frombuffer(symbols, np.uint8), np.asarray(lengths))


def packed_sounds(counts: Array, symbols: Array, lengths: Array, kind: str = "") -> dict[str, Array]:
    """The same, from how many pronunciations each row has, their symbols end to end, and their lengths."""
    return {
        f"{kind}sound_first": np.append(0, counts).cumsum(dtype=np.int32),
        f"{kind}sound_start": np.append(0, lengths).cumsum(dtype=np.int32),
        f"{kind}sound_symbols": np.append(symbols, np.zeros(padded(int(lengths.max(initial=0))), np.uint8)),
    }


def stored_sounds(arrays: Mapping[str, Array], rows: Array, kind: str = "") -> tuple[Array, Strings]:
    """(which row, pronunciation) for every stored pronunciation. Row -1 has none."""
    if f"{kind}sound_first" not in arrays:
        return np.zeros(0, np.intp), Strings.of([])
    first, start, symbols = (arrays[f"{kind}sound_{name}"] for name in ("first", "start", "symbols"))
    origin, inner = runs(np.where(rows < 0, 0, first[rows + 1] - first[rows]))
    numbers = first[rows[origin]] + inner
    return origin, Strings.read(symbols, start[numbers], start[numbers + 1] - start[numbers])


def commonest(origin: Array, sounds: Strings) -> tuple[Array, Strings]:
    """Only the first pronunciation of each entry."""
    first = np.flatnonzero(np.diff(origin, prepend=-1))
    return origin[first], sounds[first]


def sounds_of_spellings(builtin: Segment, spellings: Strings) -> tuple[Array, Strings]:
    """(which spelling, pronunciation): the commonest one of the most familiar entry that has any."""
    asked, rows = builtin.find(spellings)
    order = np.lexsort((rows, asked))
    origin, sounds = stored_sounds(builtin.arrays, rows[order])
    return commonest(asked[order][origin], sounds)


def composed_sounds(builtin: Segment, entry_of_word: Array, words: Strings) -> tuple[Array, Strings]:
    """(entry, pronunciation) for the entries whose words are all known. `entry_of_word` ascends."""
    known, sounds = sounds_of_spellings(builtin, words)
    whole = ~np.isin(entry_of_word[known], np.delete(entry_of_word, known))
    return _end_to_end(entry_of_word[known][whole], sounds[whole])


def guessed_sounds(builtin: Segment, entry_of_word: Array, words: Strings) -> tuple[Array, Strings]:
    """(entry, pronunciation), with a guess for each word that is not known. `entry_of_word` ascends."""
    known = sounds_of_spellings(builtin, words)
    unknown = np.delete(np.arange(len(words)), known[0])
    entries, sounds = _end_to_end(entry_of_word, merged([known, (unknown, guess(builtin.arrays, words[unknown]))])[1])
    return entries[sounds.lengths > 0], sounds[sounds.lengths > 0]


def _end_to_end(entry_of_word: Array, sounds: Strings) -> tuple[Array, Strings]:
    entries, place = np.unique(entry_of_word, return_inverse=True)
    lengths = np.bincount(place, sounds.lengths, len(entries)).astype(np.intp)
    return entries, Strings.packed(sounds.data[sounds.data != 0], lengths)


def merged(parts: Sequence[tuple[Array, Strings]]) -> tuple[Array, Strings]:
    """Several (origin, strings) as one, in the order of origin."""
    if len(parts) == 1:
        return parts[0]
    origin = np.concatenate([origin for origin, _ in parts])
    order = np.argsort(origin, kind="stable")
    return origin[order], Strings.stacked([strings for _, strings in parts])[order]
