"""Comparisons, arithmetic, and the values that need no arguments."""

import math
import operator
from collections.abc import Callable, Iterator
from functools import cache, reduce
from itertools import combinations
from typing import Any

import numpy as np

from wordlathe import phonemes
from wordlathe.engine.kernels.registry import are_sounds, bare, kernel, stream, translation, where
from wordlathe.engine.table import ALL
from wordlathe.engine.work import Scope, Values, Work
from wordlathe.language.operations.places import MAX_BLANKS, VOWEL_SOUNDS, WILDCARDS, counts, symbol_class
from wordlathe.language.tree import Call, Number
from wordlathe.lexicon.strings import Array, Strings

# Sounds that could be a near match are the same under this table: every vowel but ER becomes one symbol.
COARSE = translation({v: "\x02" if phonemes.NAME_OF[v][:2] != "ER" else "\x03" for v in VOWEL_SOUNDS}, keep=True)


@cache
def _closeness() -> Array:
    costs = np.where(np.eye(256, dtype=bool), 0, -np.inf).astype(np.float32)
    for a in VOWEL_SOUNDS:
        for b in VOWEL_SOUNDS:
            costs[ord(a), ord(b)] = -np.inf if (cost := phonemes.closeness(a, b)) is None else cost
    return costs.ravel()


def matching(a: Strings, b: Strings, strict: bool) -> tuple[Array, Array | None]:
    """(the rows that are equal, what their near matches cost)."""
    if strict or not are_sounds(a):
        return np.flatnonzero(bare(a).equals(bare(b))), None
    rows = np.flatnonzero(a.mapped(COARSE).equals(b.mapped(COARSE)))
    width = min(a.width, b.width)
    pairs = a[rows].fitted(width).astype(np.uint16) * 256 + b[rows].fitted(width)
    cost = _closeness().take(pairs) @ np.ones(width, np.float32)
    near = np.flatnonzero(cost > -np.inf)
    return rows[near], cost[near]


@kernel("=", "homophones")
def same(scope: Scope, a: Any, b: Any) -> Values:
    if not isinstance(a, Strings):
        return Values(ALL, a == b)
    rows, cost = matching(a, b, scope.strict)
    return Values(rows, np.ones(len(rows), bool), cost)


@kernel("~")
def anagram(a: Strings, b: Strings) -> Values:
    rows = np.flatnonzero(a.lengths == b.lengths)
    return Values(rows, bare(a[rows]).sorted().equals(bare(b[rows]).sorted()))


@kernel("+")
def plus(*parts: Any) -> Any:
    if isinstance(parts[0], Strings):
        return Strings.joined(*((part, 0, part.lengths) for part in parts))
    return sum(parts)


@kernel("-")
def minus(a: Any, b: Any) -> Any:
    if not isinstance(a, Strings):
        return a - b
    rest, part = bare(a).data.copy(), bare(b).data
    fits = np.ones(len(a), bool)
    starts, flat = np.arange(len(a)) * a.width, rest.ravel()
    for symbols in part.T[: b.lengths.max(initial=0)]:
        # Past a part's end its symbol is zero: striking out padding, or finding none, does no harm.
        at = starts + (rest == symbols[:, None]).argmax(axis=1)
        found = flat[at] == symbols
        fits &= found | (symbols == 0)
        flat[at[found]] = 0
    left = where(fits, Strings(rest, a.lengths - b.lengths))
    assert isinstance(left.data, Strings)
    return Values(left.origin, left.data.sorted())


@kernel("*")
def times(*numbers: Array) -> Any:
    return math.prod(numbers)


def _ordering(name: str, test: Callable[[Any, Any], Array]) -> None:
    def comparable(column: Any) -> Any:
        return column.data.view(f"S{column.width}").ravel() if isinstance(column, Strings) else column

    kernel(name)(lambda a, b: test(comparable(a), comparable(b)))


for _name, _test in {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}.items():
    _ordering(_name, _test)


@kernel("different")
def different(*texts: Strings) -> Array:
    if len(texts) == 2:
        return ~bare(texts[0]).equals(bare(texts[1]))
    if len(texts) > 4 and all(text.width == 8 for text in texts):  # Each string is one number.
        words = np.array([bare(text).data.view(np.uint64)[:, 0] for text in texts])
        rows = np.arange(words.shape[1])
        for at in range(1, len(words)):
            rows = rows[(words[:at, rows] != words[at, rows]).all(axis=0)]
        return np.bincount(rows, minlength=words.shape[1]) > 0
    return np.asarray(~reduce(operator.or_, (a.equals(b) for a, b in combinations(map(bare, texts), 2))))


@stream("list")
def each_item(work: Work, node: Call) -> Iterator[Values]:
    for item in node.args:
        yield from work.scope.values(item, work.rows)


@stream("one_of")
def one_of(work: Work, node: Call) -> Iterator[Values]:
    if symbol_class(node) is not None:
        return wildcard(work, node)
    return work.scope.values(Call("take", (node.args[0], Call("any"))), work.rows)


@stream(*WILDCARDS)
def wildcard(work: Work, node: Call) -> Iterator[Values]:
    written = WILDCARDS.get(node.name) or "".join(sorted(set(symbol_class(node) or "")))
    symbols = np.frombuffer(written.encode("latin-1"), np.uint8)
    for length in counts(node.args[0] if node.name == "any" and node.args else Number(1), MAX_BLANKS):
        for origin, choice in work.scope.run.batches(np.full(len(work), len(symbols) ** length)):
            data = np.zeros((len(origin), 8), np.uint8)
            for position in range(length):
                data[:, position] = symbols[choice // len(symbols) ** (length - 1 - position) % len(symbols)]
            yield Values(origin, Strings(data, np.full(len(origin), length)))
