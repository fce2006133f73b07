"""The clauses of a pattern, and the two kinds that both dialects write alike: lengths and inequalities."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from wordlathe.errors import QueryError
from wordlathe.language.pattern import RANGE, read_range
from wordlathe.language.shapes import STAR, Shape

_LENGTH = re.compile(rf"\|([A-Z\s]+)\|\s*(?:=\s*{RANGE}|(<=|>=|!=|<|>)\s*(\d{{1,9}}))")
# After = it would be Umiaq's range of lengths, as in A=(3-4).
_ENUMERATED = re.compile(r"(?<![=\s])\s*\(\s*\d{1,3}(\s*[,-]\s*\d{1,3})+\s*\)(\s*:)?")
_APART = re.compile(r"!\s*=\s*[A-Z](\s*([<>]\s*)?[A-Z])*")


@dataclass(slots=True)
class Spelled:
    """An entry that has all these shapes. It is one of a row's terms. `enumeration` is the lengths of its words."""

    shapes: tuple[Shape, ...]
    enumeration: tuple[int, ...] = ()


@dataclass(slots=True)
class Fitted:
    """Letters that need not be an entry, and that fit `right`. With `local`, the variables on the right are its own."""

    left: Shape
    right: Shape
    at: int
    local: bool = False


@dataclass(slots=True)
class Length:
    """Bounds on the total length of some variables. With `outside`, the total is anything but `low`."""

    names: str
    low: int | None
    high: int | None
    at: int
    outside: bool = False


@dataclass(slots=True)
class Apart:
    """Variables that all differ. `ascending` holds the pairs that are also in order: by length, then alphabetically."""

    names: str
    ascending: list[tuple[str, str]]
    at: int


Clause: TypeAlias = Spelled | Fitted | Length | Apart


def read_clauses(text: str, read_own: Callable[[str, int, int], Clause]) -> list[Clause]:
    """The clauses between semicolons. `read_own` reads those of one dialect from a span of the text."""
    clauses: list[Clause] = []
    offset = 0
    for written in text.split(";"):
        body = written.strip()
        start, offset = offset + written.index(body), offset + len(written) + 1
        if body.startswith("|"):
            clauses.append(_length(text, start, start + len(body)))
        elif body.startswith("!") and body[1:].lstrip().startswith("="):
            clauses.append(_apart(text, start, start + len(body)))
        elif "(" in body:
            clauses.append(_enumerated(text, start, start + len(body), read_own))
        elif body:
            clauses.append(read_own(text, start, start + len(body)))
    return clauses


def _enumerated(text: str, start: int, stop: int, read_own: Callable[[str, int, int], Clause]) -> Clause:
    """A dialect's own clause, with any enumeration such as (4,3) before or after it."""
    if not (found := _ENUMERATED.search(text[:stop], len(text[:start].rstrip()))):
        return read_own(text, start, stop)
    before, after = text[start : found.start()].rstrip(), text[found.end() : stop].lstrip()
    span = (start, start + len(before)) if before else (stop - len(after), stop)
    clause = read_own(text, *span) if before or after else Spelled((STAR,))
    if (before and after) or not isinstance(clause, Spelled):
        raise QueryError(
            "An enumeration stands before or after an entry's pattern, as in c* (4,3).", text, found.start()
        )
    return Spelled(clause.shapes, tuple(map(int, re.findall(r"\d+", found[0]))))


def _length(text: str, start: int, stop: int) -> Length:
    if not (found := _LENGTH.fullmatch(text, start, stop)) or not (names := "".join(found[1].split())):
        raise QueryError("Write a length with capitals, as in |A|=3, |A|=2-4, |A|>=2 or |AB|=7.", text, start)
    if not (sign := found[6]):
        low, high = read_range(found, 2)
        return Length(names, low if found[2] else None, high, start)
    number = int(found[7])
    if sign == "!=":
        return Length(names, number, number, start, outside=True)
    if sign[0] == "<":
        return Length(names, None, number - (sign == "<"), start)
    return Length(names, number + (sign == ">"), None, start)


def _apart(text: str, start: int, stop: int) -> Apart:
    if not _APART.fullmatch(text, start, stop):
        raise QueryError("Write the variables that differ as in !=ABC, or in order as in !=A<B<C.", text, start)
    body = "".join(text[start:stop].split())[2:]
    ascending = [
        (body[at - 1], body[at + 1]) if sign == "<" else (body[at + 1], body[at - 1])
        for at, sign in enumerate(body)
        if sign in "<>"
    ]
    return Apart("".join(dict.fromkeys(filter(str.isalpha, body))), ascending, start)
