"""Text as vectors. A text's vector is the sum of its tokens' vectors, so the store keeps tokens and lengths only.

The cosine of a stored text with a clue is then a sum of a few numbers, one for each token, over the text's length.
"""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING

import numpy as np

from wordlathe.folding import plain
from wordlathe.lexicon.ragged import Ragged
from wordlathe.lexicon.strings import Array

if TYPE_CHECKING:
    from tokenizers import Tokenizer

WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
UNKNOWN = "[UNK]"
# The vectors are trained so that their first dimensions stand alone, which shortens the largest array.
CONCEPT_DIMENSIONS = 128
_PUNCTUATION = {code: code if chr(code).isalnum() or chr(code) in "'\"_\n" else ord(" ") for code in range(128)}
_BLOCK, _ROWS_IN_CACHE = 512, 2048


def tokenizer_of(vocabulary: list[str]) -> "Tokenizer":
    """WordPiece, for text that is `spaced`."""
    from tokenizers import Tokenizer, models, pre_tokenizers

    numbers = dict(zip(vocabulary, range(len(vocabulary)), strict=True))
    tokenizer = Tokenizer(models.WordPiece(numbers, unk_token=UNKNOWN))
    tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    return tokenizer


@lru_cache(1)
def _tokenizer(vocabulary: bytes) -> "Tokenizer":
    return tokenizer_of(vocabulary.decode().split("\n"))


def spaced(text: str) -> str:
    """As the vectors read it: in lower case, with no punctuation but apostrophes, blanks and quotation marks."""
    return plain(text.replace("“", '"').replace("”", '"')).translate(_PUNCTUATION).replace('"', ' " ')


def tokens_of(store: Mapping[str, Array], texts: list[str]) -> Iterator[list[int]]:
    tokenizer = _tokenizer(store["meaning_token_vocabulary"].tobytes())
    return (tokenizer.encode(spaced(text)).ids for text in texts)


def text_vectors(store: Mapping[str, Array], texts: list[str]) -> Array:
    """(texts, dimensions), not normalised: a word that means little has a short vector."""
    table, scales = store["meaning_token_vectors"], store["meaning_token_scales"]
    sums = [scales[tokens] @ table[tokens] for tokens in tokens_of(store, texts)]
    return np.array(sums, np.float32).reshape(len(texts), table.shape[1])


def products(table: Array, vectors: Array) -> Array:
    """(vectors, rows) of dot products with a table of bytes, which is widened a little at a time."""
    found = np.empty((len(vectors), len(table)), np.float32)
    for start in range(0, len(table), _ROWS_IN_CACHE):
        block = slice(start, start + _ROWS_IN_CACHE)
        found[:, block] = (table[block].astype(np.float32) @ vectors.T).T
    return found


def unit(vectors: Array) -> Array:
    """Each vector at length 1, or 0 if it was 0."""
    return np.asarray(vectors / np.maximum(lengths(vectors), 1e-6)[..., None])


def quantised(vectors: Array) -> Array:
    """Unit vectors times 127, in one byte a dimension."""
    return np.asarray(np.rint(127 * unit(vectors)).astype(np.int8))


def lengths(vectors: Array) -> Array:
    return np.asarray(np.sqrt(dots(vectors, vectors)))


def dots(a: Array, b: Array) -> Array:
    return np.asarray(np.einsum("...i,...i->...", a, b))


def summed(vectors: Array, lists: Ragged, weights: Array | None = None) -> Iterator[tuple[Array, Array]]:
    """(some lists, the sum of the vectors that the items of each name), until all lists are done."""
    sizes, items = np.diff(lists.first), lists["items"]
    # Longest first, so that the lists that have a k-th item are a prefix; and in blocks that stay in the cache.
    order = np.argsort(-sizes, kind="stable")
    for start in range(0, len(order), _BLOCK):
        block = order[start : start + _BLOCK]
        total, first = np.zeros((len(block), vectors.shape[1]), np.float32), lists.first[block]
        for place, count in enumerate(np.searchsorted(-sizes[block], -np.arange(sizes[block[0]]))):
            at = first[:count] + place
            rows = vectors.take(items.take(at), axis=0).astype(np.float32, copy=False)
            if weights is not None:
                rows *= weights.take(at)[:, None]
            total[:count] += rows
        yield block, total
