"""Rewrites that leave fewer forms for the planner and the evaluators to know. Each is a rule for `tree.rewritten`."""

from collections.abc import Callable
from itertools import combinations

from wordlathe.language.checks import Checker
from wordlathe.language.operations import OPERATIONS, Kind
from wordlathe.language.tree import (
    Call,
    Node,
    Number,
    Ordinal,
    Slice,
    Text,
    Var,
    call,
    calls,
    joined,
    operands,
    rewritten,
)

NOTHING = Call("list")
# A condition that only the engine writes.
STRESS_UNMOVED = "stress unmoved"
_SPOKEN = {name for name, op in OPERATIONS.items() if op.parameters and op.parameters[0].type == "spoken"}


def with_sounds(node: Node, kinds: dict[str, Kind]) -> Node:
    """`rhymes(a, b)` to `rhymes(sound(a), sound(b))`, so that only `sound` turns letters into sounds."""

    def rule(node: Node) -> Node:
        if not (isinstance(node, Call) and node.name in _SPOKEN and node.args):
            return node
        args = [arg if Checker(kinds).kind(arg) is Kind.SOUNDS else call("sound", arg) for arg in node.args]
        return args[0] if node.name == "sound" else call(node.name, *args)

    return rewritten(node, rule)


def is_spoken(node: Node) -> bool:
    """Whether any letters in it are said aloud. If none are, the rules about sounds have nothing to do."""
    return not _SPOKEN.isdisjoint(calls(node))


def word_by_word(node: Node) -> Node:
    """`sound(a + b)` to `sound(a) + sound(b)`."""
    match node:
        case Call("sound", (Call("+") as phrase,)):
            return call("+", *(call("sound", part) for part in operands(phrase, "+")))
    return node


def as_tested(condition: Node) -> Node:
    """A condition as the engine tests it. `no_rhyme` gets no provisos: it is about sound alone."""
    if not _SPOKEN.isdisjoint(names := calls(condition)):
        return rewritten(rewritten(condition, _with_provisos), expanded)
    return rewritten(condition, expanded) if "!=" in names else condition


def _with_provisos(node: Node) -> Node:
    """What holds only of whole entries: a rhyme is not the same last word, and homophones keep their stress."""
    match node:
        case Call("rhymes" | "near_rhymes", sides):
            ends = filter(None, (_entry_said(operands(side, "+")[-1]) for side in sides))
            words = [call("word", end, Ordinal(-1)) for end in ends]
            return joined("and", [node, *(Call("!=", pair) for pair in combinations(words, 2))])
        case Call("=" | "homophones", sides) if all(map(_entry_said, sides)):
            return call("and", node, Call(STRESS_UNMOVED, sides))
    return node


def _entry_said(sounds: Node) -> Node | None:
    match sounds:
        case Call("sound", (Var() | Text() as entry,)):
            return entry
    return None


def expanded(node: Node) -> Node:
    """`a != b` and `no_rhyme(a, b, c)` in terms of `not`."""
    match node:
        case Call("!=", args):
            return call("not", Call("=", args))
        case Call("no_rhyme", args):
            return joined("and", [call("not", Call("rhymes", pair)) for pair in combinations(args, 2)])
    return node


def word_in_turn(condition: Node, sizes: dict[str, int]) -> Node:
    """`word(p, any) = x` to an `or` over the words of a composed phrase, so that each can be looked up."""
    match condition:
        case Call("=" | "~" as sign, sides):
            for side, other in (sides, sides[::-1]):
                match side:
                    case Call("word", (Var(name) as phrase, Call("any"))) if name in sizes:
                        words = (call("word", phrase, Ordinal(n + 1)) for n in range(sizes[name]))
                        return joined("or", [call(sign, word, other) for word in words])
    return condition


def with_words(node: Node, phrases: dict[str, tuple[str, ...]]) -> Node:
    """With each composed phrase's variable replaced by the variables of its words."""
    return rewritten(rewritten(node, _structure(phrases)), lambda part: _spelled_out(part, phrases))


def _spelled_out(node: Node, phrases: dict[str, tuple[str, ...]]) -> Node:
    return joined("+", list(map(Var, phrases[node.name]))) if isinstance(node, Var) and node.name in phrases else node


def _structure(phrases: dict[str, tuple[str, ...]]) -> Callable[[Node], Node]:
    def rule(node: Node) -> Node:
        if not (
            isinstance(node, Call) and node.args and isinstance(node.args[0], Var) and node.args[0].name in phrases
        ):
            return node
        words: list[Node] = [Var(name) for name in phrases[node.args[0].name]]
        match node.name:
            case "words":
                return Number(len(words))
            case "initials":
                return joined("+", [Slice(word, 0, single=True) for word in words])
            case "reverse_words":
                return joined("+", words[::-1])
            case "first_name" | "last_name":
                return words[-(node.name == "last_name")] if len(words) > 1 else NOTHING
            case "word":
                number = getattr(node.args[1], "number", 0)
                chosen = [words[number - (number > 0)]] if 0 < abs(number) <= len(words) else []
                return joined("list", chosen if number else words)
        return node

    return rule
