"""The words of entries, the links between entries, and one string within another."""

from collections.abc import Iterator

import numpy as np

from wordlathe.engine.kernels.places import occurrences
from wordlathe.engine.kernels.registry import bare, kernel, where
from wordlathe.engine.table import ALL
from wordlathe.engine.work import Scope, Values
from wordlathe.language.operations.meanings import LINKS, TABLES
from wordlathe.lexicon.strings import Array, Strings, padded, runs


@kernel("word")
def word(scope: Scope, ids: Array, number: int) -> Values:
    lexicon = scope.lexicon
    totals = lexicon.column("words", ids).astype(np.intp)
    if number:
        rows = np.flatnonzero(totals >= abs(number))
        index = np.full(len(rows), number - 1) if number > 0 else totals[rows] + number
    else:
        rows, index = runs(totals)
    ids = ids[rows]
    return Values(rows, lexicon.letters(ids).cut(lexicon.word_starts(ids, index), lexicon.word_starts(ids, index + 1)))


@kernel("first_name")
def first_name(scope: Scope, ids: Array) -> Values:
    rows = np.flatnonzero(scope.lexicon.column("words", ids) > 1)
    return Values(rows, word(scope, ids[rows], 1).data)


@kernel("last_name")
def last_name(scope: Scope, ids: Array) -> Values:
    rows = np.flatnonzero(scope.lexicon.column("words", ids) > 1)
    start, stop = (scope.lexicon.column(f"surname_{edge}", ids[rows]).astype(np.intp) for edge in ("start", "stop"))
    return Values(rows, scope.lexicon.letters(ids[rows]).cut(start, stop))


@kernel("initials")
def initials(scope: Scope, ids: Array) -> Strings:
    which, start, _ = scope.lexicon.word_spans(ids)
    return Strings.packed(scope.lexicon.letters(ids).data[which, start], np.bincount(which, minlength=len(ids)))


@kernel("reverse_words")
def reverse_words(scope: Scope, ids: Array) -> Strings:
    text = scope.lexicon.letters(ids)
    which, start, stop = scope.lexicon.word_spans(ids)
    span, step = runs(stop - start)
    row, data = which[span], np.zeros_like(text.data)
    data[row, text.lengths[row] - stop[span] + step] = text.data[row, start[span] + step]
    return Strings(data, text.lengths)


@kernel("words")
def words(scope: Scope, ids: Array) -> Iterator[Values]:
    totals, joined = scope.lexicon.column("words", ids).astype(np.intp), hyphens(scope, ids)
    yield Values(ALL, totals)
    yield where(joined > 0, totals - joined)


@kernel("hyphens")
def hyphens(scope: Scope, ids: Array) -> Array:
    return scope.lexicon.column("hyphens", ids).astype(np.intp)


@kernel("across")
def across(scope: Scope, ids: Array) -> Iterator[Values]:
    text = scope.lexicon.letters(ids)
    which, start, stop = scope.lexicon.word_spans(ids)
    # A run is counted once, for the word that it starts in: it starts there, and stops after that word's end.
    beyond = text.lengths[which] - stop
    for span, choice in scope.run.batches((stop - start) * beyond):
        first, extra = np.divmod(choice, beyond[span])
        yield Values(which[span], text.cut(start[span] + first, stop[span] + 1 + extra, which[span]))


@kernel("overlap")
def overlap(a: Strings, b: Strings, shared: int) -> Values:
    rows = np.flatnonzero((np.minimum(a.lengths, b.lengths) >= shared) & (shared > 0))
    rows = rows[ends(a[rows], b.cut(0 * rows, np.full(len(rows), shared), rows))]
    a, b = a[rows], b[rows]
    return Values(rows, Strings.joined((a, 0, a.lengths), (b, np.full(len(rows), shared), b.lengths)))


@kernel("down")
def down(*texts: Strings) -> Values:
    rows = np.flatnonzero(np.all([text.lengths == texts[0].lengths for text in texts], axis=0))
    lengths = texts[0].lengths[rows]
    # (rows, columns, texts), so that each row's bytes run down one column after another.
    cells = np.stack([text[rows].fitted(padded(int(lengths.max(initial=0)))) for text in texts], axis=2)
    return Values(rows, Strings.packed(cells[cells != 0], lengths * len(texts)))


@kernel("contains")
def contains(text: Strings, part: Strings) -> Array:
    found: Array = part.lengths == 0
    found[occurrences(text, part)[0]] = True
    return found


@kernel("starts")
def starts(text: Strings, part: Strings) -> Array:
    return bare(text.cut(0 * part.lengths, np.minimum(part.lengths, text.lengths))).equals(bare(part))


@kernel("ends")
def ends(text: Strings, part: Strings) -> Array:
    return bare(text.cut(np.maximum(text.lengths - part.lengths, 0), text.lengths)).equals(bare(part))


@kernel("subsequence")
def subsequence(part: Strings, text: Strings) -> Array:
    wanted = bare(part).fitted(part.width + 8).ravel()
    first = np.arange(len(part)) * (part.width + 8)
    at = first.copy()
    for symbols in bare(text).data.T[: text.lengths.max(initial=0)]:
        at += (wanted[at] == symbols) & (symbols != 0)
    return np.asarray(at - first == part.lengths)


@kernel("fact")
def fact(scope: Scope, ids: Array, name: str) -> Values:
    origin, targets, weights = scope.lexicon.links(name, ids)
    return Values(origin, targets, weights, entries=True)


def _relation(name: str, link: str) -> None:
    @kernel(name)
    def linked(scope: Scope, ids: Array, other: Strings) -> Values:
        origin, targets, weights = scope.lexicon.links(link, ids)
        return Values(origin, scope.lexicon.letters(targets).equals(other[origin]), weights)


def _link(name: str) -> None:
    kernel(name)(lambda scope, ids: fact(scope, ids, name))


for _name in LINKS:
    _link(_name)
for _name, _table in TABLES.items():
    _relation(_name, _table)
