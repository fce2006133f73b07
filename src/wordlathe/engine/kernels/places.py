"""Places and gaps, as spans of a column of strings."""

from collections.abc import Iterator
from typing import TypeAlias

import numpy as np

from wordlathe.engine.kernels.registry import bare, membership
from wordlathe.engine.table import cells
from wordlathe.engine.work import Work
from wordlathe.language.operations.places import CONSONANTS, SYLLABIC, counts, symbol_class
from wordlathe.language.tree import Call, Node, Number, Ordinal, Range, Stretch, walk
from wordlathe.lexicon.strings import Array, Strings, runs

# (row, start, stop), sorted in that order, without repeats.
Spans: TypeAlias = tuple[Array, Array, Array]


def growth(node: Node, text: Strings) -> int:
    """About the most spans that a place can have in one row."""
    longest = int(text.lengths.max(initial=1))
    if isinstance(node, Ordinal | Stretch):
        return 1
    return longest * (longest // 2 + 1 if any(isinstance(part, Range) for part in walk(node)) else 1)


def each_span(work: Work, node: Node, text: int) -> Iterator[Work]:
    """With the start and stop of each span of the place, in the column numbered `text`, as two more columns."""
    for piece in work.pieces(growth(node, work.columns[text])):
        yield from piece.spread(*spans(piece, node, piece.columns[text]))


def each_place(work: Work, node: Node) -> Iterator[Work]:
    """The same for a place in the first column that may cover several spans: two more columns for each, in order."""
    match node:
        case Call("list", (Ordinal(), *_)):
            text = work.columns[0]
            at = np.sort(
                [_offset(item.number, text.lengths) for item in node.args if isinstance(item, Ordinal)], axis=0
            )
            row = np.flatnonzero((at[0] >= 0) & (at[-1] < text.lengths) & (at[1:] > at[:-1]).all(axis=0))
            yield work.plus(row, *(edge for start in at[:, row] for edge in (start, start + 1)))
        case Call("every", (inner,)):
            for piece in work.pieces(growth(inner, work.columns[0]) // 4):
                yield from _every(piece, spans(piece, inner, piece.columns[0]))
        case Call("some", (Number(count), *rest)):
            inner = rest[0] if rest else Call("any")
            for piece in work.pieces(growth(inner, work.columns[0])):
                found = spans(piece, inner, piece.columns[0])
                yield from _some(piece, found, [np.arange(len(found[0]))], count)
        case _:
            yield from each_span(work, node, 0)


def _every(work: Work, found: Spans) -> Iterator[Work]:
    row, start, stop = found
    rank = runs(np.bincount(row, minlength=len(work)))[1]
    reached, kept = np.zeros(len(work), np.intp), np.zeros(len(row), bool)
    for turn in range(rank.max(initial=-1) + 1):
        at = np.flatnonzero(rank == turn)
        at = at[start[at] >= reached[row[at]]]
        kept[at], reached[row[at]] = True, stop[at]
    start, stop, totals = start[kept], stop[kept], np.bincount(row[kept], minlength=len(work))
    first = np.cumsum(totals) - totals
    for total in np.unique(totals[totals > 0]):
        rows = np.flatnonzero(totals == total)
        yield work.plus(rows, *(edge[first[rows] + turn] for turn in range(total) for edge in (start, stop)))


def _some(work: Work, found: Spans, chosen: list[Array], count: int) -> Iterator[Work]:
    """Extend choices of spans, each a column of indexes into `found`, by a later span of the same row."""
    row, start, stop = found
    last = chosen[-1]
    if len(chosen) == count:
        yield work.plus(row[last], *(edge[at] for at in chosen for edge in (start, stop)))
        return
    for outer, inner in work.scope.run.batches(np.searchsorted(row, row[last], side="right") - last - 1):
        following = last[outer] + 1 + inner
        clear = start[following] >= stop[last[outer]]
        yield from _some(work, found, [*(at[outer[clear]] for at in chosen), following[clear]], count)


def _offset(number: int, lengths: Array) -> Array:
    return np.full(len(lengths), number - 1) if number > 0 else lengths + number


def _within(text: Strings, start: Array, stop: Array, shortest: int = 0) -> Spans:
    row = np.flatnonzero((start >= 0) & (start + shortest <= stop) & (stop <= text.lengths))
    return row, start[row], stop[row]


def _merged(parts: list[Spans]) -> Spans:
    codes = np.unique(np.concatenate([np.zeros(0, np.intp), *((r << 32) | (a << 16) | b for r, a, b in parts)]))
    return codes >> 32, (codes >> 16) & 0xFFFF, codes & 0xFFFF


def onset_lengths(text: Strings) -> Array:
    consonant = membership(CONSONANTS).take(text.data)
    first = consonant.argmin(axis=1)
    return np.where(consonant[np.arange(len(text)), first], text.lengths, first)


def spans(work: Work, node: Node, text: Strings) -> Spans:
    """Every single span that a place names."""
    if (symbols := symbol_class(node)) is not None:
        row, at = cells(membership(symbols).take(text.data))
        return row, at, at + 1
    match node:
        case Ordinal(first) | Stretch(first):
            last = node.last if isinstance(node, Stretch) else first
            return _within(text, _offset(first, text.lengths), _offset(last, text.lengths) + 1, 1)
        case Call("all" | "onset" as name):
            return np.arange(len(text)), 0 * text.lengths, text.lengths if name == "all" else onset_lengths(text)
        case Call("any" | "any_sound" | "first" | "last" | "middle" as name, args):
            lengths = counts(args[0] if args else Number(1), int(text.lengths.max(initial=0)))
            parts = [_runs(name, length, text) for length in lengths]
            return parts[0] if len(parts) == 1 else _merged(parts)
        case Call("nth", (Ordinal(number), inner)):
            row, start, stop = spans(work, inner, text)
            at = _nth(row, number, len(text))[0]
            return row[at], start[at], stop[at]
        case Call("syllable", (Ordinal(number),)):
            return _syllable(text, number)
    parts = []
    for values, piece in work.scope.strings(node, work.rows):
        row, at = occurrences(text[values.origin], piece)
        parts.append((values.rows()[row], at, at + piece.lengths[row]))
    return _merged(parts)


def _runs(name: str, length: int, text: Strings) -> Spans:
    spare = text.lengths - length
    if name in ("any", "any_sound"):
        row, start = runs(np.maximum(spare + 1, 0))
        return row, start, start + length
    start = {"first": 0 * spare, "last": spare, "middle": np.where(spare % 2, -1, spare // 2)}[name]
    return _within(text, start, start + length)


def _nth(row: Array, number: int, size: int) -> tuple[Array, Array, Array]:
    """Of items sorted by row, each row's nth: (its index, whether it is the row's first, and its last)."""
    totals = np.bincount(row, minlength=size)
    rank = _offset(number, totals)
    rows = np.flatnonzero((rank >= 0) & (rank < totals))
    return (np.cumsum(totals) - totals + rank)[rows], rank[rows] == 0, rank[rows] == totals[rows] - 1


def _syllable(text: Strings, number: int) -> Spans:
    core = membership(SYLLABIC).take(text.data)
    joined = np.zeros_like(core)
    joined[:, 1:] = core[:, 1:] & core[:, :-1] & (text.data[:, 1:] < 128)
    row, begins = cells(core & ~joined)
    ends = cells(core & ~np.roll(joined, -1, axis=1))[1] + 1
    at, is_first, is_last = _nth(row, number, len(text))
    row = row[at]
    earliest = np.where(is_first, 0, ends[at - 1])
    starts = np.where(is_first, 1, begins[at] - earliest + 1)
    soonest = np.where(is_last, text.lengths[row], ends[at])
    stops = np.where(is_last, 1, begins.take(at + 1, mode="clip") - soonest + 1)
    outer, inner = runs(starts * stops)
    return row[outer], earliest[outer] + inner // stops[outer], soonest[outer] + inner % stops[outer]


def occurrences(text: Strings, piece: Strings) -> tuple[Array, Array]:
    """(row, start) wherever a row's piece, if it is not empty, stands in its text."""
    text, piece = bare(text), bare(piece)
    row, at = cells(text.data == np.maximum(piece.data[:, :1], 1))
    if piece.lengths.max(initial=0) > 1:
        room = at + piece.lengths[row] <= text.lengths[row]
        row, at = row[room], at[room]
        whole = text.cut(at, at + piece.lengths[row], row).equals(piece[row])
        row, at = row[whole], at[whole]
    return row, at


def each_gap(work: Work, node: Node, text: int) -> Iterator[Work]:
    """With each offset that a gap offers in the column numbered `text`, as one more column."""
    for piece in work.pieces(growth(node, work.columns[text])):
        lengths = piece.columns[text].lengths
        match node:
            case Ordinal() | Call("middle"):
                at = (
                    _offset(node.number, lengths + 1) if isinstance(node, Ordinal) else lengths // 2 - lengths % 2 * 999
                )
                row, at, _ = _within(piece.columns[text], at, at)
            case Call("before" | "after" as side, (place,)):
                row, start, stop = spans(piece, place, piece.columns[text])
                at = start if side == "before" else stop
            case _:
                inside = node == Call("inside")
                row, at = runs(np.maximum(lengths + 1 - 2 * inside, 0))
                at += inside
        yield from piece.spread(row, at)
