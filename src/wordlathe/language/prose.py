"""Statements, places and gaps in plain words."""

import re
from collections.abc import Sequence

from wordlathe.language import tree
from wordlathe.language.checks import is_number
from wordlathe.language.operations import OPERATIONS
from wordlathe.language.printer import ordinal, print_node, print_statement
from wordlathe.language.tree import Call, Category, Declare, Node, Number, Ordinal, Statement, Stretch, Text, call

# The table words these for a finished answer, or not at all.
WORDINGS = {
    "natural": "{all:+} should make a natural phrase",
    "len": "the length of {0}",
    "words": "the number of words in {0}",
    "syllables": "the number of syllables in {0}",
    "count": "the number of times that {0} has {1}",
    "sound": "the sound of {0}",
    "phones": "the sounds {0}",
    "one_of": "one of the letters {0}",
    "-": "{0} less {1}",
    "across": "a run of letters across the words of {0}",
    "bank": "the different letters of {0}",
    "neighbor": "{0} typed one key over",
    "without": "{0} with {1} struck out",
    "list": "one of {all:,}",
    "and": "{all:&}",
    "or": "{all:|}",
    "not": "it is not so that {0}",
}
# Steps, in the order in which they are done.
_STEPS = {
    "=": "{0} gives {1}",
    "~": "{0}, rearranged, gives {1}",
    "!=": "{0} is not {1}",
    "drop": "{0} without {1}",
    "take": "{0}, keeping only {1}",
    "insert": "{0} with {2} put in {1}",
    "replace": "{0} with {1} changed to {2}",
    "move": "{0} with {1} moved {2}",
    "means": "{0} fits the clue {1}",
    "related": "{0} is related in meaning to {1}",
    "in": "{0} matches {1}",
}
_JOINTS = {"+": " + ", "×": " × ", ",": ", ", "&": " and ", "|": " or "}


def statement_words(statement: Statement) -> str:
    match statement:
        case Declare(names, Category(name, lengths), clue):
            sizes = " + ".join(count_words(size) if size.low != size.high else str(size.low) for size in lengths)
            return ", ".join(filter(None, (f"{', '.join(names)}: {name}", sizes and f"{sizes} letters", clue)))
        case tree.Require(node):
            return _words(node)
        case tree.Prefer(node):
            return f"preferably, {_words(node)}"
        case tree.Extreme(node, longest):
            measure = node if is_number(node) else call("len", node)
            return f"{'highest' if longest else 'lowest'} first, by {_words(measure)}"
    return print_statement(statement)


def _words(node: Node) -> str:
    match node:
        case Call("word", (value, Ordinal(number))):
            return f"the {_nth(number)} word of {_words(value)}"
        case Call("=", (value, other)) if is_number(value):
            return f"{_words(value)} is {_words(other)}"
        case Call("reverse", (value, place)):
            return f"{_words(value)} with {place_words(place)} reversed"
        case Call(name, args) if args and name in OPERATIONS:
            wording = _STEPS.get(name) or WORDINGS.get(name) or OPERATIONS[name].wording
            if wording and "{value}" not in wording:
                said = [_argument(node, at) for at in range(len(args))]
                return re.sub(
                    r"\{(?:(\d)|all:(.))\}", lambda m: said[int(m[1])] if m[1] else _JOINTS[m[2]].join(said), wording
                )
        case Text(text) if " " in text:
            return f"“{text}”"
    return place_words(node) if isinstance(node, Call | Text) else print_node(node)


def _argument(node: Call, at: int) -> str:
    arg, role = node.args[at], OPERATIONS[node.name].parameters_for(len(node.args))[at].type
    if role == "gap":
        return gap_words(arg, moving=node.name == "move")
    if role in ("place", "span", "spots") and not tree.variables(arg):
        is_spoken = any(isinstance(part, Call) and part.name == "sound" for part in tree.walk(node.args[0]))
        return place_words(arg, "sound" if is_spoken else "letter")
    return _words(arg)


def place_words(node: Node, unit: str = "letter") -> str:
    """A place as someone would say it. `unit` is `letter` or `sound`."""
    match node:
        case Ordinal(number):
            return f"its {_nth(number)} {unit}"
        case Stretch(first, last):
            return f"its {_nth(first)} to {_nth(last)} {unit}s"
        case Call("first" | "last" | "middle" as name, args):
            return f"its {name} {_how_many(args, unit)}"
        case Call("any" | "any_sound", args):
            return f"any {_how_many(args, unit)}" + (" in a row" if args else "")
        case Call("some", (Number(count),)):
            return f"any {count} {unit}s"
        case Call("list", items) if numbers := [item.number for item in items if isinstance(item, Ordinal)]:
            return f"its {' and '.join(map(_nth, numbers))} {unit}s"
        case Call("every", (inner,)):
            return f"every {_spot(inner)}"
        case Call("nth", (Ordinal(number), inner)):
            return f"its {_nth(number)} {_spot(inner)}"
        case Call("syllable", (Ordinal(number),)):
            return f"its {_nth(number)} syllable"
        case Call("vowel" | "consonant" | "vowel_sound" | "consonant_sound"):
            return f"a {_spot(node)}"
        case Call("onset"):
            return "its opening consonants"
        case Call("all"):
            return f"all its {unit}s"
    return _spot(node)


def gap_words(node: Node, moving: bool = False) -> str:
    """A gap as the spot at which something is put in, or to which it is moved."""
    at, within = ("to", "to") if moving else ("at", "in")
    match node:
        case Ordinal(1 | -1 as number):
            return f"{at} the {'start' if number == 1 else 'end'}"
        case Ordinal(number):
            return f"{within} {_nth(number)} place"
        case Call("middle"):
            return f"{within} the middle"
        case Call("inside"):
            return "somewhere inside"
        case Call("before" | "after" as side, (place,)):
            return f"{side} {place_words(place)}"
    return "anywhere" if node == call("any") else print_node(node)


def count_words(node: Node) -> str:
    return re.sub(r"\.\.$", " or more", print_node(node)).replace("..", " to ")


def _nth(number: int) -> str:
    return ordinal(number).replace("_", "-to-")


def _how_many(args: Sequence[Node], unit: str) -> str:
    return f"{count_words(args[0])} {unit}s" if args and args[0] != Number(1) else unit


def _spot(node: Node) -> str:
    return node.text.upper() if isinstance(node, Text) else print_node(node).replace("_", " ")
