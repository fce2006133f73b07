"""The calls that `import wordlathe` offers. docs/python.md describes them."""

import threading
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypedDict, Unpack

from wordlathe.engine.control import Progress
from wordlathe.engine.results import Solution
from wordlathe.solver import lookup as looking_up
from wordlathe.solver.jobs import Options, run_query
from wordlathe.solver.lookup import Entry
from wordlathe.solver.results import Result

if TYPE_CHECKING:
    from wordlathe.solver.rounds import RoundResult


class WordOptions(TypedDict, total=False):
    """The keyword arguments that every call takes."""

    limit: int | None
    min_score: float | None
    word_list: str | Path | None
    offensive: bool
    categories: Mapping[str, Iterable[str]]


class SearchOptions(WordOptions, total=False):
    """The keyword arguments that every search takes."""

    timeout: float
    progress: Callable[[Progress], None] | None
    partial: Callable[[list[Solution]], None] | None
    cancel: threading.Event | None


def solve(text: str, *, hint: int = 0, **options: Unpack[SearchOptions]) -> Result:
    """The answers to a puzzle in English, best first. With `hint`, that many hints in their place."""
    from wordlathe.solver.solve import solve

    return solve(text, Options(**options), hint=hint)


def play_round(text: str, **options: Unpack[SearchOptions]) -> "RoundResult":
    """The answers to each item of a round: an instruction, an optional example, an empty line, and the items."""
    from wordlathe.solver.rounds import play_round

    return play_round(text, Options(**options))


def common(words: Iterable[str], **options: Unpack[SearchOptions]) -> Result:
    """What some words have in common, least likely by chance first."""
    from wordlathe.solver.common import common

    return common(words, Options(**options))


def query(text: str, **options: Unpack[SearchOptions]) -> Result:
    """The solutions of a query, such as `a, b: fruit; a ~ b`, best first."""
    return run_query(text, Options(**options))


def match(pattern: str, *, dialect: Literal["qat", "umiaq"] = "qat", **options: Unpack[SearchOptions]) -> Result:
    """The entries that fit a Qat or Umiaq pattern, best first."""
    from wordlathe.solver.match import match

    return match(pattern, Options(**options), dialect=dialect)


def anagram(
    letters: str,
    *,
    min_length: int | None = None,
    max_words: int | None = None,
    include: Iterable[str] = (),
    exclude: Iterable[str] = (),
    parts: Iterable[str] = (),
    **options: Unpack[SearchOptions],
) -> Result:
    """The words and phrases that use exactly these letters, most natural first. `?` is a blank."""
    from wordlathe.solver.anagram import anagram

    return anagram(
        letters,
        Options(**options),
        min_length=min_length,
        max_words=max_words,
        include=include,
        exclude=exclude,
        parts=parts,
    )


def ladder(
    start: str,
    end: str | None = None,
    *,
    steps: Iterable[Literal["change", "drop", "add"]] = (),
    rearrange: bool = False,
    words: str | None = None,
    **options: Unpack[SearchOptions],
) -> Result:
    """Word ladders, shortest first. With no end, those that go the farthest. `words` is the rungs' category."""
    from wordlathe.solver.figures import ladder_text

    chosen = Options(**options)
    return run_query(ladder_text(start, end, chosen, steps, rearrange, words), chosen)


def square(
    *rows: str,
    size: int | None = None,
    double: bool = False,
    height: int | None = None,
    row_categories: Iterable[str] = (),
    words: str | None = None,
    **options: Unpack[SearchOptions],
) -> Result:
    """Word squares and small grids that start with these rows. `?` is an open cell."""
    from wordlathe.solver.figures import square_text

    chosen = Options(**options)
    return run_query(square_text(rows, chosen, size, double, height, row_categories, words), chosen)


def discover(first: str, second: str | None = None, *, word: bool = False, **options: Unpack[SearchOptions]) -> Result:
    """Wordplay links between two categories, each with a draft puzzle. `first` is a word if alone, or with `word`."""
    from wordlathe.solver.discover import discover

    return discover(first, second, Options(**options), word=word)


def lookup(term: str, **options: Unpack[WordOptions]) -> Entry:
    """What the lexicon knows about a word or name: sounds, definitions, categories, links, anagrams and rhymes."""
    return looking_up.lookup([term], Options(**options))[0]
