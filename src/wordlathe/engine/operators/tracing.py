"""Tracing an edit on a string of markers.

An edit that depends only on positions does the same to every entry of one length. So it is run once, by its plain
meaning, on markers. Each result is a *template*: for each position, which letter of the entry goes there, or which
constant.
"""

from collections.abc import Iterator
from itertools import islice

from wordlathe.folding import fold
from wordlathe.language.operations import OPERATIONS, Kind
from wordlathe.language.operations.edits import edited
from wordlathe.language.operations.places import WILDCARDS, counts, gaps, places
from wordlathe.language.tree import Call, Node, Number, Ordinal, Range, Slice, Stretch, Text, Var, walk

# A marker's code is (variant + 1) * STEP + position. Variant 0 is the entry's letter there; 1 to 26 are that letter
# shifted so far; a higher one is the code of a letter that replaces it, and that it must therefore differ from.
STEP = 256
# Tracing raises OverflowError past these.
_MOST_TEMPLATES, _MOST_MARKERS = 200_000, 64
_KEEPS_LETTERS = {"+", "reverse", "move", "swap", "insert", "double"}


def traceable(node: Node) -> bool:
    """Whether an expression edits one variable by position alone."""
    edits = any(isinstance(part, Call) and part.name != "+" for part in walk(node))
    return edits and sum(isinstance(part, Var) for part in walk(node)) == 1 and _positional(node, True)


def _positional(node: Node, may_substitute: bool) -> bool:
    """A substitution's markers carry conditions, so there may be only one, and nothing outside it may drop them."""
    match node:
        case Var():
            return True
        case Slice(value):
            return _positional(value, False)
        case Call("+", args):
            return all(_constant(arg) or _positional(arg, may_substitute) for arg in args)
        case Call("drop" | "take" | "reverse" | "move" | "swap" | "double" as name, (value, *spots)):
            return all(map(_by_position, spots)) and _positional(value, may_substitute and name in _KEEPS_LETTERS)
        case Call("insert", (value, gap, new)):
            return _by_position(gap) and _constant(new) and _positional(value, may_substitute)
        case Call("shift", (value, place, _)):
            return may_substitute and _by_position(place) and _positional(value, False)
        case Call("replace", (value, place, new)):
            singly = _by_position(place) and not any(_is_run(part) for part in walk(place))
            one_letter = _constant(new) and {len(value) for value in trace(new, "")} == {1}
            unmixed = not any(isinstance(part, Call) and part.name in ("+", "insert") for part in walk(value))
            return may_substitute and singly and one_letter and unmixed and _positional(value, False)
    return False


def _is_run(place: Node) -> bool:
    runs = ("any", "first", "last", "middle")
    return (
        isinstance(place, Stretch)
        or place == Call("all")
        or (isinstance(place, Call) and place.name in runs and bool(place.args))
    )


def _by_position(place: Node) -> bool:
    names = ("any", "first", "last", "middle", "all", "inside", "some", "list", "before", "after")
    return all(
        isinstance(part, Ordinal | Stretch | Number | Range) or (isinstance(part, Call) and part.name in names)
        for part in walk(place)
    ) and not (isinstance(place, Call) and place.name == "list" and not isinstance(place.args[0], Ordinal))


def _constant(node: Node) -> bool:
    wildcard = isinstance(node, Call) and node.name in WILDCARDS and not node.args
    return isinstance(node, Text) or (wildcard and OPERATIONS[getattr(node, "name", "")].result is Kind.LETTERS)


def _marked(symbol: str, variant: int) -> str:
    return chr((variant + 1) * STEP + ord(symbol) % STEP)


def _shifted(symbol: str, steps: int) -> str:
    if symbol.isascii():
        return chr((ord(symbol) - ord("a") + steps) % 26 + ord("a")) if symbol.isalpha() else "\0"
    return _marked(symbol, steps % 26 or 26)


def trace(node: Node, markers: str) -> list[str]:
    """Every value of the expression when its variable is the markers."""
    match node:
        case Var():
            return [markers]
        case Text(text):
            return [fold(text)]
        case Slice(value, start, stop, step, single):
            texts = trace(value, markers)
            if single:
                return [text[start or 0] for text in texts if -len(text) <= (start or 0) < len(text)]
            return [text[start:stop:step] for text in texts]
        case Call("+", (head, *rest)):
            tails = trace(Call("+", tuple(rest)), markers) if rest else [""]
            if len(heads := trace(head, markers)) * len(tails) > _MOST_TEMPLATES:
                raise OverflowError
            return [text + tail for text in heads for tail in tails]
        case Call(name, ()):
            return list(WILDCARDS[name])
    assert isinstance(node, Call)
    texts = trace(node.args[0], markers)
    if max(map(len, texts), default=0) > _MOST_MARKERS:
        raise OverflowError
    # Repeats count, since making them takes as long.
    results = list(islice((result for text in texts for result in _edits(node, text)), _MOST_TEMPLATES + 1))
    if len(results) > _MOST_TEMPLATES:
        raise OverflowError
    return list(dict.fromkeys(results))


def _edits(node: Call, text: str) -> Iterator[str]:
    name, (_, *args) = node.name, node.args
    meaning = OPERATIONS[name].meaning

    def gap(text: str) -> list[int]:
        return gaps(args[name == "move"], text, lambda _: ())

    if name == "insert":
        yield from (result for new in trace(args[1], "") for result in meaning(text, gap, new))
        return
    for place in places(args[0] if args else Call("all"), text, lambda _: ()):
        if name == "replace":
            new = trace(args[1], "")
            if len(new) ** len(place) > _MOST_TEMPLATES // len(text) ** (len(place) - 1):
                raise OverflowError
            yield from edited(text, place, lambda old: [_marked(old, ord(letter)) for letter in new])  # noqa: B023
        elif name == "shift":
            for steps in counts(args[1], 26):
                yield from edited(text, place, lambda old: ["".join(_shifted(x, steps) for x in old)])  # noqa: B023
        elif name == "swap":
            yield from (x for other in places(args[1], text, lambda _: ()) for x in meaning(text, place, other))
        else:
            yield from meaning(text, place, *[gap] * (name == "move"))
