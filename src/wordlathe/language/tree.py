"""The immutable `Query` tree that every front end produces."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from operator import is_
from typing import TypeAlias


@dataclass(frozen=True, slots=True)
class Located:
    """`at` is the node's offset in the text that it was parsed from. It plays no part in equality."""

    at: int | None = field(default=None, compare=False, repr=False, kw_only=True)


@dataclass(frozen=True, slots=True)
class Var(Located):
    name: str


@dataclass(frozen=True, slots=True)
class Text(Located):
    """A quoted text, as it was written."""

    text: str


@dataclass(frozen=True, slots=True)
class Number(Located):
    value: int


@dataclass(frozen=True, slots=True)
class Range(Located):
    """The whole numbers from `low` to `high`, both included. No `high` means no end."""

    low: int
    high: int | None


@dataclass(frozen=True, slots=True)
class Ordinal(Located):
    """A position: 1 is the first and -1 the last."""

    number: int


@dataclass(frozen=True, slots=True)
class Stretch(Located):
    """The positions from one ordinal to another, both included."""

    first: int
    last: int


@dataclass(frozen=True, slots=True)
class Pattern(Located):
    """A `/pattern/`, without its slashes."""

    text: str


@dataclass(frozen=True, slots=True)
class Category(Located):
    """A category's name or description. One length is that of the whole entry; several are those of its words."""

    name: str
    lengths: tuple[Range, ...] = ()


@dataclass(frozen=True, slots=True)
class Call(Located):
    """An operation of the table. Operators are calls too: `+`, `=`, `and`, `in`, and `list` for `[a, b]`."""

    name: str
    args: tuple["Node", ...] = ()
    # What `walk` found below it. Checking and planning go through each node a dozen times.
    _below: tuple["Node", ...] | None = field(default=None, init=False, compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class Slice(Located):
    """`value[start:stop:step]`, as in Python. With `single`, it is `value[start]`."""

    value: "Node"
    start: int | None
    stop: int | None = None
    step: int | None = None
    single: bool = False


Node: TypeAlias = Var | Text | Number | Range | Ordinal | Stretch | Pattern | Category | Call | Slice


@dataclass(frozen=True, slots=True)
class Declare(Located):
    """Variables over one domain. Those declared together take different spellings."""

    names: tuple[str, ...]
    domain: Node
    clue: str | None = None


@dataclass(frozen=True, slots=True)
class Let(Located):
    name: str
    value: Node


@dataclass(frozen=True, slots=True)
class Require(Located):
    condition: Node


@dataclass(frozen=True, slots=True)
class Prefer(Located):
    """A condition that ranks and does not filter."""

    condition: Node


@dataclass(frozen=True, slots=True)
class Extreme(Located):
    """`longest x`, or `shortest x`."""

    value: Node
    longest: bool


@dataclass(frozen=True, slots=True)
class Show(Located):
    """The terms of each result. Every different row of them is then a result: none is merged or marked as trivial."""

    names: tuple[str, ...]


Statement: TypeAlias = Declare | Let | Require | Prefer | Extreme | Show


@dataclass(frozen=True, slots=True)
class Query:
    """`source` is the text that it was parsed from, if any, so that errors can point into it."""

    statements: tuple[Statement, ...]
    source: str = field(default="", compare=False, repr=False)
    # Set by the pattern compiler, whose queries need no check, and have only letters and entries. No copy keeps it.
    vouched: bool = field(default=False, init=False, compare=False, repr=False)


def call(name: str, *args: Node) -> Call:
    return Call(name, args)


def joined(name: str, args: Sequence[Node]) -> Node:
    """`a + b + c`, `a and b and c` and the like; a single argument stands for itself."""
    return args[0] if len(args) == 1 else Call(name, tuple(args))


def children(node: Node) -> tuple[Node, ...]:
    return node.args if isinstance(node, Call) else (node.value,) if isinstance(node, Slice) else ()


def walk(node: Node) -> tuple[Node, ...]:
    """The node and all those below it, parents first."""
    if type(node) is not Call:
        return (node, *_below([node.value])) if type(node) is Slice else (node,)
    if (below := node._below) is None:
        object.__setattr__(node, "_below", below := _below([*node.args[::-1]]))
    return node, *below


def _below(waiting: list[Node]) -> tuple[Node, ...]:
    found = []
    while waiting:
        found.append(node := waiting.pop())
        if type(node) is Call:
            waiting += node.args[::-1]
        elif type(node) is Slice:
            waiting.append(node.value)
    return tuple(found)


def variables(node: Node) -> frozenset[str]:
    return frozenset([part.name for part in walk(node) if type(part) is Var])


def calls(node: Node) -> set[str]:
    """The names of the operations in a tree."""
    return {part.name for part in walk(node) if type(part) is Call}


def rewritten(node: Node, rule: Callable[[Node], Node]) -> Node:
    """The tree with a rule applied to every node, children first."""
    if isinstance(node, Call):
        args = [rewritten(arg, rule) for arg in node.args]
        node = node if all(map(is_, args, node.args)) else Call(node.name, tuple(args), at=node.at)
    elif isinstance(node, Slice):
        node = Slice(rewritten(node.value, rule), node.start, node.stop, node.step, node.single, at=node.at)
    return rule(node)


def substituted(node: Node, values: dict[str, Node]) -> Node:
    """The tree with some variables replaced."""
    return rewritten(node, lambda part: values.get(part.name, part) if isinstance(part, Var) else part)


def operands(node: Node, name: str) -> list[Node]:
    """The parts of `a + b + c` or `a and b and c`, however they are nested."""
    if type(node) is not Call or node.name != name:
        return [node]
    parts: list[Node] = []
    for arg in node.args:
        parts += operands(arg, name) if type(arg) is Call else (arg,)
    return parts
