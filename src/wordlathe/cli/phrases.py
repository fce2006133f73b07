"""Long lists of anagrams, written straight from their arrays: the same text as row by row, many times sooner."""

import json
import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from wordlathe.cli import terminal
from wordlathe.engine.anagrams import Listing
from wordlathe.folding import printable
from wordlathe.lexicon.strings import Array
from wordlathe.solver.results import Result

# Rows are joined this many at a time, which stays in the cache.
_ROWS = 8192


def say_table(listing: Listing) -> None:
    """What `show_solutions` writes when it is not on a terminal."""
    columns = [("Answer", list(map(printable, listing.words)), " ")]
    if listing.scored:
        columns.append(("List score", ["-" if score is None else str(score) for score in listing.scored], ", "))
    numbers = np.arange(1, len(listing) + 1)
    cells = [("#", _digits(numbers), np.searchsorted(10 ** np.arange(10), numbers, side="right"))]
    cells += [
        (name, listing.pieces(texts, between), listing.widths(texts, between)) for name, texts, between in columns
    ]
    header, pieces = "", []
    for name, texts, widths in cells:
        width = min(terminal.WIDEST_PADDING, max(len(name), int(widths.max())))
        header += name.ljust(width) + "  "
        pieces += [*texts, _texts(" " * (2 + n) for n in range(width + 1))[np.maximum(width - widths, 0)]]
    terminal.say(header + "Score")
    _write([*pieces, _each_score(listing.scores, "{:z.1f}\n".format)])


def say_json(listing: Listing, result: Result) -> None:
    """What `terminal.say_json` writes for the result with these solutions."""
    opening = np.full(len(listing), '}, {"terms": [', object)
    opening[0] = '{"results": [{"terms": ['
    pieces = [opening, *listing.pieces(list(map(json.dumps, listing.words)), ", ")]
    scored = ', "list_scores": [' * bool(listing.scored)
    pieces.append(_each_score(listing.scores, lambda score: f'], "score": {score!r}, "explanation": ""{scored}'))
    if scored:
        pieces += [*listing.pieces(list(map(json.dumps, listing.scored)), ", "), np.full(len(listing), "]", object)]
    _write(pieces)
    sys.stdout.write(json.dumps(replace(result, solutions=[]).to_dict()).replace('{"results": [', "}", 1) + "\n")


def _texts(texts: Iterable[str]) -> Array:
    return np.array(list(texts), object)


def _digits(numbers: Array) -> Iterable[Array]:
    """Two pieces for each number: its thousands, and the rest."""
    thousands, rest = np.divmod(numbers, 1000)
    endings = _texts([*map(str, range(1000)), *(f"{number:03}" for number in range(1000))])
    return _texts(["", *map(str, range(1, thousands[-1] + 1))])[thousands], endings[rest + 1000 * (thousands > 0)]


def _each_score(scores: Array, write: Callable[[Any], str]) -> Array:
    """The scores are in order, so each different one is written once."""
    new = np.diff(scores, prepend=np.inf) != 0
    return np.asarray(_texts(map(write, scores[new].tolist()))[new.cumsum() - 1])


def _write(pieces: Sequence[Array]) -> None:
    for start in range(0, len(pieces[0]), _ROWS):
        sys.stdout.write("".join(np.stack([each[start : start + _ROWS] for each in pieces], axis=1).ravel().tolist()))
