"""Keys for edits without building their strings.

Keys are linear in the letters, so the keys of all the entries of one length, under every template of an edit (see
`tracing`), are one matrix product, exact in float64 on their top 41 bits. Only those that pass the index's bit table
are spelled out.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from wordlathe.engine.operators.tracing import STEP, trace, traceable
from wordlathe.engine.table import BATCH, Column
from wordlathe.engine.work import Scope, Values
from wordlathe.language.tree import Call, Node, Var, variables
from wordlathe.lexicon.keys import SYMBOL_WEIGHTS, WORD_WEIGHTS, Sieve
from wordlathe.lexicon.segment import Segment
from wordlathe.lexicon.stack import ROW_BITS
from wordlathe.lexicon.strings import Array, Strings, padded, row_counts

KEY_BITS = 41
LONGEST = 31  # 41 bits, times letters of 7 bits, times 32 terms, fill float64's 53.
_LOW_BITS = np.uint64(64 - KEY_BITS)
# Measured: tracing one length costs as much as editing this many rows directly, and making this many values more.
_FEWEST_ROWS = 40
_FEWEST_VALUES = 4000
ORDER_WEIGHTS = (WORD_WEIGHTS[:, None] << np.arange(0, 64, 8, dtype=np.uint64)).ravel()
_BAG_NUMBERS = (SYMBOL_WEIGHTS >> _LOW_BITS).astype(np.float64)
# Row n shifts letters by n. Digits cannot be shifted, and become zero.
_SHIFTS = np.zeros((27, 256), np.uint8)
_SHIFTS[:, 97:123] = (np.arange(27)[:, None] + np.arange(26)) % 26 + 97
_SHIFTS[0] = np.arange(256)


@dataclass(frozen=True, slots=True)
class _Templates:
    """For t templates of entries of n letters, which are laid side by side under each of `shifts`.

    `columns` (t, width) says which of those each letter comes from, where `copied` is 255; `constants` holds the other
    letters. `guards` (2, g, t) are the (position, letter) pairs that an entry must not have.
    """

    shifts: Array
    columns: Array
    copied: Array
    constants: Array
    lengths: Array
    guards: Array


@lru_cache(maxsize=256)
def templates_of(node: Node, length: int) -> _Templates | None:
    try:
        traced = [text for text in trace(node, "".join(chr(STEP + at) for at in range(length))) if "\0" not in text]
    except OverflowError:
        return None
    lengths = np.array([len(text) for text in traced], np.intp)
    if not traced or lengths.max() > LONGEST:
        return None
    width = padded(int(lengths.max()))
    codes = np.array(traced, f"U{width}").view(np.int32).reshape(len(traced), width)
    variant, position = codes // STEP - 1, codes % STEP
    copied, replaced = (variant >= 0) & (variant <= 26), variant > 26
    shifts = np.flatnonzero(np.bincount(variant[copied], minlength=1) + (not copied.any()))
    columns = (np.searchsorted(shifts, variant) * length + position) * copied
    constants = np.where(replaced, variant, np.where(variant < 0, codes, 0)).astype(np.uint8)
    # Each template's guards come first in this order, and a letter of 0 guards against nothing.
    order = np.argsort(~replaced, axis=1, kind="stable")[:, : replaced.sum(axis=1).max()]
    guards = np.array([np.take_along_axis(part * replaced, order, axis=1).T for part in (position, variant)])
    return _Templates(shifts, columns, copied * np.uint8(255), constants, lengths, guards)


def sifted_values(
    scope: Scope, node: Node, choices: float, sieve_for: Callable[[Array, int], Sieve], bag: bool
) -> Iterator[tuple[Values, Strings]]:
    """The values of an expression: at least those whose keys are in an index, and as few others as is cheap.

    It has about `choices` values a row. `sieve_for` gives the index's bit table, given the lengths of the keys to come
    and their number.
    """
    fewest = _FEWEST_ROWS + int(_FEWEST_VALUES / max(choices, 1))
    if len(scope.table) < fewest or not traceable(node):
        yield from scope.strings(node)
        return
    (name,) = variables(node)
    column, direct = scope.table.columns[name], np.ones(len(scope.table), bool)
    if node == Call("reverse", (Var(name),)) and not bag and not isinstance(column, Strings):
        for rows, segment, length, within in _entries_by_length(scope, column, _FEWEST_ROWS):
            direct[rows] = False
            keys = _reversed_keys(segment, length, within)
            direct[rows[sieve_for(np.array([length]), len(keys)).may_hold(keys)]] = True
    else:
        for rows, letters in _letters_by_length(scope, column, fewest):
            scope.run.tick()
            if templates := templates_of(node, letters.shape[1]):
                direct[rows] = False
                sieve = sieve_for(templates.lengths, len(rows) * len(templates.lengths))
                for found, strings in _sifted(scope, templates, letters, sieve, bag):
                    yield Values(rows[found], strings), strings
    rows = np.flatnonzero(direct)
    for values, strings in scope.strings(node, rows):
        yield Values(rows[values.origin], strings, values.score), strings


def _entries_by_length(scope: Scope, ids: Array, fewest: int) -> Iterator[tuple[Array, Segment, int, Array]]:
    """(rows, segment, length, their rows in its matrix of that length) for each length that enough entries have."""
    # Ids in order are in order of length, so each length is a range of them.
    order = np.arange(len(ids))
    if (ids[1:] < ids[:-1]).any():
        order = np.argsort(ids, kind="stable")
        ids = ids[order]
    for number in range(int(ids[0]) >> ROW_BITS, (int(ids[-1]) >> ROW_BITS) + 1):
        segment = scope.lexicon.segment(number)
        firsts = segment.arrays["first_of_length"][: LONGEST + 2] + (number << ROW_BITS)
        edges = np.searchsorted(ids, firsts)
        for length in np.flatnonzero(np.diff(edges) >= fewest).tolist():
            some = slice(edges[length], edges[length + 1])
            yield order[some], segment, length, ids[some] - firsts[length]


def _letters_by_length(scope: Scope, column: Column, fewest: int) -> Iterator[tuple[Array, Array]]:
    """(rows, their (n, length) letters) for each length that enough rows of a column have."""
    if not isinstance(column, Strings):
        for rows, segment, length, within in _entries_by_length(scope, column, fewest):
            yield rows, segment.matrix(length).take(within, axis=0)
        return
    for length in np.flatnonzero(np.bincount(column.lengths)[: LONGEST + 1] >= fewest).tolist():
        rows = np.flatnonzero(column.lengths == length)
        if length and column.data[rows[0], 0] < 128:
            yield rows, np.ascontiguousarray(column[rows].data[:, :length])


def _reversed_keys(segment: Segment, length: int, within: Array) -> Array:
    """Order keys of entries read backward: eight letters at a time, straight from the store as big-endian numbers."""
    first, count = int(within[0]), int(within[-1] - within[0]) + 1
    start = int(segment.arrays["start"][segment.rows_of_length(length, length)[0] + first])
    keys = np.zeros(count, np.uint64)
    for word, end in enumerate(range(length, 0, -8)):
        loaded = np.ndarray((count,), ">u8", segment.arrays["letters"], start + max(end - 8, 0), (length,))
        keys += (loaded.astype(np.uint64) >> np.uint64(8 * max(8 - end, 0))) * WORD_WEIGHTS[word]
    return keys.take(within - first)


def _weights(templates: _Templates, features: int, bag: bool) -> tuple[Array, Array]:
    """((features, t): what each letter adds to each template's key; (t,): what its constants add)."""
    count, width = templates.columns.shape
    by_position = (templates.copied > 0) * (1.0 if bag else (ORDER_WEIGHTS[:width] >> _LOW_BITS).astype(np.float64))
    cells = templates.columns * count + np.arange(count)[:, None]
    weights = np.bincount(cells.ravel(), by_position.ravel(), features * count).reshape(features, count)
    constants = SYMBOL_WEIGHTS[templates.constants] if bag else templates.constants * ORDER_WEIGHTS[:width]
    return weights, (constants.sum(axis=1, dtype=np.uint64) >> _LOW_BITS).astype(np.float64)


def _sifted(
    scope: Scope, templates: _Templates, letters: Array, sieve: Sieve, bag: bool
) -> Iterator[tuple[Array, Strings]]:
    """(row of the letters, value) for the values that pass the sieve."""
    shifted = templates.shifts.any()
    features = np.hstack([_SHIFTS[shift].take(letters) for shift in templates.shifts]) if shifted else letters
    weights, constants = _weights(templates, features.shape[1], bag)
    # Scaled so that cutting off the fraction leaves a key's top bits. Constants ride on a column of ones.
    weights = np.vstack([weights, constants] if constants.any() else [weights]) * 2.0 ** (sieve.bits - KEY_BITS)
    count, held = weights.shape[1], []
    size = min(len(letters), max(1, BATCH // max(count, 4)))
    block = np.ones((size, len(weights)))
    for start in range(0, len(letters), size):
        scope.run.tick()
        part = features[start : start + size]
        block[: len(part), : part.shape[1]] = _BAG_NUMBERS.take(part) if bag else part
        tops = (block[: len(part)] @ weights).astype(np.int64).ravel()
        tops &= (1 << sieve.bits) - 1
        held.append(sieve.sift(tops) + start * count)
        if start + size >= len(letters) or len(held) > 64 or sum(map(len, held)) > BATCH // 2:
            hits, held = np.concatenate(held), []
            row = hits // count
            yield _spelled(templates, letters, features, row, hits - row * count)


def _spelled(
    templates: _Templates, letters: Array, features: Array, row: Array, template: Array
) -> tuple[Array, Strings]:
    for position, letter in zip(*templates.guards, strict=True):
        differs = np.flatnonzero(letters.ravel()[row * letters.shape[1] + position[template]] != letter[template])
        row, template = row[differs], template[differs]
    cells = templates.columns.take(template, axis=0)
    cells += (row * features.shape[1])[:, None]
    data = features.ravel().take(cells)
    data &= templates.copied.take(template, axis=0)
    data |= templates.constants.take(template, axis=0)
    strings = Strings(data, templates.lengths[template])
    if templates.shifts.any():  # A digit cannot be shifted, and left a hole.
        whole = np.flatnonzero(row_counts(data != 0) == strings.lengths)
        return row[whole], strings[whole]
    return row, strings
