"""Qat's own clauses: a pattern, `left=pattern`, and `left=(pattern)`, which prints nothing."""

from wordlathe.errors import QueryError
from wordlathe.language.dialects.clauses import Clause, Fitted, Spelled
from wordlathe.language.pattern import Reader
from wordlathe.language.shapes import Variable, within


def qat_clause(text: str, start: int, stop: int) -> Clause:
    if (equals := text.find("=", start, stop)) < 0:
        return Spelled((Reader(text, start, stop, variables=True).whole(),))
    left = Reader(text, start, equals, variables=True).whole()
    if not any(isinstance(part, Variable) for part in within(left)):
        raise QueryError("The left of = needs a variable, which is a capital, as in A=(3:c*).", text, start)
    right = Reader(text, equals + 1, stop, variables=True).whole()
    return Fitted(left, right, start) if _is_bracketed(text[equals + 1 : stop].strip()) else Spelled((left, right))


def _is_bracketed(text: str) -> bool:
    """Whether one pair of brackets holds it all, unlike `(a|b)(c|d)`."""
    depth = 0
    for character in text[:-1]:
        depth += (character == "(") - (character == ")")
        if not depth:
            return False
    return depth > 0
