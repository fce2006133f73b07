"""Reads Qat's pattern syntax. Without variables, it is the `/pattern/` of the query language."""

import re
from collections.abc import Callable
from string import ascii_lowercase, ascii_uppercase, digits
from typing import NoReturn

from wordlathe.errors import QueryError
from wordlathe.folding import fold, plain, printable
from wordlathe.language.limits import MAX_DEPTH
from wordlathe.language.shapes import (
    ANY,
    CLASSES,
    ENTRY,
    STAR,
    Bag,
    Both,
    Digit,
    Either,
    Listed,
    Misprint,
    Not,
    One,
    Shape,
    Stretch,
    Variable,
    backward,
    chained,
    within,
)

QATEGORIES = {"thes": "thes", "mthes": "thes", "cat": "cat", "wikicat": "cat"}
QATEGORIES |= {prefix + name: name for name in ("def", "hyper", "hypo") for prefix in ("", "wn")}
# Matching a bag tries every subset of its kinds of class, and every place for each of its blocks.
MAX_BAG_CLASSES = 8
MAX_BAG_BLOCKS = 6
RANGE = r"(?:(\d{1,9})\s*(-\s*(\d{1,9})?)?|-\s*(\d{1,9}))"
_LENGTH_PREFIX = re.compile(rf"\s*{RANGE}\s*:")
_MISPRINT_PREFIX = re.compile(r"\s*(\?)?\s*`")
_SIMPLE: dict[str, Shape] = {letter: One(letter) for letter in ascii_lowercase} | {"?": One(ANY)}
_SIMPLE |= {sign: One(symbols) for sign, symbols in CLASSES.items()} | {digit: Digit(digit) for digit in digits}
_SIMPLE |= {"*": STAR, ">": Listed(ENTRY), "<": Listed(ENTRY, backward=True)}
_ADVICE = {
    ":": "A length comes first, as in 7:c*, 5-7:c* or 9-:c*.",
    "`": "A misprint comes first, after any length, as in `bonge.",
    "!": "It comes before a whole pattern, as in c*&!*t.",
    "=": "A clause has at most one, as in AB=c*.",
    "-": "Leave out punctuation, and write . for any letter.",
    "_": "Write . for any letter.",
}
_REMEMBERED = 256
_shapes: dict[str, Shape] = {}


def parse_pattern(text: str) -> Shape:
    """A pattern in which capitals are letters. Raises `QueryError`."""
    return _shapes.get(text) or _remembered(text, Reader(text, 0, len(text)).whole())


def pattern_text(shape: Shape) -> str:
    """The text of a shape that has no variables. `parse_pattern` need not read it back."""
    _remembered(text := str(shape), shape)
    return text


def _remembered(text: str, shape: Shape) -> Shape:
    if len(_shapes) >= _REMEMBERED:
        _shapes.clear()
    _shapes[text] = shape
    return shape


def read_range(found: "re.Match[str]", first: int = 1) -> tuple[int, int | None]:
    """The bounds of a `RANGE` whose groups start at this number. A missing low end is 1."""
    low, dash, high, only_high = found.group(first, first + 1, first + 2, first + 3)
    least, most = (int(low), int(high) if high else None if dash else int(low)) if low else (1, int(only_high))
    if most is not None and most < least:
        raise QueryError(f"This range runs backward. Write {most}-{least}.", found.string, found.start())
    return least, most


class Reader:
    """Reads `source[start:stop]`, so that errors point into the whole text. Spaces have no meaning."""

    def __init__(self, source: str, start: int, stop: int, variables: bool = False) -> None:
        self.source, self.at, self.stop, self.variables = source, start, stop, variables
        self.depth = 0

    def fail(self, problem: str, at: int | None = None) -> NoReturn:
        raise QueryError(problem, self.source, self.at if at is None else at)

    def peek(self) -> str:
        """The next character that is not a space, or nothing at the end."""
        while self.at < self.stop and self.source[self.at].isspace():
            self.at += 1
        return self.source[self.at] if self.at < self.stop else ""

    def takes(self, sign: str) -> bool:
        found = self.peek() == sign
        self.at += found
        return found

    def whole(self) -> Shape:
        shape = self.full()
        if sign := self.peek():
            self.fail("This bracket closes nothing." if sign == ")" else "A pattern has only one /; use & for more.")
        return shape

    def full(self) -> Shape:
        """A compound pattern, with its length and misprint prefixes."""
        self.depth += 1
        if self.depth > MAX_DEPTH:
            self.fail(f"The pattern is nested too deeply; the limit is {MAX_DEPTH}.")
        if sized := _LENGTH_PREFIX.match(self.source, self.at, self.stop):
            self.at = sized.end()
        if misprinted := _MISPRINT_PREFIX.match(self.source, self.at, self.stop):
            self.at = misprinted.end()
        shape = self._joined("|", Either, lambda: self._joined("&", Both, self._negated))
        shape = Misprint(shape, bool(misprinted[1])) if misprinted else shape
        self.depth -= 1
        return Both((Stretch(*read_range(sized)), shape)) if sized else shape

    def _joined(self, sign: str, kind: type[Both | Either], read: Callable[[], Shape]) -> Shape:
        parts = [read()]
        while self.takes(sign):
            parts.append(read())
        return parts[0] if len(parts) == 1 else kind(tuple(parts))

    def _negated(self) -> Shape:
        negated = False
        while self.takes("!"):
            negated = not negated
        return Not(self._simple()) if negated else self._simple()

    def _simple(self) -> Shape:
        parts = self._elements()
        if not self.takes("/"):
            if not parts:
                self.fail("A pattern is missing here. Write letters, . or *, as in c.t*.")
            return parts[0] if len(parts) == 1 and not isinstance(parts[0], Digit) else chained(parts)
        start, tiles = self.at, self._elements()
        if not tiles:
            self.fail("The letters to rearrange follow the /, as in /triangle.")
        more = any(tile is STAR for tile in tiles)
        bag = Bag(tuple(tile for tile in tiles if tile is not STAR), more, spare=bool(parts) and not more)
        self._check_bag(bag, start)
        return Both((chained(parts), bag)) if parts else bag

    def _check_bag(self, bag: Bag, start: int) -> None:
        blocks = [part for part in bag.parts if not isinstance(part, One | Variable)]
        if any(isinstance(block, Digit) for block in blocks):
            self.fail("A digit cannot follow a /. Write [2] for the character 2, or join patterns with &.", start)
        if len(blocks) > MAX_BAG_BLOCKS:
            self.fail(f"This anagram has too many subpatterns; the limit is {MAX_BAG_BLOCKS}.", start)
        if len({part.symbols for part in bag.parts if isinstance(part, One) and part.symbols[1:]}) > MAX_BAG_CLASSES:
            self.fail(f"This anagram has too many different classes; the limit is {MAX_BAG_CLASSES}.", start)

    def _elements(self) -> list[Shape]:
        parts: list[Shape] = []
        while self.peek() not in "&|)/":
            parts += self.element()
        return parts

    def element(self) -> list[Shape]:
        """The next element. An accented letter can fold to several, or to none."""
        start, flipped = self.at, False
        while (sign := self.peek()) == "~":
            self.at, flipped = self.at + 1, not flipped
        if sign in "&|)/":
            self.fail("~ reverses the element after it, as in A~A.", start)
        self.at += 1
        parts = [_SIMPLE[sign]] if sign in _SIMPLE else self._compound(sign, self.at - 1)
        return [backward(part) for part in reversed(parts)] if flipped else parts

    def _compound(self, sign: str, start: int) -> list[Shape]:
        if self.variables and sign in ascii_uppercase:
            return [Variable(sign, at=start)]
        if sign == "[":
            return [One(self._class(start))]
        if sign == "{":
            return [self._qategory(start)]
        if sign == "(":
            inner = self.full()
            if not self.takes(")"):
                self.fail("This bracket is not closed.", start)
            return [inner]
        if not fold(sign) and not "\u0300" <= sign <= "\u036f":
            advice = _ADVICE.get(sign, "Use letters, . * @ # or [abc].")
            self.fail(f"'{printable(sign)}' has no meaning here. {advice}", start)
        return [One(letter) for letter in fold(sign)]

    def _class(self, start: int) -> str:
        if (end := self.source.find("]", start, self.stop)) < 0:
            self.fail("This class is not closed. Write it as in [abc] or [a-e].", start)
        body, self.at = "".join(plain(self.source[start + 1 : end]).split()), end + 1
        negated = body[:1] in ("!", "^")
        listed, body = "", body[negated:]
        while body:
            first, last, body = (
                (body[0], body[2], body[3:]) if body[1:2] == "-" and body[2:] else (*body[0] * 2, body[1:])
            )
            if first not in ANY or last not in ANY or first.isalpha() != last.isalpha():
                self.fail("A class holds letters and whole ranges, as in [abc], [a-e] or [!xyz].", start)
            if first > last:
                self.fail(f"This range runs backward. Write [{last}-{first}].", start)
            listed += ANY[ANY.index(first) : ANY.index(last) + 1]
        symbols = "".join([x for x in (ascii_lowercase if negated else ANY) if (x in listed) != negated])
        if not listed or not symbols:
            self.fail("This class holds no letter. Write it as in [abc] or [!xyz].", start)
        return symbols

    def _qategory(self, start: int) -> Shape:
        colon, end = self.source.find(":", start, self.stop), self.source.find("}", start, self.stop)
        if not start < colon < end:
            self.fail("Write a qategory as in {hypo:color}.", start)
        name, argument = self.source[start + 1 : colon].strip().lower(), " ".join(self.source[colon + 1 : end].split())
        if name not in QATEGORIES:
            self.fail("The qategories are thes, cat, def, hyper and hypo, as in {hypo:color}.", start + 1)
        if QATEGORIES[name] != "cat" or not is_description(argument):
            inner = Reader(self.source, colon + 1, end).whole()
            if QATEGORIES[name] == "cat" and any(isinstance(part, Listed) for part in within(inner)):
                self.fail("Name a category, as in {cat:fruit}, or give a simple pattern for its name.", colon + 1)
        self.at = end + 1
        return Listed(QATEGORIES[name], argument)


def is_description(argument: str) -> bool:
    """Whether the argument of `cat` is plain words, and so not a pattern for the names of categories."""
    return bool(argument) and all(character.isalnum() or character in " '-_" for character in argument)
