"""Wordle, Spelling Bee and a rack of tiles, as the text of their queries."""

import re

from wordlathe.errors import InputError
from wordlathe.folding import fold
from wordlathe.language.printer import print_query
from wordlathe.language.tree import Call, Category, Declare, Number, Query, Range, Require, Text, Var, call
from wordlathe.reader.shorthand import PLAYABLE, written_out

_WORD = Var("a")
_MOST_TILES, _MOST_GUESSES = 30, 20


def wordle_query(guesses: str) -> str:
    """From guesses such as `crane:bygbb slate:bbgbg`, where G is green, Y yellow and B gray."""
    rows = [(fold(word), colors) for word, _, colors in (each.partition(":") for each in guesses.split())]
    if len(sizes := {len(word) for word, _ in rows}) != 1 or 0 in sizes:
        raise InputError("Every guess must have the same number of letters.")
    if len(rows) > _MOST_GUESSES:
        raise InputError(f"There are too many guesses; the limit is {_MOST_GUESSES}.")
    size = sizes.pop()
    return _query([call("guess", _WORD, Text(word), Text(colors)) for word, colors in rows], (Range(size, size),))


def bee_query(outer: str, center: str) -> str:
    if len(fold(center)) != 1:
        raise InputError("Give the one letter at the center, which every word must use.")
    return _query([call("bee", _WORD, Text(fold(outer)), Text(fold(center)))])


def rack_query(tiles: str) -> str:
    """A question mark or an underscore is a blank."""
    blanks = len(re.findall("[?_]", tiles))
    if not fold(tiles) or len(fold(tiles)) + blanks > _MOST_TILES:
        raise InputError(f"A rack has at least one letter; the limit is {_MOST_TILES} tiles.")
    return _query([call("rack", _WORD, Text(fold(tiles)), Number(blanks))])


def _query(conditions: list[Call], lengths: tuple[Range, ...] = ()) -> str:
    _, statements = next(written_out((Declare((_WORD.name,), Category(PLAYABLE, lengths)), *map(Require, conditions))))
    return print_query(Query(tuple(dict.fromkeys(statements))))
