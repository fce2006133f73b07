"""Letter properties."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache

import numpy as np

from wordlathe.engine.kernels.logic import minus
from wordlathe.engine.kernels.places import growth, spans
from wordlathe.engine.kernels.registry import bare, kernel, membership, stream, translation, where
from wordlathe.engine.table import ALL
from wordlathe.engine.work import Values, Work
from wordlathe.language.operations.edits import KEYBOARD
from wordlathe.language.operations.letters import (
    CAPITALS,
    PHONE_KEYS,
    STROKES,
    TILE_VALUES,
    number_values,
    roman_values,
)
from wordlathe.language.operations.places import CONSONANTS, VOWELS
from wordlathe.language.tree import Call, Text
from wordlathe.lexicon.keys import KeyIndex, bag_masks, order_keys
from wordlathe.lexicon.strings import Array, Strings, row_counts


def _repeats(text: Strings) -> Array:
    """(n, width): whether each symbol is the same as the one before it."""
    same = (text.data == np.roll(text.data, 1)) & (text.data != 0)
    same[:, 0] = False
    return np.asarray(same)


def _among(text: Strings, other: Strings) -> Array:
    """(n, width): whether each symbol of the text is somewhere in the other's row."""
    found = np.zeros(text.data.shape, bool)
    for symbols in bare(other).data.T[: other.lengths.max(initial=0)]:
        found |= text.data == symbols[:, None]
    return np.asarray(found & (text.data != 0))


@kernel("len")
def length(text: Strings) -> Array:
    return text.lengths


@stream("count")
def count(work: Work, node: Call) -> Iterator[Values]:
    for given in work.each(node.args[0]):
        for piece in given.pieces(growth(node.args[1], given.columns[0]) // 4):
            rows = spans(piece, node.args[1], piece.columns[0])[0]
            yield piece.result(Values(ALL, np.bincount(rows, minlength=len(piece))))


@kernel("vowels")
def vowels(text: Strings) -> Strings:
    return text.kept(membership(VOWELS).take(text.data))


@kernel("consonants")
def consonants(text: Strings) -> Strings:
    return text.kept(membership(CONSONANTS).take(text.data))


@kernel("sorted")
def in_order(text: Strings) -> Strings:
    return bare(text).sorted()


@kernel("bank")
def bank(text: Strings) -> Strings:
    ordered = in_order(text)
    return ordered.kept(~_repeats(ordered))


@kernel("repeated")
def repeated(text: Strings) -> Strings:
    ordered = in_order(text)
    return bank(ordered.kept(_repeats(ordered)))


@kernel("total")
def total(text: Strings) -> Array:
    return np.asarray((np.maximum(text.data, ord("a") - 1) - np.uint8(ord("a") - 1)).sum(axis=1, dtype=np.intp))


def _summed(text: Strings, values: Mapping[str, int]) -> Array:
    table = translation({letter: chr(value) for letter, value in values.items()})
    return np.asarray(table.take(text.data).sum(axis=1, dtype=np.intp))


@kernel("tile_value")
def tile_value(text: Strings, rack: Strings | None = None) -> Array:
    if rack is not None:
        # In order, a letter is a tile if the rack has more copies of it than have come before.
        text, supplied, before = text.sorted(), np.zeros(text.data.shape, np.intp), np.zeros(text.data.shape, np.intp)
        for symbols in rack.data.T[: rack.lengths.max(initial=0)]:
            supplied += text.data == symbols[:, None]
        for at, repeats in enumerate(_repeats(text).T[1:], 1):
            before[:, at] = (before[:, at - 1] + 1) * repeats
        text = text.kept(before < supplied)
    return _summed(text, TILE_VALUES)


@cache
def _indexed(table: Callable[[], dict[str, int]]) -> tuple[KeyIndex, Strings, Array]:
    spellings = Strings.of(list(table()))
    return KeyIndex.of(order_keys(spellings)), spellings, np.array(list(table().values()))


def _looked_up(table: Callable[[], dict[str, int]], text: Strings) -> Values:
    index, spellings, numbers = _indexed(table)
    asked, rows = index.pairs(order_keys(text))
    return Values(asked, numbers[rows])[np.flatnonzero(spellings[rows].equals(text[asked]))]


@kernel("roman")
def roman(text: Strings) -> Values:
    return _looked_up(roman_values, text)


@kernel("value")
def value(text: Strings) -> Values:
    return _looked_up(number_values, text)


@kernel("phone")
def phone(text: Strings) -> Strings:
    return text.mapped(translation(PHONE_KEYS))


@kernel("palindrome")
def palindrome(text: Strings) -> Array:
    return bare(text).equals(bare(text).reversed())


@kernel("alphabetical")
def alphabetical(text: Strings) -> Array:
    return text.equals(text.sorted())


@kernel("alphabet_run")
def alphabet_run(text: Strings) -> Array:
    first = text.data[:, :1]
    in_step = row_counts((text.data == first + np.arange(text.width)) & (text.data >= ord("a")))
    return np.asarray((in_step == text.lengths) & (text.lengths > 1))


@kernel("isogram")
def isogram(text: Strings) -> Array:
    return np.asarray(doubles(in_order(text)) == 0)


@kernel("doubles")
def doubles(text: Strings) -> Array:
    return row_counts(_repeats(bare(text)))


@kernel("uses_only")
def uses_only(text: Strings, allowed: Strings) -> Values:
    rows = np.flatnonzero((bag_masks(text) & ~bag_masks(allowed)).astype(np.uint32) == 0)
    return Values(rows, row_counts(_among(bare(text[rows]), allowed[rows])) == text.lengths[rows])


@kernel("fits")
def fits(text: Strings, tiles: Strings) -> Values:
    rows = np.flatnonzero(bag_masks(text) & ~bag_masks(tiles) == 0)
    rows = rows[minus(tiles[rows], text[rows]).origin]
    return Values(rows, np.ones(len(rows), bool))


@kernel("common")
def common(a: Strings, b: Strings) -> Strings:
    mine = bank(a)
    return mine.kept(_among(mine, b))


@kernel("one_row")
def one_row(text: Strings) -> Array:
    return np.asarray(np.any([row_counts(membership(row).take(text.data)) == text.lengths for row in KEYBOARD], axis=0))


@kernel("straight")
def straight(text: Strings) -> Array:
    return np.asarray(row_counts(membership(CAPITALS["straight"]).take(text.data)) == text.lengths)


@kernel("strokes")
def strokes(text: Strings) -> Values:
    return where(straight(text), _summed(text, STROKES))


@stream("capitals")
def capitals(work: Work, node: Call) -> Iterator[Values]:
    (shape,) = node.args
    assert isinstance(shape, Text)
    yield Values(ALL, Strings.of([CAPITALS[shape.text]])[0 * work.rows])
