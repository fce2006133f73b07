"""Word ladders and word squares."""

from collections.abc import Iterable

from wordlathe.errors import InputError
from wordlathe.language.figures import WORDS, ladder_query, square_query
from wordlathe.solver.jobs import Options, checked_text


def ladder_text(
    start: str, end: str | None, options: Options, steps: Iterable[str], rearrange: bool, words: str | None
) -> str:
    """The query of a ladder, from a user's arguments."""
    start, end = checked_text(start, "first word", "cold"), None if end is None else checked_text(end, "last word")
    return ladder_query(start.strip(), end and end.strip(), _texts(steps, "step"), rearrange, _words(words, options))


def square_text(
    rows: Iterable[str],
    options: Options,
    size: int | None,
    double: bool,
    height: int | None,
    row_categories: Iterable[str],
    words: str | None,
) -> str:
    """The query of a grid, from a user's arguments."""
    for side in (size, height):
        if not isinstance(side, int | None) or isinstance(side, bool):
            raise InputError(f"The side of a grid must be a whole number, not {side!r}.")
    categories = _texts(row_categories, "category of a row")
    return square_query(_texts(rows, "row"), size, double, height, categories, _words(words, options))


def _words(words: str | None, options: Options) -> str:
    if words is None:
        return WORDS if options.word_list is None else "word"
    return checked_text(words, "category of the words")


def _texts(given: Iterable[str], what: str) -> list[str]:
    listed = given if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    return [checked_text(text, what) for text in listed]
