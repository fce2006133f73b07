"""The table of operations. Each is described once: types, plain meaning, wording and an example.

A plain meaning works on single strings, and returns every value that the operation can give. The checker,
the explanations, the tests' oracle, the reference page and completion all read this table. The engine adds kernels.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum
from typing import Any, Protocol, TypeAlias, TypeVar

Span: TypeAlias = tuple[int, int]
Spans: TypeAlias = tuple[Span, ...]
_Meaning = TypeVar("_Meaning", bound=Callable[..., Any])


class Kind(Enum):
    """What an expression stands for."""

    LETTERS = "letters"
    SOUNDS = "sounds"
    NUMBER = "a number"
    TRUTH = "a condition"
    SCORE = "a ranking"
    CHAIN = "a chain"
    PLACE = "a place"
    GAP = "a gap"


class Entry(str):
    """A spelling that remembers its entry: the display form, the folded words and the last name."""

    text: str
    words: tuple[str, ...]
    hyphens: int
    surname: str
    id: int


class World(Protocol):
    """What plain meanings may ask of the lexicon. While `strict` is set, near matches do not count."""

    strict: bool

    def sounds(self, entry: Entry) -> list[str]: ...
    def voices(self, entry: Entry) -> str: ...
    def links(self, name: str, entry: Entry) -> list[Entry]: ...


@dataclass(frozen=True, slots=True)
class Parameter:
    """The types, and what a plain meaning receives for each:

    - `text`: letters or sounds, the same alphabet throughout the call; `letters`, `sounds`: just that one
    - `entry`: an `Entry`. Bare letters stand for each entry that they spell
    - `spoken`: a pronunciation. Letters stand for each of theirs
    - `place`: spans of the last `text` before it; `gap`: the function from a text to its gaps
    - `number`; `count`: a written number or range, each number in turn; `position`: an ordinal's number, 0 for `any`
    - `quote`: a quoted text as written
    """

    name: str
    type: str
    optional: bool = False
    repeats: bool = False


@dataclass(frozen=True, slots=True)
class Operation:
    """A `result` of None is the alphabet of the arguments. In `wording`, {0} is the first argument, and so on."""

    name: str
    parameters: tuple[Parameter, ...]
    result: Kind | None
    topic: str
    summary: str
    wording: str
    example: str
    meaning: Callable[..., Any]
    needs_world: bool

    @property
    def signature(self) -> str:
        shown = [f"[{p.name}]" if p.optional else f"{p.name}, ..." if p.repeats else p.name for p in self.parameters]
        if not self.name[0].isalpha() or self.name in ("means", "in", "and", "or"):
            return f" {self.name} ".join(p.name for p in self.parameters)
        return f"{self.name}({', '.join(shown)})" if shown else self.name

    @property
    def usage(self) -> str:
        return f"Write {self.signature}, as in {self.example}"

    def parameters_for(self, count: int) -> list[Parameter]:
        """The parameter of each of this many arguments."""
        return [*self.parameters[:count], *self.parameters[-1:] * (count - len(self.parameters))]


OPERATIONS: dict[str, Operation] = {}


def operation(
    signature: str, result: Kind | None, wording: str, example: str, summary: str = ""
) -> Callable[[_Meaning], _Meaning]:
    """Enter a plain meaning in the table. A signature reads `name x:text where:place? more:text*`."""
    name, *written = signature.split()
    pairs = (word.split(":") for word in written)
    parameters = tuple(Parameter(n, kind.rstrip("?*"), kind.endswith("?"), kind.endswith("*")) for n, kind in pairs)

    def enter(meaning: _Meaning) -> _Meaning:
        topic = meaning.__module__.rpartition(".")[2]
        needs_world = meaning.__code__.co_varnames[:1] == ("world",)
        about = summary or meaning.__doc__ or ""
        OPERATIONS[name] = Operation(name, parameters, result, topic, about, wording, example, meaning, needs_world)
        return meaning

    return enter


def only(condition: object, value: object) -> Iterable[Any]:
    """The value if the condition holds, and otherwise no value."""
    return [value] if condition else []
