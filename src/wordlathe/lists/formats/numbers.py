"""Scores and counts as people write them: `50`, `50.0`, `50,0`, `1,234,567`, `1 234`, `2.3E+10`."""

import math
import re
from collections.abc import Iterable
from functools import lru_cache

_NUMBER = re.compile(r"[-+−]?(\d{1,3}([ \xa0\u202f\u2009'’.,]\d{3})+|\d+|(?=[.,]\d))([.,]\d*)?([eE][-+]?\d+)?\s?%?")
_GROUPED = re.compile(r"[-+−]?[1-9]\d{0,2}[.,]\d{3}")
_SPACERS = str.maketrans("−", "-", " \xa0\u202f\u2009'’%")
_NARROW = str.maketrans("．，－＋", ".,-+")
_MISSING = frozenset(["", "-", "–", "—", "?", "na", "n/a", "#n/a", "nan", "null", "none", "inf", "infinity", "\\n"])
# Beyond this a score does not fit the lexicon's 32-bit floats.
LARGEST_NUMBER = 1e30


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell.translate(_NARROW)))


def is_missing(cell: str) -> bool:
    """Whether a cell of a column of numbers says that there is none, as `n/a` and `#DIV/0!` do."""
    return cell.lower() in _MISSING or (cell[0] == "#" and cell[-1] in "!?")


def decimal_mark(cells: Iterable[str]) -> str | None:
    """The mark that a column's numbers show to be decimal, if any does. `1,234` alone shows nothing."""
    marks = (_own_mark(cell) for cell in cells if is_number(cell) and not _GROUPED.fullmatch(cell))
    return next(filter(None, marks), None)


def is_doubtful(cell: str) -> bool:
    """Whether the mark in a number such as `1.234` could be decimal or could group thousands."""
    return bool(_GROUPED.fullmatch(cell))


@lru_cache(maxsize=1024)
def number(cell: str, decimal: str = ".") -> float | None:
    """The cell's value, NaN if it is missing, or None if it is no number. `decimal` settles a doubtful one."""
    if not _NUMBER.fullmatch(cell := cell.translate(_NARROW)):
        return math.nan if is_missing(cell) else None
    mark = decimal if _GROUPED.fullmatch(cell) else _own_mark(cell) or "."
    try:
        value = float(cell.translate(_SPACERS).replace("," if mark == "." else ".", "").replace(",", "."))
    except ValueError:
        return None
    return value if abs(value) < LARGEST_NUMBER else None


def _own_mark(cell: str) -> str | None:
    """The last mark is the decimal one, unless it repeats: then it groups, and the other would be."""
    if not (marks := [character for character in cell if character in ".,"]):
        return None
    return marks[-1] if marks.count(marks[-1]) == 1 else "." if marks[-1] == "," else ","
