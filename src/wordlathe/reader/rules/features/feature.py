"""A feature, and the form of the rules that find one. In a condition, `@` stands for the thing."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from wordlathe.reader.rules.phrasing import Match

Kind = Literal["length", "words", "starts", "ends", "view", "fixed", "shape", "property", "group", "clue", "nothing"]

EACH, TOTAL = "each", "total"


@dataclass(frozen=True, slots=True)
class Feature:
    """A `shape` only narrows a thing, and a `property` is wordplay in itself. A `group` relates several things.

    `where` is the position of the word or thing that is meant, `EACH`, `TOTAL`, or None if the text does not say.
    """

    kind: Kind
    value: str = ""
    where: int | str | None = None
    of_word: bool = False


# Marks lengths that may belong to the things of a list, one each.
IN_TURN = Feature("nothing", "in turn")
Rule = tuple[str, Callable[[Match], list[Feature]]]


def fixed(kind: Kind, *values: str) -> Callable[[Match], list[Feature]]:
    """Features whose values may quote the wording's groups, as in `syllables(@) = \\1`."""
    return lambda found: [Feature(kind, found.expand(value)) for value in values or [""]]
