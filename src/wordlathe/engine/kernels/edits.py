"""Edits: each result is put together from spans of its arguments."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

import numpy as np

from wordlathe.engine.kernels.places import each_gap, each_place, each_span, occurrences
from wordlathe.engine.kernels.registry import bare, kernel, stream, translation
from wordlathe.engine.table import ALL, cells
from wordlathe.engine.work import Values, Work
from wordlathe.language.checks import MAX_SPOTS
from wordlathe.language.operations.edits import MERGES, SUBSTITUTIONS, shifted
from wordlathe.language.operations.places import counts
from wordlathe.language.tree import Call, Slice
from wordlathe.lexicon.strings import Array, Strings, padded, row_counts

# Takes work whose last column is a piece, and gives it with that column changed, in every way that it can be.
Change: TypeAlias = Callable[[Work], Iterator[Work]]


def sliced(text: Strings, node: Slice) -> Values:
    """Python's slice of each row."""
    # A slice depends on the length alone, so let Python work it out for each length.
    bounds = [slice(node.start, node.stop, node.step).indices(length) for length in range(text.width + 1)]
    starts = np.array([start for start, _, _ in bounds])[text.lengths]
    lengths = np.array([len(range(*bound)) for bound in bounds])[text.lengths]
    if node.single:
        index = node.start or 0
        rows = np.flatnonzero(text.lengths > max(index, -index - 1))
        return Values(rows, text.cut(starts[rows], starts[rows] + 1, rows))
    if node.step in (None, 1):
        return Values(ALL, text.cut(starts, starts + lengths))
    columns = np.arange(padded(int(lengths.max(initial=0))))
    at = (starts[:, None] + columns * (node.step or 1)).clip(0, text.width - 1)
    return Values(ALL, Strings(np.take_along_axis(text.data, at, axis=1) * (columns < lengths[:, None]), lengths))


def _edited(work: Work, node: Call, change: Change | None) -> Iterator[Values]:
    """The first argument, with each span of the second changed. No `change` drops them."""
    for given in work.each(node.args[0]):
        for placed in each_place(given, node.args[1] if len(node.args) > 1 else Call("all")):
            yield from _changed(placed, change)


def _changed(work: Work, change: Change | None) -> Iterator[Values]:
    """Change the last span, which leaves the earlier ones where they are, and then go on with those."""
    if not len(work):
        return
    if len(work.columns) == 1:
        yield work.result(Values(ALL, work.columns[0]))
        return
    if len(work.columns) > 1 + 2 * MAX_SPOTS:  # One spot in each of several hundred letters takes seconds.
        work.scope.run.tick()
    text, *_, start, stop = work.columns
    for changed in change(work.plus(ALL, text.cut(start, stop))) if change else [work.plus(ALL, None)]:
        text, *earlier, start, stop, new = changed.columns
        middle = [] if new is None else [(new, 0, new.lengths)]
        text = Strings.joined((text, 0, start), *middle, (text, stop, text.lengths))
        yield from _changed(changed.holding(text, *earlier), change)


def _always(function: Callable[[Strings], Strings]) -> Change:
    return lambda work: iter([work.holding(*work.columns[:-1], function(work.columns[-1]))])


@stream("drop")
def drop(work: Work, node: Call) -> Iterator[Values]:
    return _edited(work, node, None)


@stream("double")
def double(work: Work, node: Call) -> Iterator[Values]:
    return _edited(work, node, _always(lambda piece: piece + piece))


@stream("reverse")
def reverse(work: Work, node: Call) -> Iterator[Values]:
    if len(node.args) > 1:
        return _edited(work, node, _always(Strings.reversed))
    return (given.result(Values(ALL, given.columns[0].reversed())) for given in work.each(node.args[0]))


@stream("replace")
def replace(work: Work, node: Call) -> Iterator[Values]:
    def change(work: Work) -> Iterator[Work]:
        for offered in work.each(node.args[2]):
            *earlier, old, new = offered.columns
            yield offered.holding(*earlier, new).plus(np.flatnonzero(~bare(old).equals(bare(new))))

    return _edited(work, node, change)


def _substitution(table: Array, backward: bool) -> Change:
    def change(work: Work) -> Iterator[Work]:
        *earlier, piece = work.columns
        new = (piece.reversed() if backward else piece).mapped(table)
        yield work.holding(*earlier, new).plus(np.flatnonzero(row_counts(new.data != 0) == new.lengths))

    return change


@stream("shift", *SUBSTITUTIONS)
def substitute(work: Work, node: Call) -> Iterator[Values]:
    tables, backward = SUBSTITUTIONS.get(node.name) or ([shifted(n) for n in counts(node.args[2], 26)], False)
    for table in tables:
        yield from _edited(work, node, _substitution(translation(table), backward))


@stream("take")
def take(work: Work, node: Call) -> Iterator[Values]:
    for given in work.each(node.args[0]):
        for placed in each_place(given, node.args[1]):
            text, *edges = placed.columns
            pieces = ((text, start, stop) for start, stop in zip(edges[::2], edges[1::2], strict=True))
            yield placed.result(Values(ALL, Strings.joined(*pieces)))


def _inserted(text: Strings, at: Array, new: Strings) -> Strings:
    return Strings.joined((text, 0, at), (new, 0, new.lengths), (text, at, text.lengths))


@stream("insert")
def insert(work: Work, node: Call) -> Iterator[Values]:
    for given in work.each(node.args[0]):
        for opened in each_gap(given, node.args[1], 0):
            for filled in opened.each(node.args[2]):
                yield filled.result(Values(ALL, _inserted(*filled.columns)))


@stream("move")
def move(work: Work, node: Call) -> Iterator[Values]:
    for given in work.each(node.args[0]):
        for placed in each_span(given, node.args[1], 0):
            text, start, stop = placed.columns
            rest = Strings.joined((text, 0, start), (text, stop, text.lengths))
            for opened in each_gap(placed.holding(rest, text.cut(start, stop), start), node.args[2], 0):
                moved = opened.plus(np.flatnonzero(opened.columns[2] != opened.columns[3]))
                rest, piece, _, at = moved.columns
                yield moved.result(Values(ALL, _inserted(rest, at, piece)))


@kernel("swap")
def swap(text: Strings, i: Array, j: Array, k: Array, m: Array) -> Values:
    in_order = (i < k) | ((i == k) & (j <= m))
    edges = [np.where(in_order, x, y) for x, y in ((i, k), (j, m), (k, i), (m, j))]
    rows = np.flatnonzero(edges[1] <= edges[2])
    text, (a, b, c, d) = text[rows], (edge[rows] for edge in edges)
    return Values(rows, Strings.joined((text, 0, a), (text, c, d), (text, b, c), (text, a, b), (text, d, text.lengths)))


@kernel("trade")
def trade(a: Strings, i: Array, j: Array, b: Strings, k: Array, m: Array) -> Strings:
    return Strings.joined((a, 0, i), (b, k, m), (a, j, a.lengths), (b, 0, k), (a, i, j), (b, m, b.lengths))


@kernel("merge")
def merge(text: Strings) -> Iterator[Values]:
    for pair, letter in MERGES.items():
        row, at = occurrences(text, Strings.of([pair])[np.zeros(len(text), np.intp)])
        found, new = text[row], Strings.of([letter])[0 * row]
        yield Values(row, Strings.joined((found, 0, at), (new, 0, new.lengths), (found, at + 2, found.lengths)))


@stream("without")
def without(work: Work, node: Call) -> Iterator[Values]:
    for given in work.each(node.args[0]):
        for both in given.each(node.args[1]):
            text, part = both.columns
            yield from _struck(both.holding(text, bare(part), 0 * text.lengths), 0)


def _struck(work: Work, done: int) -> Iterator[Values]:
    """Strike the part's next symbol out of each text, at or after the offset in the third column."""
    for piece in work.pieces(4):
        text, part, after = piece.columns
        finished = np.flatnonzero(part.lengths == done)
        yield piece.result(Values(finished, text[finished]))
        if done < part.width:
            wanted = np.maximum(part.data[:, done : done + 1], 1)
            row, at = cells((bare(text).data == wanted) & (np.arange(text.width) >= after[:, None]))
            found = text[row]
            rest = Strings.joined((found, 0, at), (found, at + 1, found.lengths))
            yield from _struck(piece.holding().plus(row, rest, part[row], at), done + 1)
