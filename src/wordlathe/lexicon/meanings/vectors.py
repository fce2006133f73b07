"""Text as vectors. A text's vector is the sum of its tokens' vectors, so the store keeps tokens and lengths only.

The cosine of a stored text with a clue is then a sum of a few numbers, one for each token, over the text's length.
"""

import re
from collections.abc import Iterator, Mapping
from itertools import pairwise

import numpy as np

from wordlathe.lexicon.ragged import Ragged, look_up
from wordlathe.lexicon.strings import Array

WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
_WORD_START = "▁"
_LONGEST_WORD = 40
_BLOCK = 512


def tokens_of(store: Mapping[str, Array], word: str) -> list[int]:
    """The word's tokens by byte-pair encoding. The tokenizer gives the same, but takes 0.4 s to load."""
    characters = look_up(store, "meaning_characters", _WORD_START + word[:_LONGEST_WORD])
    tokens: list[int] = characters[characters >= 0].tolist()
    pairs, ranks, joined = (store[f"meaning_merge_{part}"] for part in ("pairs", "ranks", "joined"))
    while len(tokens) > 1:
        wanted = np.array([left << 16 | right for left, right in pairwise(tokens)], pairs.dtype)
        at = np.minimum(np.searchsorted(pairs, wanted), len(pairs) - 1)
        rank = np.where(pairs[at] == wanted, ranks[at], len(pairs))
        if rank[best := int(rank.argmin())] == len(pairs):
            break
        tokens[best : best + 2] = [int(joined[at[best]])]
    return tokens


def word_vectors(store: Mapping[str, Array], words: list[str]) -> Array:
    """(words, dimensions), not normalised: a word that means little has a short vector."""
    table = store["meaning_token_vectors"]
    return np.array([table[tokens_of(store, word)].sum(axis=0) for word in words]).reshape(len(words), table.shape[1])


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
            total[:count] += vectors[items[at]] if weights is None else vectors[items[at]] * weights[at, None]
        yield block, total
