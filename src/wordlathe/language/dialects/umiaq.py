"""Umiaq's own clauses: a pattern, and `A=(length:pattern)`. Y is a vowel, and `/abc` is a block in its place."""

import re
from string import ascii_lowercase

from wordlathe.errors import QueryError
from wordlathe.language.dialects.clauses import Clause, Fitted, Spelled
from wordlathe.language.pattern import RANGE, Reader, read_range
from wordlathe.language.shapes import ANY, STAR, Bag, Both, One, Shape, Stretch, Variable, chained

_SIGNS = {"@": One("aeiouy"), "#": One("bcdfghjklmnpqrstvwxz"), ".": One(ANY), "*": STAR}
_SIGNS |= {letter: One(letter) for letter in ascii_lowercase}
_QAT_ONLY = "0123456789&|!(){}<>`:"
_FORM = re.compile(r"([A-Z])\s*=\s*\(\s*(.*)\)", re.DOTALL)
_SIZE = re.compile(rf"{RANGE}\s*(:|$)")


def umiaq_clause(text: str, start: int, stop: int) -> Clause:
    if text.find("=", start, stop) < 0:
        return Spelled((_chain(text, start, stop),))
    if not (form := _FORM.fullmatch(text, start, stop)):
        raise QueryError("Write one capital, = and brackets, as in A=(3), A=(c*) or A=(3-4:c*).", text, start)
    variable, (first, end) = Variable(form[1], at=start), form.span(2)
    if not (size := _SIZE.match(text, first, end)):
        return Fitted(variable, _chain(text, first, end), start, local=True)
    stretch = Stretch(*read_range(size))
    return Fitted(variable, Both((stretch, _chain(text, size.end(), end))) if size[5] else stretch, start, local=True)


def _chain(text: str, start: int, stop: int) -> Shape:
    reader = Reader(text, start, stop, variables=True)
    parts: list[Shape] = []
    while sign := reader.peek():
        if sign in _SIGNS or "A" <= sign <= "Z":
            parts.append(_SIGNS.get(sign) or Variable(sign, at=reader.at))
            reader.at += 1
        elif sign == "/":
            parts.append(_anagram(reader))
        elif sign in _QAT_ONLY:
            reader.fail(f"'{sign}' has no meaning here in Umiaq's patterns. It has in the qat dialect.")
        elif sign == "~" and not text[reader.at + 1 : stop].lstrip()[:1].isupper():
            reader.fail("~ reverses the variable after it, as in A~A.")
        else:
            parts += reader.element()
    if not parts:
        reader.fail("A pattern is missing here. Write letters, . or *, as in c.t*.")
    return parts[0] if len(parts) == 1 else chained(parts)


def _anagram(reader: Reader) -> Bag:
    reader.at += 1
    tiles: list[Shape] = []
    while (sign := reader.peek()) and (sign in ascii_lowercase or (sign.isalpha() and not sign.isascii())):
        tiles += reader.element()
    if not tiles:
        reader.fail("The small letters to rearrange follow the /, as in /triangle.")
    return Bag(tuple(tiles))
