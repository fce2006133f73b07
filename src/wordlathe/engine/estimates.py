"""Rough sizes and costs of expressions. They only choose between plans, so a factor of three matters little."""

from math import comb, prod

from wordlathe.engine.evaluate import has_many_choices
from wordlathe.engine.lengths import Variables, bounds
from wordlathe.language.checks import is_number
from wordlathe.language.operations.meanings import LINKS
from wordlathe.language.operations.places import MAX_BLANKS, WILDCARDS, counts, symbol_class
from wordlathe.language.tree import Call, Node, Number, Ordinal, Slice, Stretch, Var, children, operands, walk

# Seconds for each row, measured on entries of ordinary length.
ROW = 25e-9  # Copying a row of the table.
VALUE = 70e-9  # One operation on one value.
TEMPLATE = 8e-9  # One key from a template.
PROBE = 40e-9
INDEX = 200e-9
PAIR = 2e-9  # Testing whether one entry's letters fit in another's.
MEANING = 3e-6
_SLOW_OPERATIONS = {"sound": 3, "sorted": 2, "bank": 4, "-": 5, "~": 3, "fits": 3, "rhymes": 6, "rime": 3, "in": 2}
_SLOW_OPERATIONS |= {"near_rhymes": 15, "stress unmoved": 5}
# The usual lengths of what operations give, and how many values they give.
_LENGTHS = {"word": 5, "first_name": 5, "last_name": 6, "initials": 2, "rime": 2.5, "vowels": 2, "consonants": 4}
_LENGTHS |= {"stress": 1, "silent": 1, "spelling": 1, "bank": 5, "sound": 6} | dict.fromkeys([*LINKS, "fact"], 4)
_FANS = {"sound": 1.2, "synonym": 8, "form": 3, "inflection": 3, "fact": 2, "across": 20, "without": 0.2, "-": 0.2}
_USUAL_LENGTH = 9
_LETTER_WILDCARDS = (Call("any"), Call("vowel"), Call("consonant"))
# Two strings of n letters from real entries are equal about once in 9^n times, but never more rarely than this.
_RAREST = 2e6


def usual_length(node: Node, variables: Variables) -> float:
    low, high = bounds(node, variables)
    usual: float = _USUAL_LENGTH
    if isinstance(node, Call) and node.name == "+":
        usual = sum(usual_length(arg, variables) for arg in node.args)
    elif isinstance(node, Call) and node.name in _LENGTHS:
        usual = _LENGTHS[node.name]
    elif isinstance(node, Slice) and node.step is None and (node.start or 0) >= 0 > (node.stop or -1):
        usual = usual_length(node.value, variables) - (node.start or 0) + (node.stop or 0)
    elif isinstance(node, Call) and node.name == "take" and getattr(node.args[1], "name", "") == "any":
        usual = (low + usual_length(node.args[0], variables)) / 2
    elif isinstance(node, Slice) or (isinstance(node, Call) and node.name == "take"):
        usual = 4
    return max(low, min(usual, high))


def fan(node: Node, variables: Variables) -> float:
    """About how many values an expression has in each row."""
    if not isinstance(node, Call):
        return prod(fan(child, variables) for child in children(node))
    name, args = node.name, node.args
    if name in WILDCARDS:
        return sum(len(WILDCARDS[name]) ** size for size in counts(args[0] if args else Number(1), MAX_BLANKS))
    if name == "list":
        return sum(fan(arg, variables) for arg in args)
    if name == "in" or not args:
        return fan(args[0], variables) if args else 1
    total = fan(args[0], variables) * _FANS.get(name, 1)
    length = usual_length(args[0], variables)
    match node:
        case Call("replace", (_, place, new)):
            many = isinstance(place, Call) and place.name in ("some", "list")
            spots = getattr(children(place)[0], "value", len(children(place))) if many else 1
            return float(total * _choices(place, length, variables) * fan(new, variables) ** spots)
        case Call("insert", (_, gap, new)):
            return total * _choices(gap, length + 1, variables) * fan(new, variables)
        case Call("shift", (_, place, steps)):
            return total * _choices(place, length, variables) * len(counts(steps, 26))
        case Call("drop" | "take" | "move" | "swap" | "reverse" | "double" | "flip" | "mirror" | "turn" | "neighbor"):
            return total * prod(_choices(place, length, variables) for place in args[1:])
        case Call("one_of"):
            return total * length
        case Call("trade", (_, one, other, two)):
            return total * fan(other, variables) * _choices(one, length, variables) * _choices(two, length, variables)
    return total if name == "count" else total * prod(fan(arg, variables) for arg in args[1:])


def _choices(place: Node, length: float, variables: Variables) -> float:
    if symbol_class(place) is not None or getattr(place, "name", "") == "one_of":
        return length / 2
    match place:
        case Call("any" | "inside", args):
            return sum(length - size + 1 for size in counts(args[0] if args else Number(1), int(length))) or 1
        case Call("first" | "last" | "middle", (sizes,)):
            return len(counts(sizes, int(length))) or 1
        case Call("some", (Number(count), *rest)):
            return comb(round(_choices(rest[0], length, variables) if rest else length), count) or 0.2
        case Call("before" | "after", (inner,)):
            return _choices(inner, length, variables)
        case Ordinal() | Stretch() | Call("all" | "onset" | "middle" | "every" | "nth" | "list" | "syllable"):
            return 1
    return 0.6 * fan(place, variables) / 8 ** (usual_length(place, variables) - 1)


def seconds(node: Node, variables: Variables) -> float:
    """The cost of an expression's values in one row."""
    if isinstance(node, Call) and node.name == "=" and any(map(has_many_choices, node.args)):
        return sum(seconds(operands(side, "+")[0], variables) for side in node.args) * 2
    if isinstance(node, Call) and node.name == "=" and node.args[1] in _LETTER_WILDCARDS:
        return seconds(node.args[0], variables)
    calls = sum(_SLOW_OPERATIONS.get(getattr(part, "name", ""), 1) for part in walk(node) if children(part))
    return max(1.0, fan(node, variables)) * VALUE * (0.4 + calls)


def chance_equal(a: Node, b: Node, variables: Variables, bag: bool) -> float:
    """The chance that one value of each is the same."""
    length = min(usual_length(a, variables), usual_length(b, variables), 10)
    return float(1 / min((6 if bag else 9) ** length, _RAREST / (3 if bag else 1)))


def matches(known: Node, target: Node, candidates: float, variables: Variables, bag: bool) -> float:
    """How many of a target's candidates one known value finds."""
    found = candidates * chance_equal(known, target, variables, bag)
    # A fact is asked for because it leads into the other category, where a few dozen values are the usual range.
    if isinstance(known, Call) and known.name in (*LINKS, "fact"):
        found = max(found, 0.7)
    elif isinstance(target, Call) and target.name in (*LINKS, "fact"):
        found = max(found, min(candidates / 100, 30))
    # Few entries share a spelling, though many may share an ending or a rhyme.
    return min(found, 3 if bag else 1) if isinstance(target, Var) and variables[target.name].domain else found


def share_kept(condition: Node, variables: Variables) -> float:
    """The share of rows that pass a condition."""
    match condition:
        case Call("=" | "~" | "homophones" as name, (a, b)) if not is_number(a):
            return min(1.0, fan(condition, variables) * chance_equal(a, b, variables, name == "~"))
        case Call("not", (Call("not", _),)):
            return 0.015
        case Call("not" | "different" | "stress unmoved"):
            return 0.9
        case Call("in order" | "<" | "<=" | ">" | ">=" | "or" | "isogram") | Call("=", (Call("words"), _)):
            return 0.5
        case Call("=" | "in" | "starts" | "ends"):
            return 0.1
        case Call("contains", (_, part)):
            return float(4 / 10 ** min(4, max(1, usual_length(part, variables))))
    return 0.01
