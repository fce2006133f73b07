"""Edits

These work on letters and on sounds alike, except those that substitute letters. An optional place is `all`.
"""

from collections.abc import Callable, Iterable
from itertools import combinations, product
from string import ascii_lowercase
from typing import TypeAlias

from wordlathe.language.operations.logic import bare
from wordlathe.language.operations.table import Kind, Spans, only, operation

Gaps: TypeAlias = Callable[[str], list[int]]

KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
MERGES = {"rn": "m", "nn": "m", "cl": "d", "ol": "d", "lo": "b", "vv": "w", "ri": "n", "lc": "k", "ln": "h"}


def _paired(pairs: str, unchanged: str) -> dict[str, str]:
    return {pair[at]: pair[1 - at] for pair in pairs.split() for at in (0, 1)} | dict(
        zip(unchanged, unchanged, strict=True)
    )


def shifted(steps: int) -> dict[str, str]:
    return {letter: ascii_lowercase[(index + steps) % 26] for index, letter in enumerate(ascii_lowercase)}


_NEXT_KEY = {row[at]: row[at + 1] for row in KEYBOARD for at in range(len(row) - 1)}
_CLOCKWISE = _paired("hi nz", "ox") | {"e": "m", "w": "e", "u": "c"}
# For each substitution: its tables, any one of which may be used, and whether it also reverses the order.
SUBSTITUTIONS = {
    "flip": ([_paired("bq dp nu mw hy", "ilosxz"), _paired("mw", "hinosxz")], True),
    "mirror": ([_paired("bd pq", "ilmnotuvwx"), _paired("", "ahimotuvwxy")], True),
    "turn": ([_CLOCKWISE, {turned: letter for letter, turned in _CLOCKWISE.items()}], False),
    "neighbor": ([_NEXT_KEY, {right: left for left, right in _NEXT_KEY.items()}], False),
    "atbash": ([dict(zip(ascii_lowercase, ascii_lowercase[::-1], strict=True))], False),
}


def edited(text: str, place: Spans | None, change: Callable[[str], Iterable[str]]) -> Iterable[str]:
    """The text with each span of the place changed, in every way that `change` offers."""
    place = ((0, len(text)),) if place is None else place
    for pieces in product(*(change(text[start:stop]) for start, stop in place)):
        result = text
        for (start, stop), piece in reversed(list(zip(place, pieces, strict=True))):
            result = result[:start] + piece + result[stop:]
        yield result


def substituted(piece: str, table: dict[str, str]) -> Iterable[str]:
    return only(set(piece) <= table.keys(), "".join(table.get(letter, "") for letter in piece))


@operation("drop x:text place:place", None, "{0} - {1}", 'drop("plant", 2nd) = "pant"')
def drop(text: str, place: Spans) -> Iterable[str]:
    """Without what is at the place."""
    return edited(text, place, lambda piece: [""])


@operation("take x:text place:place", None, "part of {0}", 'take("planet", [2nd, 3rd, last]) = "lat"')
def take(text: str, place: Spans) -> Iterable[str]:
    """Only what is at the place. `take(x, any(3..))` is each run hidden in x."""
    return ["".join(text[start:stop] for start, stop in place)]


@operation("insert x:text gap:gap new:text", None, "{0} with {2} put in", 'insert("pant", 2nd, "l") = "plant"')
def insert(text: str, gap: Gaps, new: str) -> Iterable[str]:
    """With something put in: a letter, `any` letter, or a whole word."""
    return [text[:at] + new + text[at:] for at in gap(text)]


@operation("replace x:text place:place new:texts", None, "{0} with {1} changed", 'replace("cat", any, "o") = "cot"')
def replace(text: str, place: Spans, new: list[str]) -> Iterable[str]:
    """With something different at the place. Each spot of `every` or `some` makes its own choice of `new`."""
    return edited(text, place, lambda piece: [value for value in new if bare(value) != bare(piece)])


@operation("move x:text place:span gap:gap", None, "{0} with {1} moved", 'move("stale", first, last) = "tales"')
def move(text: str, place: Spans, gap: Gaps) -> Iterable[str]:
    """With what is at the place taken out, and put in at another gap of what is left."""
    ((start, stop),) = place
    rest = text[:start] + text[stop:]
    return [rest[:at] + text[start:stop] + rest[at:] for at in gap(rest) if at != start]


@operation("swap x:text one:span other:span", None, "{0} with {1} and {2} swapped", 'swap("form", 2nd, 3rd) = "from"')
def swap(text: str, one: Spans, other: Spans) -> Iterable[str]:
    """With what is at two places exchanged."""
    (a, b), (c, d) = sorted(one + other)
    return only(b <= c, text[:a] + text[c:d] + text[b:c] + text[a:b] + text[d:])


@operation(
    "trade a:text one:span b:text other:span",
    None,
    "{0} and {2} with {1} and {3} traded",
    'trade("lead", first, "hint", first) = "head lint"',
)
def trade(a: str, one: Spans, b: str, other: Spans) -> Iterable[str]:
    """a and then b, with a piece of each exchanged for the other."""
    ((i, j),), ((k, m),) = one, other
    return [a[:i] + b[k:m] + a[j:] + b[:k] + a[i:j] + b[m:]]


@operation("reverse x:text place:place?", None, "{0} reversed", 'reverse("stressed") = "desserts"')
def reverse(text: str, place: Spans | None = None) -> Iterable[str]:
    """Backward."""
    return edited(text, place, lambda piece: [piece[::-1]])


@operation("double x:text place:place", None, "{0} with {1} doubled", 'double("diner", any) = "dinner"')
def double(text: str, place: Spans) -> Iterable[str]:
    """With what is at the place written twice."""
    return edited(text, place, lambda piece: [piece * 2])


@operation("without x:text part:text", None, "{0} - {1}", 'without("planet", "pnt") = "lae"')
def without(text: str, part: str) -> Iterable[str]:
    """What is left when the part's letters are struck out, in order but not necessarily together."""
    for struck in combinations(range(len(text)), len(part)):
        if bare("".join(text[at] for at in struck)) == bare(part):
            yield "".join(symbol for at, symbol in enumerate(text) if at not in struck)


@operation(
    "shift x:letters place:place steps:count",
    Kind.LETTERS,
    "{0} with {1} shifted by {2}",
    'shift("cheer", all, 7) = "jolly"',
)
def shift(text: str, place: Spans, steps: int) -> Iterable[str]:
    """Moved along the alphabet, which wraps round. Negative steps go back, and `1..25` tries each."""
    return edited(text, place, lambda piece: substituted(piece, shifted(steps)))


@operation("merge x:letters", Kind.LETTERS, "{0} with two letters pushed together", 'merge("stern") = "stem"')
def merge(text: str) -> Iterable[str]:
    """With two lower-case letters pushed together into one that they look like: rn is m, cl is d, vv is w."""
    pairs = ((at, text[at : at + 2]) for at in range(len(text)))
    return [text[:at] + MERGES[pair] + text[at + 2 :] for at, pair in pairs if pair in MERGES]


def _substitution(name: str, wording: str, example: str, summary: str) -> None:
    tables, backward = SUBSTITUTIONS[name]

    def meaning(text: str, place: Spans | None = None) -> Iterable[str]:
        for table in tables:
            yield from edited(text, place, lambda piece: substituted(piece[:: -1 if backward else 1], table))  # noqa: B023

    operation(f"{name} x:letters place:place?", Kind.LETTERS, wording, example, summary)(meaning)


_substitution("flip", "{0} turned over", 'flip("mom") = "wow"', "Turned through 180°, in lower case or in capitals.")
_substitution("mirror", "{0} in a mirror", 'mirror("bud") = "bud"', "Seen in a mirror, in lower case or in capitals.")
_substitution(
    "turn",
    "{0} given a quarter turn",
    'turn("noon", first) = "zoon"',
    "Each capital given a quarter turn, all the same way: N and Z, H and I, C and U, E and M or W, O, X.",
)
_substitution("neighbor", "{0} a key over", 'neighbor("was") = "esd"', "Typed one key to the left, or to the right.")
_substitution("atbash", "{0} counted from Z", 'atbash("girl") = "trio"', "With A for Z, B for Y, and so on.")
