"""The pronunciations of entries. Any segment may hold these arrays; the built-in one does.

| Array | Holds |
|---|---|
| `sound_first` | each row's first pronunciation, and then the number of pronunciations |
| `sound_start` | each pronunciation's start in `sound_symbols`, and then the end of the last |
| `sound_symbols` | the phoneme codes end to end, then zeros |
| `voices` | built-in only: laid out like `letters`, the code that each letter stands for; zeros if unknown |
"""

from collections.abc import Mapping, Sequence
from itertools import chain

import numpy as np

from wordlathe.lexicon.segment import Segment
from wordlathe.lexicon.strings import Array, Strings, padded, runs


def sound_arrays(pronunciations: Sequence[Sequence[str]]) -> dict[str, Array]:
    """The stored form of each row's encoded pronunciations."""
    flat = list(chain.from_iterable(pronunciations))
    lengths = [len(sounds) for sounds in flat]
    symbols = "".join(flat).encode("latin-1") + bytes(padded(max(lengths, default=0)))
    return {
        "sound_first": np.cumsum([0, *map(len, pronunciations)], dtype=np.int32),
        "sound_start": np.cumsum([0, *lengths], dtype=np.int32),
        "sound_symbols": np.frombuffer(symbols, np.uint8),
    }


def stored_sounds(arrays: Mapping[str, Array], rows: Array) -> tuple[Array, Strings]:
    """(which row, pronunciation) for every stored pronunciation. Row -1 has none."""
    if "sound_first" not in arrays:
        return np.zeros(0, np.intp), Strings.of([])
    first = arrays["sound_first"][rows]
    origin, inner = runs(np.where(rows < 0, 0, arrays["sound_first"][rows + 1] - first))
    numbers = first[origin] + inner
    starts = arrays["sound_start"][numbers]
    return origin, Strings.read(arrays["sound_symbols"], starts, arrays["sound_start"][numbers + 1] - starts)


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
    entries, place = np.unique(entry_of_word[known][whole], return_inverse=True)
    sounds = sounds[whole]
    lengths = np.bincount(place, sounds.lengths, len(entries)).astype(np.intp)
    return entries, Strings.packed(sounds.data[sounds.data != 0], lengths)


def merged(parts: Sequence[tuple[Array, Strings]]) -> tuple[Array, Strings]:
    """Several (origin, strings) as one, in the order of origin."""
    if len(parts) == 1:
        return parts[0]
    origin = np.concatenate([origin for origin, _ in parts])
    order = np.argsort(origin, kind="stable")
    return origin[order], Strings.stacked([strings for _, strings in parts])[order]
