"""Places and gaps

A **place** says where an edit acts. It is one of those below, a position (`first`, `3rd`, `2nd_last`, `last`), a
stretch (`3rd..5th`), several positions at once (`[2nd, 4th]`), or any expression, which means each spot where its
value occurs. A **gap** says where something goes: a position that it will then have, `middle`, `any`, or one below.
"""

from collections.abc import Callable, Iterable
from itertools import combinations, pairwise, product
from string import ascii_lowercase
from typing import TypeAlias

from wordlathe import phonemes
from wordlathe.folding import fold
from wordlathe.language.operations.logic import bare
from wordlathe.language.operations.table import Kind, Span, Spans, only, operation
from wordlathe.language.tree import Call, Node, Number, Ordinal, Range, Stretch, Text

Values: TypeAlias = Callable[[Node], Iterable[str]]

VOWEL_SOUNDS = "".join(symbol for symbol in phonemes.NAME_OF if phonemes.stress(symbol))
CONSONANT_SOUNDS = "".join(symbol for symbol in phonemes.NAME_OF if not phonemes.stress(symbol))
VOWELS = "aeiou" + VOWEL_SOUNDS
CONSONANTS = "bcdfghjklmnpqrstvwxyz" + CONSONANT_SOUNDS
SYLLABIC = VOWELS + "y"
_STRESSED = "".join(symbol for symbol in VOWEL_SOUNDS if phonemes.stress(symbol) == "1")
# The keywords that also stand for one symbol, and the symbols that each may be.
WILDCARDS = {
    "any": ascii_lowercase,
    "vowel": "aeiou",
    "consonant": "bcdfghjklmnpqrstvwxyz",
    "any_sound": CONSONANT_SOUNDS + _STRESSED,
    "vowel_sound": _STRESSED,
    "consonant_sound": CONSONANT_SOUNDS,
}
MAX_BLANKS = 4


def counts(node: Node, most: int) -> range:
    """The numbers, up to `most`, that a written number or range stands for."""
    if isinstance(node, Number):
        return range(node.value, min(node.value, most) + 1)
    assert isinstance(node, Range)
    return range(node.low, (most if node.high is None else min(node.high, most)) + 1)


def symbol_class(node: Node) -> str | None:
    """The symbols that a place such as `vowel` accepts, if it is one of that sort."""
    match node:
        case Call("vowel" | "vowel_sound"):
            return VOWELS
        case Call("consonant" | "consonant_sound"):
            return CONSONANTS
        case Call("one_of", (Text(text),)):
            return fold(text)
    return None


def offset(number: int, length: int) -> int:
    """An ordinal as an index from 0."""
    return number - 1 if number > 0 else length + number


def places(node: Node, text: str, values: Values) -> Iterable[Spans]:
    """Each choice that a place offers, as the spans that it covers, left to right."""
    match node:
        case Call("every", (inner,)):
            chosen: list[Span] = []
            for span in spans(inner, text, values):
                if span[0] >= (chosen[-1][1] if chosen else 0):
                    chosen.append(span)
            return only(chosen, tuple(chosen))
        case Call("some", (Number(count), *rest)):
            return filter(apart, combinations(spans(rest[0] if rest else Call("any"), text, values), count))
        case Call("list", (Ordinal(), *_)):
            each = product(*(spans(item, text, values) for item in node.args))
            return filter(apart, (tuple(sorted(choice)) for choice in each))
    return [(span,) for span in spans(node, text, values)]


def apart(choice: Spans) -> bool:
    return all(left[1] <= right[0] for left, right in pairwise(choice))


def spans(node: Node, text: str, values: Values) -> list[Span]:
    """The single spans that a place names, in order."""
    size = len(text)
    return sorted({(start, stop) for start, stop in _spans(node, text, values) if 0 <= start <= stop <= size})


def _spans(node: Node, text: str, values: Values) -> Iterable[Span]:
    size = len(text)
    if (symbols := symbol_class(node)) is not None:
        return [(at, at + 1) for at in range(size) if text[at] in symbols]
    match node:
        case Ordinal(number):
            return [(offset(number, size), offset(number, size) + 1)]
        case Stretch(first, last):
            return only(offset(first, size) <= offset(last, size), (offset(first, size), offset(last, size) + 1))
        case Call("all"):
            return [(0, size)]
        case Call("onset"):
            return [(0, size - len(text.lstrip(CONSONANTS)))]
        case Call("any" | "any_sound" | "first" | "last" | "middle" as name, args):
            return [span for n in counts(args[0] if args else Number(1), size) for span in _runs(name, n, size)]
        case Call("nth", (Ordinal(number), inner)):
            found = spans(inner, text, values)
            return found[offset(number, len(found)) :][:1] if abs(number) <= len(found) else []
        case Call("syllable", (Ordinal(number),)):
            return _syllable(text, number)
    pieces = {bare(value) for value in values(node) if value}
    return [(at, at + len(piece)) for piece in pieces for at in range(size) if bare(text).startswith(piece, at)]


def _runs(name: str, length: int, size: int) -> Iterable[Span]:
    spare = size - length
    starts = {"first": [0], "last": [spare], "middle": only(spare % 2 == 0, spare // 2)}.get(name, range(spare + 1))
    return [(start, start + length) for start in starts]


def _syllable(text: str, number: int) -> Iterable[Span]:
    """A syllable may begin and end anywhere among the consonants that part it from its neighbours."""
    cores: list[Span] = []
    for at, symbol in enumerate(text):
        if symbol in SYLLABIC:
            continues = symbol.isascii() and cores and cores[-1][1] == at
            cores.append((cores.pop()[0] if continues else at, at + 1))
    if abs(number) > len(cores):
        return []
    index = offset(number, len(cores))
    starts = range(cores[index - 1][1], cores[index][0] + 1) if index else [0]
    stops = range(cores[index][1], cores[index + 1][0] + 1) if index + 1 < len(cores) else [len(text)]
    return product(starts, stops)


def gaps(node: Node, text: str, values: Values) -> list[int]:
    """The offsets at which a gap lets something go in."""
    size = len(text)
    match node:
        case Ordinal(number):
            return list(only(0 <= offset(number, size + 1) <= size, offset(number, size + 1)))
        case Call("middle"):
            return list(only(size % 2 == 0, size // 2))
        case Call("inside"):
            return list(range(1, size))
        case Call("before" | "after" as side, (place,)):
            return [span[side == "after"] for span in spans(place, text, values)]
    return list(range(size + 1))


def _wildcard(name: str, kind: Kind, example: str, summary: str) -> None:
    operation(name, kind, "{value}", example, summary)(lambda: WILDCARDS[name])


@operation("any n:count?", Kind.LETTERS, "{value}", 'drop("planet", any(2)) = "plan"')
def _any(length: int = 1) -> Iterable[str]:
    """Any one position, or any run of n. As a value: any letter, or any n letters (at most 4)."""
    return map("".join, product(ascii_lowercase, repeat=length))


@operation("one_of x:text", None, "{value}", 'count("syzygy", one_of(vowels("facetious") + "y")) = 3')
def _one_of(text: str) -> Iterable[str]:
    """Any one of the letters, or sounds, of x, as a place or as a value."""
    return sorted(set(text))


_wildcard(
    "vowel", Kind.LETTERS, 'replace("cat", vowel, vowel) = "cot"', "A, E, I, O or U. As a place, also a vowel sound."
)
_wildcard("consonant", Kind.LETTERS, 'consonant + "at" = "bat"', "Any other letter, Y included; or such a sound.")
_wildcard("any_sound", Kind.SOUNDS, 'any_sound + sound("eight") = sound("late")', "Any phoneme.")
_wildcard("vowel_sound", Kind.SOUNDS, 'replace(sound("cat"), vowel, vowel_sound) = sound("kite")', "Any vowel phoneme.")
_wildcard("consonant_sound", Kind.SOUNDS, 'sound("tea") + consonant_sound = sound("team")', "Any other phoneme.")

for _signature, _kind, _example, _summary in [
    ("first n:count", Kind.PLACE, 'drop("planet", first(2)) = "anet"', "The first n."),
    ("last n:count", Kind.PLACE, 'move("earth", last(1..2), first) = "heart"', "The last n."),
    ("middle n:count?", Kind.PLACE, 'drop("beast", middle) = "best"', "The exact middle one, or the middle n."),
    ("all", Kind.PLACE, 'shift("hal", all, 1) = "ibm"', "The whole."),
    ("onset", Kind.PLACE, 'drop("string", onset) = "ing"', "The opening consonants, if any."),
    (
        "syllable n:position",
        Kind.PLACE,
        'take(sound("window"), syllable(last)) = sound("dough")',
        "The nth syllable, with any share of the consonants beside it. In letters, a run of vowels counts as one.",
    ),
    ("nth n:position place:span", Kind.PLACE, 'drop("banana", nth(2nd, "a")) = "banna"', "The nth such spot."),
    ("every place:span", Kind.PLACE, 'drop("banana", every("a")) = "bnn"', "All such spots at once; at least one."),
    ("some n:number_literal place:span?", Kind.PLACE, 'drop("planet", some(2)) = "lane"', "Any n such spots at once."),
    ("inside", Kind.GAP, 'insert("bet", inside, "as") = "beast"', "Any gap but the two ends."),
    ("before place:span", Kind.GAP, 'insert("pat", before("t"), "r") = "part"', "The gap before a place."),
    ("after place:span", Kind.GAP, 'insert("pat", after("p"), "l") = "plat"', "The gap after a place."),
]:
    operation(_signature, _kind, "", _example, _summary)(lambda: None)
