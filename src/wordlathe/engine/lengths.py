"""Infers how long each variable can be, which cuts its domain to a slice before anything is read."""

from typing import TypeAlias

from wordlathe.engine.domains import free_limits
from wordlathe.engine.problem import Label, Problem, Variable
from wordlathe.folding import fold
from wordlathe.language.checks import FREE_DOMAINS, is_number
from wordlathe.language.operations.edits import SUBSTITUTIONS
from wordlathe.language.operations.places import WILDCARDS
from wordlathe.language.pattern import parse_pattern
from wordlathe.language.tree import Call, Category, Node, Number, Ordinal, Pattern, Range, Slice, Stretch, Text, Var

Bounds: TypeAlias = tuple[int, int]
Variables: TypeAlias = dict[str, Variable]

_ENDLESS = 10**15
_KEEPS_LENGTH = {"len", "reverse", "move", "swap", "shift", "sorted", "phone", "reverse_words", *SUBSTITUTIONS}
_SHORTENS = {"word", "first_name", "last_name", "initials", "vowels", "consonants", "bank", "across", "take", "rime"}
_ROUNDS = 8


def bounds(node: Node, variables: Variables) -> Bounds:
    """The least and the most that a number, or a string's length, can be."""
    # The commonest nodes come before the `match`, whose every case costs as much as a call.
    if type(node) is Var:
        return (variable := variables[node.name]).shortest, variable.longest
    if type(node) is Text:
        return (size := len(fold(node.text))), size
    if type(node) is Number:
        return node.value, node.value
    if type(node) is Call and node.name in _KEEPS_LENGTH:
        return bounds(node.args[0], variables)
    if type(node) is Call and node.name in ("+", "down"):
        lows, highs = _each_bounds(node.args, variables)
        return sum(lows), sum(highs)
    match node:
        case Slice(single=True):
            return 1, 1
        case Slice(value, start, stop, step):
            low, high = bounds(value, variables)
            reach = 2 * (abs(start or 0) + abs(stop or 0))  # Beyond this, a slice only grows with its string.
            sizes = [len(range(size)[start:stop:step]) for size in (*range(low, min(high, reach, 999) + 1), low, high)]
            return (min(sizes), max(sizes)) if reach <= 999 else (0, high)
        case Call("list", args) if args:
            lows, highs = _each_bounds(args, variables)
            return min(lows), max(highs)
        case Call("take", (value, place)):
            low, high = _covered(place, variables)
            return low, min(high, bounds(value, variables)[1])
        case Call(name) if name in WILDCARDS or name == "one_of":
            return _covered(node, variables)
        case Call(name, (value, *_)) if name in _SHORTENS:
            return 0, bounds(value, variables)[1]
        case Call(_, (value, *_)) if change := _change(node, variables):
            low, high = bounds(value, variables)
            return low + change[0] if is_number(node) else max(0, low + change[0]), high + change[1]
    return -_ENDLESS * is_number(node), _ENDLESS


def _each_bounds(nodes: tuple[Node, ...], variables: Variables) -> tuple[list[int], list[int]]:
    lows, highs = [], []
    for node in nodes:
        node = node.args[0] if type(node) is Call and node.name in _KEEPS_LENGTH else node
        if type(node) is Var:
            low, high = (variable := variables[node.name]).shortest, variable.longest
        else:
            low, high = bounds(node, variables)
        lows.append(low)
        highs.append(high)
    return lows, highs


def _covered(place: Node, variables: Variables) -> Bounds:
    """How many symbols a place covers."""
    match place:
        case Ordinal():
            return 1, 1
        case Stretch(first, last):
            return (last - first + 1, last - first + 1) if first * last > 0 else (1, _ENDLESS)
        case Call("list", (Ordinal(), *rest)):
            return len(rest) + 1, len(rest) + 1
        case Call("any" | "first" | "last" | "middle", (Number(size),)):
            return size, size
        case Call("any" | "first" | "last" | "middle", (Range(low, high),)):
            return low, _ENDLESS if high is None else high
        case Call(name) if name in (*WILDCARDS, "middle", "one_of"):
            return 1, 1
        case Call("some", (Number(count), *rest)):
            low, high = _covered(rest[0], variables) if rest else (1, 1)
            return count * low, count * high
        case Call("nth" | "every" as name, (*_, inner)):
            low, high = _covered(inner, variables)
            return low, high if name == "nth" else _ENDLESS
        case Call("all" | "onset" | "syllable"):
            return 0, _ENDLESS
    return bounds(place, variables)


def _change(node: Node, variables: Variables) -> Bounds | None:
    """How much longer an operation's result is than its first argument."""
    match node:
        case Call("merge"):
            return -1, -1
        case Call("insert", (_, _, new)):
            return bounds(new, variables)
        case Call("double", (_, place)):
            return _covered(place, variables)
        case Call("drop" | "without" | "-" as name, (_, part)):
            low, high = _covered(part, variables) if name == "drop" else bounds(part, variables)
            return -high, -low
        case Call("replace", (_, place, new)):
            (low, high), added = _covered(place, variables), bounds(new, variables)
            if isinstance(place, Call) and place.name in ("every", "some", "list"):
                one_by_one = place.name == "list" or _covered(place.args[-1], variables) == (1, 1)
                ordinals = place.name != "list" or isinstance(place.args[0], Ordinal)
                return (0, 0) if added == (1, 1) and one_by_one and ordinals else None
            return added[0] - high, added[1] - low
    return None


class _Inference:
    def __init__(self, variables: Variables) -> None:
        self.variables = variables
        self.changed: set[str] = set()
        self.label: Label = ""

    def narrow(self, node: Node, low: int, high: int) -> None:
        """Take in that the node's length, or value, lies within these bounds."""
        while type(node) is Call and node.name in _KEEPS_LENGTH:
            node = node.args[0]
        if type(node) is Var:
            variable = self.variables[node.name]
            if variable.shortest <= variable.longest and (low > variable.shortest or high < variable.longest):
                variable.shortest, variable.longest = max(low, variable.shortest), min(high, variable.longest)
                variable.limited_by = self.label
                self.changed.add(node.name)
        elif type(node) is Call and node.name == "+":
            lows, highs = _each_bounds(node.args, self.variables)
            least, most = sum(lows), sum(highs)
            for arg, own_low, own_high in zip(node.args, lows, highs, strict=True):
                if low > most - (own_high - own_low) or high < least + (own_high - own_low):
                    self.narrow(arg, low - (most - own_high), high - (least - own_low))
        elif type(node) is Call or type(node) is Slice:
            self._narrow_edited(node, low, high)

    def _narrow_edited(self, node: Node, low: int, high: int) -> None:
        match node:
            case Slice(value, start, stop, None | 1, False) if (start or 0) >= 0 > (-1 if stop is None else stop):
                lost = (start or 0) - (stop or 0)
                self.narrow(value, low + lost if low > 0 else 0, high + lost)
            case Slice(value):
                self.narrow(value, low, _ENDLESS)
            case Call(name, (value, *_)) if name in _SHORTENS:
                self.narrow(value, low, _ENDLESS)
            case Call(_, (value, *_)) if change := _change(node, self.variables):
                self.narrow(value, low - change[1], high - change[0])

    def learn(self, condition: Node) -> None:
        if type(condition) is not Call:
            return
        name, args = condition.name, condition.args
        if name in ("=", "~"):
            self.narrow(args[0], *bounds(args[1], self.variables))
            if type(args[1]) is not Number:
                self.narrow(args[1], *bounds(args[0], self.variables))
        elif name in ("<", "<=", ">", ">=") and is_number(args[0]):
            small, large = args if "<" in name else args[::-1]
            self.at_most(small, large, int("=" not in name))
        elif name in ("contains", "starts", "ends"):
            self.at_most(args[1], args[0], 0)
        elif name in ("fits", "subsequence"):
            self.at_most(args[0], args[1], 0)
        elif name == "in" and isinstance(args[1], Pattern):
            low, high = parse_pattern(args[1].text).lengths
            self.narrow(args[0], low, _ENDLESS if high is None else high)
        elif name == "in" and isinstance(args[1], Category) and args[1].name in FREE_DOMAINS:
            self.narrow(args[0], *free_limits(args[1]))

    def at_most(self, small: Node, large: Node, margin: int) -> None:
        self.narrow(small, -_ENDLESS, bounds(large, self.variables)[1] - margin)
        self.narrow(large, bounds(small, self.variables)[0] + margin, _ENDLESS)


def infer_lengths(problem: Problem) -> None:
    """Narrow the variables' lengths, and drop the conditions that only state one variable's."""
    inference = _Inference(problem.variables)
    conditions = problem.conditions
    # The conditions whose variables have changed since they were last gone through.
    stale = [True] * len(conditions)
    for _ in range(_ROUNDS):
        for at, condition in enumerate(conditions):
            if stale[at]:
                stale[at], inference.changed, inference.label = False, set(), condition.label
                inference.learn(condition.node)
                for other, each in enumerate(conditions if inference.changed else ()):
                    # One pass takes from a pattern's sum nearly all that it has to give.
                    if not inference.changed.isdisjoint(each.variables) and not (problem.plain and other == at):
                        stale[other] = True
        if not any(stale):
            break
    problem.conditions = [condition for condition in problem.conditions if not _states_length(condition.node)]


def _states_length(condition: Node) -> bool:
    if type(condition) is Call and Number in map(type, condition.args):
        match condition:
            case Call("=" | "<" | "<=" | ">" | ">=", (Call("len", (Var(),)), _) | (_, Call("len", (Var(),)))):
                return True
    return False
