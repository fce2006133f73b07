"""Columns of texts as numbered words, so that each distinct word is looked up and cut into tokens only once."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import count

import numpy as np

from wordlathe.lexicon.meanings.glossary import STOP_WORDS
from wordlathe.lexicon.meanings.vectors import spaced, tokenizer_of
from wordlathe.lexicon.ragged import Ragged, ragged_arrays
from wordlathe.lexicon.strings import Array

# Follows each text, and each word that is tokenized. It is a token, and no spaced text holds it.
_END = "~"
_BLOCK = 1 << 13


class Texts:
    def __init__(self, columns: dict[str, list[str]], names: dict[str, int], store: Mapping[str, Array]) -> None:
        numbers = defaultdict(count(1).__next__, {_END: 0})
        self._sizes = {name: len(texts) for name, texts in columns.items()}
        self._words = {name: _runs(_numbered(texts, numbers), 0) for name, texts in columns.items()}
        self._headwords = np.array([_headword(word, names) for word in numbers], np.int32)

        vocabulary = store["meaning_token_vocabulary"].tobytes().decode().split("\n")
        tokenizer, words = tokenizer_of(vocabulary), ["", *list(numbers)[1:]]
        blocks = (f" {_END} ".join([*words[at : at + _BLOCK], ""]) for at in range(0, len(words), _BLOCK))
        tokens = np.concatenate([np.array(tokenizer.encode_batch_fast([block])[0].ids, np.uint16) for block in blocks])
        owners, items = _runs(tokens, vocabulary.index(_END))
        self._tokens = Ragged(ragged_arrays("word", len(words), owners, items=items), "word")

    def headwords(self, column: str) -> tuple[Array, Array]:
        """(which text, headword) for each word that has one, function words aside."""
        owners, words = self._words[column]
        found = self._headwords[words]
        return owners[found > 0], found[found > 0]

    def tokens(self, name: str, *columns: str) -> dict[str, Array]:
        """The arrays of a `Ragged` of each row's tokens, in all these columns."""
        owners, words = map(np.concatenate, zip(*(self._words[column] for column in columns), strict=True))
        origin, at = self._tokens.places(words)
        return ragged_arrays(name, self._sizes[columns[0]], owners[origin], items=self._tokens["items"][at])


def _numbered(texts: list[str], numbers: dict[str, int]) -> Array:
    blocks = (spaced("\n".join([*texts[at : at + _BLOCK], ""])) for at in range(0, len(texts), _BLOCK))
    split = (block.replace("\n", f" {_END} ").split() for block in blocks)
    return np.concatenate([np.fromiter(map(numbers.__getitem__, words), np.int32, len(words)) for words in split])


def _runs(numbers: Array, end: int) -> tuple[Array, Array]:
    """(which run, number), for runs that each finish with `end`."""
    ends = numbers == end
    return np.cumsum(ends, dtype=np.int32)[~ends], numbers[~ends]


def _headword(word: str, names: dict[str, int]) -> int:
    return 0 if word in STOP_WORDS else names.get(word) or names.get(word.strip("'").removesuffix("'s"), 0)
