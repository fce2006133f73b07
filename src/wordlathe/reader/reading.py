"""What the reader makes of a puzzle. Weights are natural logs: 0 is sure, and -1 is about one tier of fame."""

from dataclasses import dataclass
from typing import Literal

from wordlathe.language.parser import parse
from wordlathe.language.tree import Query


@dataclass(frozen=True, slots=True)
class Domain:
    """One way to take a thing: `text` follows the colon of a declaration, and `clue` follows `means`."""

    text: str
    clue: str | None = None
    weight: float = 0.0


@dataclass(frozen=True, slots=True)
class Thing:
    """Something that the puzzle names. "Two birds" is one thing with two variables.

    The domains come best first, and already hold the lengths and known letters. `conditions` are the statements
    that concern this thing alone. A `literal` is given in the text, and has neither variables nor domains.
    """

    variables: tuple[str, ...]
    description: str
    role: Literal["given", "result"]
    domains: tuple[Domain, ...] = ()
    conditions: tuple[str, ...] = ()
    lengths: tuple[int, ...] = ()
    people: bool = False
    literal: str | None = None


@dataclass(frozen=True, slots=True)
class Reading:
    """A query that runs as it stands, with a line of plain words for each of its things and steps."""

    query: str
    weight: float = 0.0
    summary: tuple[str, ...] = ()
    ignored: tuple[str, ...] = ()
    loosened: tuple[str, ...] = ()

    def tree(self) -> Query:
        return parse(self.query)


@dataclass(frozen=True, slots=True)
class Cues:
    """The kinds of step that the text mentions, by the names of their operations, and the letters that it names."""

    steps: frozenset[str] = frozenset()
    letters: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Understanding:
    """`understood` is false if the text is not wordplay that a search can answer.

    It may be true with no readings, when the things were understood and the step between them was not. `text` is the
    puzzle without its credits and closing words, and `starter` is a query to begin editing from.
    """

    understood: bool
    text: str = ""
    things: tuple[Thing, ...] = ()
    readings: tuple[Reading, ...] = ()
    ignored: tuple[str, ...] = ()
    cues: Cues = Cues()
    starter: str = ""
