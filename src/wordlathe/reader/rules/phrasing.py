"""Patterns over standardized text: regular expressions that may use the macros of the vocabulary."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from wordlathe.folding import fold
from wordlathe.reader.rules.vocabulary import MACROS

Match = re.Match[str]
Rewrites = Iterable[tuple[str, str]]


def _expanded(text: str) -> str:
    return re.sub(r"\{([a-z]+)\}", lambda macro: _expanded(MACROS[macro[1]]), text)


@cache
def pattern(text: str) -> re.Pattern[str]:
    """Compiled on first use, since one puzzle needs few of the patterns."""
    return re.compile(_expanded(text))


def whole(wording: str, text: str) -> Match | None:
    return pattern(wording).fullmatch(text)


def opening(wording: str, text: str) -> Match | None:
    return pattern(rf"(?:{wording})(?![\w-])").match(text)


def anywhere(wording: str) -> re.Pattern[str]:
    """The pattern that finds a wording as whole words."""
    return pattern(rf"(?<![\w'-])(?:{wording})(?![\w-])")


def within(wording: str, text: str) -> Match | None:
    return anywhere(wording).search(text)


def without(wording: str, text: str) -> str:
    return tidy(anywhere(wording).sub(" ", text))


def rewritten(rewrites: Rewrites, text: str) -> str:
    for wording, replacement in rewrites:
        text = pattern(wording).sub(replacement, text)
    return text


def tidy(text: str) -> str:
    """The text without the doubled spaces and stray commas that cutting words out leaves."""
    text = re.sub(r"\(\W*\)", " ", text)
    return re.sub(r"( ?,)+", ",", " ".join(text.split())).strip(" ,:")


def splits(wording: str, text: str) -> Iterator[tuple[str, str]]:
    """What stands before and after each occurrence of a wording."""
    for found in anywhere(wording).finditer(text):
        yield tidy(text[: found.start()]), tidy(text[found.end() :])


def numbers(text: str) -> list[int]:
    return [int(digits) for digits in re.findall(r"\d+", text)]


def literals(text: str) -> list[str]:
    """The letters and words that a text gives outright, folded."""
    return [folded for marked in re.findall(r"[‹«]([^›»]*)[›»]", text) if (folded := fold(marked))]


def position(nth: str) -> int:
    """An ordinal as a number: 1 for first, -1 for last, -2 for 2nd_last."""
    if nth in ("first", "last"):
        return 1 if nth == "first" else -1
    return numbers(nth)[0] * (-1 if nth.endswith("_last") else 1)


def positions(text: str) -> list[int]:
    return [position(found[0]) for found in anywhere("{nth}").finditer(text)]
