"""Equations with several blank letters at an end, turned round so that the blanks need not be listed.

`a = b + any(4)` has 456,976 choices for each b. `a[:-4] = b` has one for each a.
"""

from collections.abc import Callable

from wordlathe.language.tree import Call, Node, Number, Pattern, Slice, call, calls, joined, operands, variables

# Fewer blanks than this are quicker to list than every entry is to cut.
_FEWEST_BLANKS = 3


def without_blanks(condition: Node, is_entry: Callable[[Node], bool]) -> tuple[Node, Node] | None:
    """(the equation with the entries cut short, a test that what was cut off is letters), if that is quicker."""
    if not (isinstance(condition, Call) and condition.name == "=" and "any" in calls(condition)):
        return None
    for whole, other in (condition.args, condition.args[::-1]):
        words, parts = operands(whole, "+"), operands(other, "+")
        front, back = _blanks(parts[0]), _blanks(parts[-1])
        rest = parts[bool(front) : len(parts) - bool(back)]
        if front + back < _FEWEST_BLANKS or not rest or not all(map(is_entry, words)):
            continue
        # The words of a phrase can be narrowed only from one end, by what is known beforehand.
        if len(words) == 1 or not (variables(other) or (front and back)):
            letters = Pattern("[a-z]" * front + "*" + "[a-z]" * back)
            return call("=", Slice(whole, front or None, -back or None), joined("+", rest)), call("in", whole, letters)
    return None


def _blanks(node: Node) -> int:
    match node:
        case Call("any", (Number(count),)):
            return count
    return 0
