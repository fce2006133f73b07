"""Keys for edits without building their strings.

An edit that depends only on positions does the same to every entry of one length. So it is run once, by its plain
meaning, on a string of markers. Each result is a *template*: for each position, which letter of the entry goes there,
or which constant. Keys are linear in the letters, so the keys of every entry under every template are one matrix
product, exact in float64 on their top 41 bits. Only those that pass the index's bit table are spelled out.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

import numpy as np

from wordlathe.engine.table import BATCH
from wordlathe.engine.work import Scope, Values
from wordlathe.folding import fold
from wordlathe.language.operations import OPERATIONS, Kind
from wordlathe.language.operations.edits import edited
from wordlathe.language.operations.places import WILDCARDS, counts, gaps, places
from wordlathe.language.tree import Call, Node, Number, Ordinal, Range, Slice, Stretch, Text, Var, variables, walk
from wordlathe.lexicon.keys import SYMBOL_WEIGHTS, WORD_WEIGHTS, KeyIndex
from wordlathe.lexicon.strings import Array, Strings, padded

# A marker's code is (variant + 1) * _STEP + position. Variant 0 is the entry's letter there; 1 to 26 are that letter
# shifted so far; a higher one is the code of a letter that replaces it, and that it must therefore differ from.
_STEP = 256
_KEY_BITS = 41
_LONGEST = 31  # 41 bits, times letters of 7 bits, times 32 terms, fill float64's 53.
# Measured: one template costs as much to trace as this many rows cost to edit directly.
_ROWS_PER_TEMPLATE = 60
_MOST_TEMPLATES = 200_000
_ORDER_WEIGHTS = np.repeat(WORD_WEIGHTS[:4], 8) << np.tile(np.arange(0, 64, 8, dtype=np.uint64), 4)
_KEEPS_LETTERS = {"+", "reverse", "move", "swap", "insert", "double"}

_Traced: TypeAlias = list[str]


def traceable(node: Node) -> bool:
    """Whether an expression makes choices by position alone, in one variable."""
    chooses = any(isinstance(part, Call) and part.name in ("any", "some", "inside") for part in walk(node))
    return chooses and sum(isinstance(part, Var) for part in walk(node)) == 1 and _positional(node, True)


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
            one_letter = _constant(new) and {len(value) for value in _trace(new, "")} == {1}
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
    return chr((variant + 1) * _STEP + ord(symbol) % _STEP)


def _shifted(symbol: str, steps: int) -> str:
    if symbol.isascii():
        return chr((ord(symbol) - ord("a") + steps) % 26 + ord("a")) if symbol.isalpha() else "\0"
    return _marked(symbol, steps % 26 or 26)


def _trace(node: Node, markers: str) -> _Traced:
    """Every value of the expression when its variable is the markers."""
    match node:
        case Var():
            return [markers]
        case Text(text):
            return [fold(text)]
        case Slice(value, start, stop, step, single):
            texts = _trace(value, markers)
            if single:
                return [text[start or 0] for text in texts if -len(text) <= (start or 0) < len(text)]
            return [text[start:stop:step] for text in texts]
        case Call("+", (head, *rest)):
            tails = _trace(Call("+", tuple(rest)), markers) if rest else [""]
            return [text + tail for text in _trace(head, markers) for tail in tails]
        case Call(name, ()):
            return list(WILDCARDS[name])
    assert isinstance(node, Call)
    results: dict[str, None] = {}
    for text in _trace(node.args[0], markers):
        results |= dict.fromkeys(_edits(node, text))
        if len(results) > _MOST_TEMPLATES:
            raise OverflowError
    return list(results)


def _edits(node: Call, text: str) -> Iterator[str]:
    name, (_, *args) = node.name, node.args
    meaning = OPERATIONS[name].meaning

    def gap(text: str) -> list[int]:
        return gaps(args[name == "move"], text, lambda _: ())

    if name == "insert":
        yield from (result for new in _trace(args[1], "") for result in meaning(text, gap, new))
        return
    for place in places(args[0] if args else Call("all"), text, lambda _: ()):
        if name == "replace":
            new = _trace(args[1], "")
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


@dataclass(frozen=True, slots=True)
class _Templates:
    """For t templates: `columns` (t, width) says where each letter comes from, among the `features` of an entry
    (position, shift), then a zero; `constants` (t, width) holds the other letters. `guards` (2, g, t) are the
    (position, letter) pairs that an entry must not have.
    """

    features: Array
    columns: Array
    constants: Array
    lengths: Array
    guards: Array


@lru_cache(maxsize=256)
def _templates(node: Node, length: int) -> _Templates | None:
    try:
        traced = [text for text in _trace(node, "".join(chr(_STEP + at) for at in range(length))) if "\0" not in text]
    except OverflowError:
        return None
    lengths = np.array([len(text) for text in traced], np.intp)
    if not traced or lengths.max() > _LONGEST:
        return None
    width = padded(int(lengths.max()))
    codes = np.array(traced, f"U{width}").view(np.int32).reshape(len(traced), width)
    variant, position = codes // _STEP - 1, codes % _STEP
    from_entry, replaced = (variant >= 0) & (variant <= 26), variant > 26
    features, columns = np.unique(np.where(from_entry, codes, 1 << 20), return_inverse=True)
    features = features[features < 1 << 20]
    constants = np.where(replaced, variant, np.where(variant < 0, codes, 0)).astype(np.uint8)
    # Each template's guards come first in this order, and a letter of 0 guards against nothing.
    order = np.argsort(~replaced, axis=1, kind="stable")[:, : replaced.sum(axis=1).max()]
    guards = np.array([np.take_along_axis(part * replaced, order, axis=1).T for part in (position, variant)])
    described = np.array([features % _STEP, features // _STEP - 1])
    return _Templates(described, columns.reshape(codes.shape), constants, lengths, guards)


def _weights(templates: _Templates, bag: bool) -> Array:
    """(features + 1, t): what each feature adds to each template's key, and last the constants' share."""
    count, width = templates.columns.shape
    drop = np.uint64(64 - _KEY_BITS)
    by_position = np.ones(width) if bag else (_ORDER_WEIGHTS[:width] >> drop).astype(np.float64)
    weights = np.zeros((templates.features.shape[1] + 1, count))
    np.add.at(weights, (templates.columns, np.arange(count)[:, None]), by_position)
    constants = SYMBOL_WEIGHTS[templates.constants] if bag else templates.constants * _ORDER_WEIGHTS[:width]
    weights[-1] = constants.sum(axis=1, dtype=np.uint64) >> drop
    return weights


def _features(templates: _Templates, letters: Array) -> Array:
    """(n, features + 1) letters, with a last column of zeros."""
    positions, shifts = templates.features
    features = np.zeros((len(letters), len(positions) + 1), np.uint8)
    features[:, :-1] = letters[:, positions]
    if len(moved := np.flatnonzero(shifts)):
        plain = features[:, moved]
        features[:, moved] = np.where(plain < ord("a"), 0, (plain - ord("a") + shifts[moved]) % 26 + ord("a"))
    return features


def sifted_values(scope: Scope, node: Node, index: KeyIndex, bag: bool) -> Iterator[tuple[Values, Strings]]:
    """The values of an expression: at least those whose keys are in the index, and as few others as is cheap."""
    if len(scope.table) < 2 * _ROWS_PER_TEMPLATE or not traceable(node):
        yield from scope.strings(node)
        return
    ((_, text),) = scope.strings(Var(*variables(node)))
    sizes = np.bincount(text.lengths)
    direct = np.ones(len(text), bool)
    for length in np.flatnonzero(sizes[: _LONGEST + 1] >= _ROWS_PER_TEMPLATE) if text.data[:, 0].max() < 128 else ():
        if templates := _templates(node, int(length)):
            rows = np.flatnonzero(text.lengths == length)
            direct[rows] = False
            yield from _sifted(scope, templates, rows, text[rows].data, index, bag)
    rows = np.flatnonzero(direct)
    for values, strings in scope.strings(node, rows):
        yield Values(rows[values.origin], strings, values.score), strings


def _sifted(
    scope: Scope, templates: _Templates, rows: Array, letters: Array, index: KeyIndex, bag: bool
) -> Iterator[tuple[Values, Strings]]:
    features = _features(templates, letters)
    # Scaled so that cutting off the fraction leaves a key's top bits.
    weights = _weights(templates, bag) * 2.0 ** (index.bits - _KEY_BITS)
    numbers = (SYMBOL_WEIGHTS >> np.uint64(64 - _KEY_BITS) if bag else np.arange(256)).astype(np.float64)
    count, held = weights.shape[1], []
    size = max(1, BATCH // count)
    for start in range(0, len(rows), size):
        scope.run.tick()
        block = numbers.take(features[start : start + size])
        block[:, -1] = 1
        tops = (block @ weights).astype(np.int64).ravel()
        tops &= (1 << index.bits) - 1
        held.append(index.sift(tops) + start * count)
        if start + size >= len(rows) or len(held) > 64 or sum(map(len, held)) > BATCH // 2:
            row, template = np.divmod(np.concatenate(held), count)
            held = []
            for position, letter in zip(*templates.guards, strict=True):
                differs = letters.ravel()[row * letters.shape[1] + position[template]] != letter[template]
                row, template = row[differs], template[differs]
            data = features.ravel().take(templates.columns.take(template, axis=0) + (row * features.shape[1])[:, None])
            data |= templates.constants.take(template, axis=0)
            strings = Strings(data, templates.lengths[template])
            if templates.features[1].any():  # A digit cannot be shifted, and left a hole.
                whole = np.flatnonzero(np.count_nonzero(data, axis=1) == strings.lengths)
                row, strings = row[whole], strings[whole]
            yield Values(rows[row], strings), strings
