"""The controls that stand in a sentence, and the values that each kind of them offers and accepts."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from wordlathe.errors import InputError
from wordlathe.language.printer import print_node
from wordlathe.language.prose import count_words
from wordlathe.language.tree import Node, Number, Ordinal, Range, Statement, Text, call

# Gives the whole statement, with one node in the place of another.
Put: TypeAlias = Callable[[Node], Statement]
# A value, its words, and the heading that it stands under.
Option: TypeAlias = tuple[str, str, str]
# The face of a choice that only offers other ways to fill the blank beside it.
ARROW = "▾"


@dataclass(frozen=True, slots=True)
class Control:
    """A `choice` has `options`, and shows `blank` in place of their words if that is set. Any other kind is typed.

    `variable` is the thing that a choice now stands for.
    """

    kind: str
    label: str
    value: str
    apply: Callable[[str], Statement]
    options: tuple[Option, ...] = ()
    blank: str = ""
    variable: str = ""


ANY, FIRST, LAST = call("any"), Ordinal(1), Ordinal(-1)
# The positions that the usual puzzles name. The editor can say any other.
_ORDINALS = [Ordinal(number) for number in (1, *range(2, 10), -3, -2, -1)]
_RUNS = [call(name, Number(size)) for name in ("first", "last", "middle", "any") for size in (2, 3, 4, 5)]
_SPOKEN = [call("vowel"), call("consonant"), call("onset"), *(call("syllable", Ordinal(at)) for at in (1, 2, -1))]
SPANS: Sequence[Node] = (ANY, *_ORDINALS, call("middle"), *_RUNS, *_SPOKEN)
EVERY_TYPED = call("every", Text(""))
_SEVERAL = [call("some", Number(2)), call("some", Number(3)), call("list", FIRST, LAST), call("every", call("vowel"))]
PLACES: Sequence[Node] = (*SPANS, call("all"), *_SEVERAL, EVERY_TYPED)
WORDS: Sequence[Node] = (*_ORDINALS[:5], LAST, ANY)
_HEARD_IN = (
    "AA father AE cat AH cut AO law AW cow AY bite EH bed ER bird EY day IH bit IY see OW go OY boy UH book UW too "
    "B bay CH chew D do DH this F fee G go HH he JH joy K key L lie M me N no NG sing P pie R ray S see SH she T tea "
    "TH thin V vow W we Y yes Z zoo ZH measure"
)
_SOUNDS = {name: f"the {name} of “{word}”" for name, word in re.findall(r"([A-Z]+) (\w+)", _HEARD_IN)}
GAPS: Sequence[Node] = (ANY, *_ORDINALS, call("middle"), call("inside"))


def choice(label: str, current: Node, offered: Sequence[Node], words: Callable[[Node], str], put: Put) -> Control:
    """A choice among nodes, which always include the present one."""
    nodes = {print_node(node): node for node in (offered if current in offered else [current, *offered])}
    options = tuple((value, words(node), "") for value, node in nodes.items())
    return Control("choice", label, print_node(current), lambda value: put(nodes[value]), options)


def named_choice(label: str, current: str, words: Mapping[str, str], apply: Callable[[str], Statement]) -> Control:
    return Control("choice", label, current, apply, tuple((name, text, "") for name, text in words.items()))


def letters_control(node: Node, put: Put) -> Control:
    """Given letters, where nothing typed means any one letter."""
    value = node.text if isinstance(node, Text) else ""
    empty, blank = (node, "type letters") if node == Text("") else (ANY, "any letter")
    return Control("text", "Letters", value, lambda text: put(Text(text) if text else empty), blank=blank)


def number_control(node: Number, put: Put) -> Control:
    def apply(text: str) -> Statement:
        if not re.fullmatch(r"-?[0-9]{1,9}", text):
            raise InputError("Type a whole number, such as 5.")
        return put(Number(int(text)))

    return Control("number", "Number", str(node.value), apply)


def count_control(node: Number | Range, put: Put) -> Control:
    """A number, or a range of them."""

    def apply(text: str) -> Statement:
        if not (found := re.fullmatch(r"(-?[0-9]{1,9})(?: to (-?[0-9]{1,9})| (or more))?", text)):
            raise InputError("Type a whole number, such as 5, or a range, such as 1 to 25.")
        low = int(found[1])
        return put(Range(low, int(found[2])) if found[2] else Range(low, None) if found[3] else Number(low))

    return Control("number", "Number", count_words(node), apply)


def sound_control(arpabet: str, apply: Callable[[str], Statement]) -> Control:
    return named_choice("Sound", arpabet, {arpabet: f"the sounds {arpabet}"} | _SOUNDS, apply)


def lengths_text(lengths: Sequence[Range]) -> str:
    def one(size: Range) -> str:
        return str(size.low) + ("" if size.high == size.low else "+" if size.high is None else f"-{size.high}")

    return ", ".join(map(one, lengths))


def lengths_from(text: str) -> tuple[Range, ...]:
    """The lengths that `5`, `5-7`, `5+` or `4, 9` state. Nothing, or `any`, states none."""
    if text.lower() in ("", "any"):
        return ()
    lengths = []
    for part in re.split(r"[,\s]+", re.sub(r"\s*(-|–|\.\.|to)\s*", "-", text)):
        if not (found := re.fullmatch(r"([0-9]{1,3})(?:-([0-9]{1,3})|([+-]))?", part)):
            raise InputError("Type a length as 5, 5-7 or 5+, or the lengths of several words as 4, 9.")
        lengths.append(Range(int(found[1]), None if found[3] else int(found[2] or found[1])))
    return tuple(lengths)
