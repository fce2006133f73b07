"""The tree of a pattern: what each part matches, how long it can be, and how it is written."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from string import ascii_lowercase, digits
from typing import TypeAlias

ANY = ascii_lowercase + digits
CLASSES = {".": ANY, "@": "aeiou", "#": "bcdfghjklmnpqrstvwxyz"}
ENTRY = "entry"
_SHORTEST_EMBEDDED = 2
_SIGNS = {symbols: sign for sign, symbols in CLASSES.items()}

Lengths: TypeAlias = tuple[int, int | None]
# Whether some letters, read forward, are among those that a `Listed` names.
Knows: TypeAlias = Callable[["Listed", str], bool]


class Shape:
    """A pattern, or a part of one. `str` writes it in Qat's syntax."""

    __slots__ = ()

    @property
    def lengths(self) -> Lengths:
        """The fewest and the most letters that it matches. None is no limit."""
        return 1, None

    def matches(self, spelling: str, knows: Knows = lambda listed, spelling: False) -> bool:
        """The plain meaning, by backtracking."""
        return _matches(self, spelling, knows)

    def __str__(self) -> str:
        return _written(self, 0)


@dataclass(frozen=True, slots=True)
class One(Shape):
    """One of these symbols."""

    symbols: str

    @property
    def lengths(self) -> Lengths:
        return 1, 1


@dataclass(frozen=True, slots=True)
class Digit(Shape):
    """One letter. Within a chain, equal digits take equal letters, and unequal digits unequal ones."""

    digit: str

    @property
    def lengths(self) -> Lengths:
        return 1, 1


@dataclass(frozen=True, slots=True)
class Stretch(Shape):
    """Any letters, so many of them."""

    low: int = 0
    high: int | None = None

    @property
    def lengths(self) -> Lengths:
        return self.low, self.high


@dataclass(frozen=True, slots=True)
class Variable(Shape):
    """A capital of a dialect. It becomes a variable of the query, so no `/pattern/` holds one."""

    name: str
    backward: bool = False
    at: int = field(default=0, compare=False)


@dataclass(frozen=True, slots=True)
class Listed(Shape):
    """Letters that the lexicon must vouch for: any entry, or the members of a qategory."""

    source: str
    argument: str = ""
    backward: bool = False

    @property
    def lengths(self) -> Lengths:
        return _SHORTEST_EMBEDDED if self.source == ENTRY else 1, None


@dataclass(frozen=True, slots=True)
class Chain(Shape):
    """The parts, one after another."""

    parts: tuple[Shape, ...]

    @property
    def lengths(self) -> Lengths:
        return total_lengths(self.parts)


@dataclass(frozen=True, slots=True)
class Both(Shape):
    parts: tuple[Shape, ...]

    @property
    def lengths(self) -> Lengths:
        each = [part.lengths for part in self.parts]
        return max(low for low, _ in each), min((high for _, high in each if high is not None), default=None)


@dataclass(frozen=True, slots=True)
class Either(Shape):
    parts: tuple[Shape, ...]

    @property
    def lengths(self) -> Lengths:
        each = [part.lengths for part in self.parts]
        highs = [high for _, high in each if high is not None]
        return min(low for low, _ in each), max(highs) if len(highs) == len(each) else None


@dataclass(frozen=True, slots=True)
class Not(Shape):
    inner: Shape

    @property
    def lengths(self) -> Lengths:
        return 0, None


@dataclass(frozen=True, slots=True)
class Bag(Shape):
    """The parts in any order. With `more`, other letters may come between; with `spare`, parts may be left over."""

    parts: tuple[Shape, ...]
    more: bool = False
    spare: bool = False

    @property
    def lengths(self) -> Lengths:
        low, high = total_lengths(self.parts)
        return 0 if self.spare else low, None if self.more else high


@dataclass(frozen=True, slots=True)
class Misprint(Shape):
    """One letter away from a match. Only if it is `optional` does a match itself count."""

    inner: Shape
    optional: bool = False

    @property
    def lengths(self) -> Lengths:
        return self.inner.lengths


STAR = Stretch()


def total_lengths(parts: tuple[Shape, ...]) -> Lengths:
    least, most, endless = 0, 0, False
    for part in parts:
        low, high = (1, 1) if type(part) is One else part.lengths
        least, most, endless = least + low, most + (high or 0), endless or high is None
    return least, None if endless else most


def chained(parts: list[Shape]) -> Chain:
    """The parts as one flat chain, in which no `*` follows another."""
    flat: list[Shape] = []
    for part in parts:
        for piece in part.parts if isinstance(part, Chain) else (part,):
            if piece is not STAR or not flat or flat[-1] is not STAR:
                flat.append(piece)
    return Chain(tuple(flat))


def backward(shape: Shape) -> Shape:
    """The shape that matches the same letters read from the end."""
    match shape:
        case Variable() | Listed():
            return replace(shape, backward=not shape.backward)
        case Chain(parts):
            return Chain(tuple(map(backward, reversed(parts))))
        case Both() | Either() | Bag():
            return replace(shape, parts=tuple(map(backward, shape.parts)))
        case Not() | Misprint():
            return replace(shape, inner=backward(shape.inner))
    return shape


def within(shape: Shape) -> list[Shape]:
    """The shape and all its parts, at any depth."""
    found = [shape]
    for part in (shape.inner,) if isinstance(shape, (Not, Misprint)) else getattr(shape, "parts", ()):
        found += (part,) if isinstance(part, (One, Variable, Stretch)) else within(part)
    return found


def _matches(shape: Shape, text: str, knows: Knows) -> bool:
    low, high = shape.lengths
    if len(text) < low or (high is not None and len(text) > high):
        return False
    match shape:
        case One(symbols):
            return text in symbols
        case Listed():
            return knows(shape, text[::-1] if shape.backward else text)
        case Chain(parts):
            return _in_turn(parts, text, {}, knows)
        case Both(parts) | Either(parts):
            return (all if isinstance(shape, Both) else any)(_matches(part, text, knows) for part in parts)
        case Not(inner):
            return not _matches(inner, text, knows)
        case Bag():
            return _in_any_order(shape, text, knows)
        case Misprint(inner, optional):
            near = (text[:at] + symbol + text[at + 1 :] for at in range(len(text)) for symbol in ANY)
            return optional if _matches(inner, text, knows) else any(_matches(inner, each, knows) for each in near)
    return True


def _in_turn(parts: tuple[Shape, ...], text: str, taken: dict[str, str], knows: Knows) -> bool:
    if not parts:
        return not text
    if isinstance(part := parts[0], Digit):
        agrees = all((digit == part.digit) == (letter == text[:1]) for digit, letter in taken.items())
        return bool(text) and agrees and _in_turn(parts[1:], text[1:], taken | {part.digit: text[0]}, knows)
    cuts = range(len(text) + 1)
    return any(_matches(part, text[:at], knows) and _in_turn(parts[1:], text[at:], taken, knows) for at in cuts)


def _in_any_order(bag: Bag, text: str, knows: Knows) -> bool:
    if (not text and bag.spare) or not bag.parts:
        return bag.more or not text
    for index, part in enumerate(bag.parts):
        rest = replace(bag, parts=bag.parts[:index] + bag.parts[index + 1 :])
        cuts = range(len(text) + 1) if part not in bag.parts[:index] else ()
        if any(_matches(part, text[:at], knows) and _matches(rest, text[at:], knows) for at in cuts):
            return True
    return bag.more and bool(text) and _matches(bag, text[1:], knows)


def _written(shape: Shape, tightness: int) -> str:
    """The shape's text, in brackets unless it binds at least this tightly."""
    if type(shape) is One:
        symbols = shape.symbols
        return symbols if len(symbols) == 1 and symbols.isalpha() else _SIGNS.get(symbols) or f"[{symbols}]"
    text, binding = _text_and_binding(shape)
    return text if binding >= tightness else f"({text})"


def _text_and_binding(shape: Shape) -> tuple[str, int]:
    match shape:
        case Chain(parts):
            return "".join([_written(part, 6) for part in parts]), 5
        case Stretch(low, high):
            return ("*", 6) if shape == STAR else (f"{_range(low, high)}:*", 0)
        case Digit(name) | Variable(name):
            return "~" * getattr(shape, "backward", False) + name, 6
        case Listed(source, argument, flipped):
            return "><"[flipped] if source == ENTRY else f"{'~' * flipped}{{{source}:{argument}}}", 6
        case Bag(parts, more):
            return "/" + "".join([_written(part, 6) for part in parts]) + "*" * more, 4
        case Both((outline, Bag(spare=True) as bag)):
            return _written(outline, 5) + _written(bag, 4), 4
        case Both((Stretch(low, high), inner)):
            return f"{_range(low, high)}:{_written(inner, 0 if isinstance(inner, Misprint) else 1)}", 0
        case Both(parts):
            return "&".join([_written(part, 3) for part in parts]), 2
        case Either(parts):
            return "|".join([_written(part, 2) for part in parts]), 1
        case Not(inner):
            return "!" + _written(inner, 4), 3
    assert isinstance(shape, Misprint)
    return "?" * shape.optional + "`" + _written(shape.inner, 1), 0


def _range(low: int, high: int | None) -> str:
    return str(low) if low == high else f"{low}-{'' if high is None else high}"
