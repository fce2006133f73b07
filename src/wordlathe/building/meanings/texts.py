"""Columns of texts as numbered words, so that each distinct word is looked up and cut into tokens only once."""

from collections import defaultdict
from collections.abc import Callable
from itertools import count

import numpy as np

from wordlathe.lexicon.meanings.glossary import STOP_WORDS
from wordlathe.lexicon.meanings.vectors import spaced, tokenizer_of
from wordlathe.lexicon.ragged import Ragged, ragged_arrays
from wordlathe.lexicon.strings import Array

# Follows each text, and each word that is tokenized. It is a token, and no spaced text holds it.
_END = "~"
_BLOCK = 1 << 11


class Texts:
    def __init__(self, columns: dict[str, list[str]]) -> None:
        numbers = defaultdict(count(1).__next__, {_END: 0})
        self._size = max(map(len, columns.values()))
        self._columns = {name: _runs(numbered_words(texts, numbers, _spaced), 0) for name, texts in columns.items()}
        self._words = " ".join(numbers)

    def headwords(self, column: str, names: dict[str, int]) -> tuple[Array, Array]:
        """(which text, headword) for each word that has one, function words aside."""
        (owners, numbers), words = self._columns[column], self._words.split(" ")
        headwords, used = np.zeros(len(words), np.int32), np.flatnonzero(np.bincount(numbers))
        headwords[used] = [_headword(words[number], names) for number in used.tolist()]
        found = headwords[numbers]
        return owners[found > 0], found[found > 0]

    def tokens(self, name: str, vocabulary: Array) -> dict[str, Array]:
        """The arrays of a `Ragged` of each row's tokens, in all the columns."""
        of_words = _tokens(["", *self._words.split(" ")[1:]], vocabulary.tobytes().decode().split("\n"))
        sizes, items = [], []
        for start in range(0, self._size, _BLOCK):
            stop = min(start + _BLOCK, self._size)
            parts = [_between(start, stop, *column) for column in self._columns.values()]
            owners, words = map(np.concatenate, zip(*parts, strict=True))
            order = np.argsort(owners, kind="stable")
            origin, at = of_words.places(words[order])
            sizes.append(np.bincount(owners[order][origin] - start, minlength=stop - start))
            items.append(of_words["items"][at])
        first = np.concatenate([[0], *sizes]).cumsum(dtype=np.int32)
        return {f"{name}_first": first, f"{name}_items": np.concatenate(items)}


def _between(start: int, stop: int, owners: Array, words: Array) -> tuple[Array, Array]:
    span = slice(*owners.searchsorted(np.array([start, stop], owners.dtype)))
    return owners[span], words[span]


def _tokens(words: list[str], vocabulary: list[str]) -> Ragged:
    tokenizer = tokenizer_of(vocabulary)
    blocks = (f" {_END} ".join([*words[at : at + _BLOCK], ""]) for at in range(0, len(words), _BLOCK))
    tokens = np.concatenate([np.array(tokenizer.encode_batch_fast([block])[0].ids, np.uint16) for block in blocks])
    owners, items = _runs(tokens, vocabulary.index(_END))
    return Ragged(ragged_arrays("word", len(words), owners, items=items), "word")


def _spaced(lines: str) -> str:
    return spaced(lines).replace("\n", f" {_END} ")


def numbered_words(texts: list[str], numbers: dict[str, int], prepared: Callable[[str], str]) -> Array:
    """The number of each word in turn. `prepared` sets off the words of some texts, each of which ends a line."""
    blocks = (prepared("\n".join([*texts[at : at + _BLOCK], ""])).split() for at in range(0, len(texts), _BLOCK))
    return np.concatenate([np.fromiter(map(numbers.__getitem__, words), np.int32, len(words)) for words in blocks])


def _runs(numbers: Array, end: int) -> tuple[Array, Array]:
    """(which run, number), for runs that each finish with `end`."""
    ends = numbers == end
    return np.cumsum(ends, dtype=np.int32)[~ends], numbers[~ends]


def _headword(word: str, names: dict[str, int]) -> int:
    return 0 if word in STOP_WORDS else names.get(word) or names.get(word.strip("'").removesuffix("'s"), 0)
