"""What a condition on a row of words implies for single words: mostly the first and the last.

If `a + b` starts with HOT, then a is H or HO, or starts with HOT. Knowing that spares the search every pair of words.
"""

from collections.abc import Iterator
from itertools import takewhile

from wordlathe.engine.problem import Condition, Problem
from wordlathe.folding import fold
from wordlathe.language.pattern import parse_pattern
from wordlathe.language.shapes import ANY, STAR, Bag, Both, Chain, Digit, Either, One, Shape, backward
from wordlathe.language.tree import Call, Node, Pattern, Slice, Text, Var, call, operands, variables

# This many letters leave few enough words, and each one more is another alternative to match.
_MOST_LETTERS = 6


def edge_conditions(problem: Problem) -> Iterator[Condition]:
    """Patterns that the words of a sum must match. They follow from the conditions, and so change no result."""
    for condition in problem.conditions:
        for whole, shape in _shapes(condition.node):
            for word, own in _implied(operands(whole, "+"), shape):
                if isinstance(word, Var) and problem.variables[word.name].domain:
                    yield Condition(call("in", word, Pattern(str(own))), condition.label, frozenset([word.name]))
        for node in _around_known(condition.node):
            if len(names := variables(node)) == 1 and problem.variables[min(names)].domain:
                # Under two `not`s it adds nothing to the score.
                yield Condition(call("not", call("not", node)), condition.label, names)


def _around_known(condition: Node) -> list[Node]:
    """If words are something known and a few more letters, those at both ends overlap what is known."""
    match condition:
        case Call("=", (Slice(Call("+") as whole, start, stop, None, False), known)) if not variables(known):
            words = operands(whole, "+")
            if start is None and (stop or 0) < 0:
                near, far, word, other = "starts", "ends", words[0], words[-1]
            elif stop is None and (start or 0) > 0:
                near, far, word, other = "ends", "starts", words[-1], words[0]
            else:
                return []
            return [
                call("or", call(near, word, known), call(near, known, word)),
                call(far, known, Slice(other, start, stop)),
            ]
    return []


def _implied(words: list[Node], shape: Shape) -> Iterator[tuple[Node, Shape]]:
    """(a word, a shape that it has if all the words together have this one)."""
    if len(words) < 2:
        return
    if opening := _opening(shape):
        yield words[0], opening
    if closing := _opening(backward(shape)):
        yield words[-1], backward(closing)
    for bag in shape.parts if isinstance(shape, Both) else [shape]:
        if isinstance(bag, Bag) and not bag.more and all(isinstance(tile, One) for tile in bag.parts):
            yield from ((word, Both((Chain((STAR,)), Bag(bag.parts, spare=True)))) for word in words)


def _shapes(condition: Node) -> Iterator[tuple[Node, Shape]]:
    """(an expression, a shape that the condition makes it match)."""
    match condition:
        case Call("in", (whole, Pattern(text))):
            yield whole, parse_pattern(text)
        case Call("starts", (whole, Text(text))) | Call("=", (Slice(whole, None | 0, _, None), Text(text))):
            yield whole, Chain((*map(One, fold(text)), STAR))
        case Call("ends", (whole, Text(text))) | Call("=", (Slice(whole, _, None, None, False), Text(text))):
            yield whole, Chain((STAR, *map(One, fold(text))))
        case Call("=", (Slice(whole, -1, single=True), Text(text))):
            yield whole, Chain((STAR, *map(One, fold(text))))


def _opening(shape: Shape) -> Shape | None:
    """A shape that every beginning of a match has, if one would rule anything out."""
    if isinstance(shape, Both):
        return next(filter(None, map(_opening, shape.parts)), None)
    if isinstance(shape, Either):
        each = list(map(_opening, shape.parts))
        return Either(tuple(filter(None, each))) if all(each) else None
    singles = takewhile(
        lambda part: isinstance(part, One | Digit), shape.parts if isinstance(shape, Chain) else [shape]
    )
    letters = [part if isinstance(part, One) else One(ANY) for part in singles][:_MOST_LETTERS]
    if all(letter.symbols == ANY for letter in letters):
        return None
    return Either((*(Chain(tuple(letters[:size])) for size in range(1, len(letters))), Chain((*letters, STAR))))
