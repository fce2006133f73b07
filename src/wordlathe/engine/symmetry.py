"""Variables that can change places give each solution once, by being kept in order."""

from collections import Counter
from collections.abc import Hashable
from itertools import combinations

from wordlathe.engine.evaluate import IN_ORDER
from wordlathe.engine.problem import Condition, Problem
from wordlathe.engine.rewrites import STRESS_UNMOVED
from wordlathe.language.tree import Call, Node, Slice, Var, call, operands

_ANY_ORDER = {"=", "~", "and", "or", "different", "rhymes", "homophones", "related", "synonyms", "antonyms"}
_ANY_ORDER |= {"near_rhymes", STRESS_UNMOVED}


def break_symmetries(problem: Problem) -> None:
    """Add an order between each two neighbouring variables that the problem cannot tell apart."""
    if problem.every_row:
        return
    alike = [
        (a, b)
        for (a, one), (b, other) in combinations(problem.variables.items(), 2)
        if one.domain is not None
        and (one.domain, one.shortest, one.longest) == (other.domain, other.shortest, other.longest)
    ]
    # What a node is for is part of its shape: `longest a` does not mirror `shortest b`, nor a preference a condition.
    nodes = [condition.node for condition in problem.conditions + problem.relations] + list[Node](problem.rankings)
    nodes += [call("prefer", node) for node in problem.preferences]
    nodes += [call("longest" if extreme.longest else "shortest", extreme.value) for extreme in problem.extremes]
    original = Counter(_shape(node, {}) for node in nodes) if alike else None
    earlier: set[str] = set()
    later: set[str] = set()
    for a, b in alike:
        if a not in earlier and b not in later and Counter(_shape(n, {a: b, b: a}) for n in nodes) == original:
            earlier.add(a)
            later.add(b)
            order = call(IN_ORDER, Var(a), Var(b))
            problem.conditions.append(Condition(order, f"{a} and {b} in one order only", frozenset((a, b))))


def _shape(node: Node, renamed: dict[str, str]) -> Hashable:
    """The node with variables renamed, in a form that ignores order where order does not matter."""
    match node:
        case Var(name):
            return renamed.get(name, name)
        case Slice(value, start, stop, step, single):
            return _shape(value, renamed), start, stop, step, single
        case Call("~", sides):
            return "~", _bag([_bag([_shape(part, renamed) for part in operands(side, "+")]) for side in sides])
        case Call(name, args):
            shapes = [_shape(arg, renamed) for arg in args]
            return name, _bag(shapes) if name in _ANY_ORDER else tuple(shapes)
    return node


def _bag(shapes: list[Hashable]) -> Hashable:
    return frozenset(Counter(shapes).items())
