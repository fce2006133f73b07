"""Matching a `/pattern/` against spans of a flat buffer of letters, so that nothing is copied to be tested."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import combinations, groupby, product

import numpy as np

from wordlathe.engine.kernels.qategories import listed_rows
from wordlathe.engine.table import BATCH, Run
from wordlathe.language import shapes
from wordlathe.language.pattern import parse_pattern
from wordlathe.language.shapes import ANY, STAR, Bag, Both, Chain, Digit, Either, Listed, Misprint, Not, One, Shape
from wordlathe.lexicon.segment import Segment
from wordlathe.lexicon.stack import ROW_MASK
from wordlathe.lexicon.strings import Array, Strings, distinct, padded, row_counts, runs

_ALPHABET = np.frombuffer(ANY.encode(), np.uint8)
LETTER_BITS = (1 << 26) - 1
# Searching a whole buffer beats copying the spans out of it unless they cover less than this share of it.
_DENSE = 0.1
# Blocks of this many masks, 160 kB, stay in the cache and reuse their memory.
_MASKS = 20_000


@dataclass(slots=True)
class Spans:
    """`letters[start:stop]`, row by row. The buffer goes on for a padded width past every span."""

    letters: Array
    start: Array
    stop: Array

    @staticmethod
    def of(text: Strings) -> "Spans":
        start = np.arange(len(text)) * text.width
        return Spans(
            np.concatenate([text.data.ravel(), np.zeros(padded(text.width), np.uint8)]), start, start + text.lengths
        )

    def __len__(self) -> int:
        return len(self.start)

    def __getitem__(self, rows: Array | slice) -> "Spans":
        return Spans(self.letters, self.start[rows], self.stop[rows])

    def strings(self) -> Strings:
        return Strings.read(self.letters, self.start, self.stop - self.start)


def match_pattern(pattern: str, text: Strings, run: Run | None = None) -> Array:
    """The rows that the pattern matches. Embedded words and qategories need the run, for its lexicon."""
    return matching_spans(parse_pattern(pattern), Spans.of(text), run)


def matching_entries(shape: Shape, segment: Segment, ids: Array, run: Run) -> Array:
    """Which of some ascending ids of one segment match."""
    if isinstance(shape, Chain) and set(map(type, shape.parts)) == {One}:
        first, stop = segment.rows_of_length(len(shape.parts), len(shape.parts))
        if (ids.item(0) & ROW_MASK, ids.item(-1) & ROW_MASK, len(ids)) == (first, stop - 1, stop - first):
            return _by_columns(shape.parts, segment.matrix(len(shape.parts)))
    needed, arrays = needed_letters(shape), segment.arrays
    if tested := needed | (LETTER_BITS & ~_allowed_letters(shape)):
        chosen = by_masks(segment, ids, lambda masks: masks & tested == needed)
    else:
        chosen = np.arange(len(ids))
    rows = ids[chosen] & ROW_MASK
    start = arrays["start"][rows]
    return chosen[matching_spans(shape, Spans(arrays["letters"], start, start + arrays["length"][rows]), run)]


def _by_columns(parts: tuple[Shape, ...], letters: Array) -> Array:
    """A crossword pattern, on all the entries of its length: each known letter is a column of their matrix."""
    known = [(at, part.symbols) for at, part in enumerate(parts) if isinstance(part, One) and part.symbols != ANY]
    rows = None
    for at, symbols in sorted(known, key=lambda pair: len(pair[1])):
        column = letters[:, at]
        rows = among(column, symbols).nonzero()[0] if rows is None else rows[among(column[rows], symbols)]
    return np.arange(len(letters)) if rows is None else rows


def by_masks(segment: Segment, ids: Array, test: Callable[[Array], Array]) -> Array:
    """Which of them have `bag_masks` that pass a test. No letters are read."""
    masks, found = segment.arrays["bag_mask"], []
    unbroken = masks[ids.item(0) & ROW_MASK : (ids.item(-1) & ROW_MASK) + 1]
    for at in range(0, len(ids), _MASKS):
        block = (
            unbroken[at : at + _MASKS] if len(unbroken) == len(ids) else masks.take(ids[at : at + _MASKS] & ROW_MASK)
        )
        passed = test(block).nonzero()[0]
        found.append(passed + at if at else passed)
    return found[0] if len(found) == 1 else np.concatenate(found)


def needed_letters(shape: Shape) -> int:
    """The letters that every match has once, and twice, as in `bag_masks`."""
    mask = 0
    if isinstance(shape, One):
        return 1 << ord(shape.symbols) - ord("a") if len(shape.symbols) == 1 and shape.symbols >= "a" else 0
    if isinstance(shape, (Chain, Both, Bag)) and not getattr(shape, "spare", False):
        for part in shape.parts:
            own = needed_letters(part)
            mask |= own if isinstance(shape, Both) else own | (mask & own & LETTER_BITS) << 32
    return mask


def _allowed_letters(shape: Shape) -> int:
    """The letters that a match may have."""
    if isinstance(shape, One):
        return LETTER_BITS if shape.symbols == ANY else sum([1 << ord(x) - ord("a") for x in shape.symbols if x >= "a"])
    if not isinstance(shape, Chain | Both | Either | Bag) or getattr(shape, "more", False):
        return LETTER_BITS
    mask = LETTER_BITS * isinstance(shape, Both)
    for part in shape.parts:
        mask = mask & _allowed_letters(part) if isinstance(shape, Both) else mask | _allowed_letters(part)
    return mask


def among(letters: Array, symbols: str) -> Array:
    """Whether each letter is one of the symbols. Translating bytes is several times quicker than indexing a table."""
    if len(symbols) == 1:
        return np.asarray(letters == ord(symbols))
    table = bytearray(256)
    for code in symbols.encode():
        table[code] = 1
    return np.frombuffer(letters.tobytes().translate(table), bool).reshape(letters.shape)


def matching_spans(shape: Shape, spans: Spans, run: Run | None) -> Array:
    """The rows that match, ascending."""
    low, high = shape.lengths
    sizes = spans.stop - spans.start
    rows = (sizes >= low if high is None else (sizes >= low) & (sizes <= high)).nonzero()[0]
    if isinstance(shape, shapes.Stretch) or not len(rows):
        return rows
    found = []
    for at in range(0, len(rows), BATCH):
        if run:
            run.tick()
        part = rows[at : at + BATCH]
        found.append(part[_matching(shape, spans if len(part) == len(spans) else spans[part], run)])
    return found[0] if len(found) == 1 else np.concatenate(found)


def _matching(shape: Shape, spans: Spans, run: Run | None) -> Array:
    """As `matching_spans`, for at most a batch of spans whose lengths the shape allows."""
    if isinstance(shape, One | Chain):
        return _chain(shape.parts if isinstance(shape, Chain) else (shape,), spans, run)
    if isinstance(shape, Bag):
        return _bag(shape, spans.strings(), run)
    rows = np.arange(len(spans))
    match shape:
        case Both(parts):
            for part in sorted(parts, key=is_slow):
                rows = rows[matching_spans(part, spans[rows], run)]
        case Either(parts):
            unmatched = rows
            for part in parts:
                unmatched = np.delete(unmatched, matching_spans(part, spans[unmatched], run))
            return np.delete(rows, unmatched)
        case Not(inner):
            return np.delete(rows, matching_spans(inner, spans, run))
        case Listed(_, argument, flipped):
            assert run is not None
            text = spans.strings().reversed() if flipped else spans.strings()
            return listed_rows(
                run, shape, text, lambda *given: matching_spans(parse_pattern(argument), Spans(*given), run)
            )
        case Misprint(inner, optional):
            exact = matching_spans(inner, spans, run)
            loose = _loosened(inner)
            near = _any_letter_changed(inner, spans, run) if loose is None else matching_spans(loose, spans, run)
            passed = np.zeros(len(spans), bool)
            passed[near], passed[exact] = True, optional
            return passed.nonzero()[0]
    return rows


def is_slow(shape: Shape) -> bool:
    """Whether matching it may take microseconds for each spelling."""
    return any(
        isinstance(part, Listed) or (isinstance(part, Misprint) and _loosened(part.inner) is None)
        for part in shapes.within(shape)
    )


def _chain(parts: tuple[Shape, ...], spans: Spans, run: Run | None) -> Array:
    """The single letters at the two ends are tested first, and then what lies between them."""
    loose = [at for at, part in enumerate(parts) if not isinstance(part, One)]
    head, tail = (loose[0], len(parts) - 1 - loose[-1]) if loose else (len(parts), 0)
    ends = [(at, part.symbols) for at in range(-tail, head) if isinstance(part := parts[at], One)]
    rows = np.arange(len(spans))
    for at, symbols in sorted(ends, key=lambda end: len(end[1])):
        if symbols != ANY and len(rows):
            edges = spans.stop if at < 0 else spans.start
            rows = rows[among(spans.letters.take((edges if len(rows) == len(edges) else edges[rows]) + at), symbols)]
    middle = parts[head : len(parts) - tail]
    if not len(rows) or not middle or middle == (STAR,):
        return rows
    inner = Spans(spans.letters, spans.start[rows] + head, spans.stop[rows] - tail)
    if middle[0] == middle[-1] == STAR and all(isinstance(part, One) or part == STAR for part in middle):
        return rows[_floating(middle, inner)]
    if len(middle) == 3 and middle[0] == middle[2] == STAR and isinstance(middle[1], Listed):
        return rows[_holding(middle[1], inner, run)]
    return rows[_every_cut(middle, inner, run)]


def _floating(parts: tuple[Shape, ...], spans: Spans) -> Array:
    """Runs of single letters between stars. The leftmost place for each run leaves the most room for the rest."""
    rows = np.arange(len(spans))
    for is_star, group in groupby(parts, STAR.__eq__):
        if is_star is True or not len(rows):
            continue
        wanted = [part.symbols for part in group if isinstance(part, One)]
        if (spans.stop - spans.start).sum() < _DENSE * (spans.stop.max() - spans.start.min()):
            spans = Spans.of(spans.strings())
        low, high = int(spans.start.min()), int(spans.stop.max())
        stands = np.ones(max(0, high - low - len(wanted) + 1), bool)
        tests = {symbols: among(spans.letters[low:high], symbols) for symbols in set(wanted) - {ANY}}
        for step, symbols in enumerate(wanted):
            if symbols != ANY:
                stands &= tests[symbols][step : step + len(stands)]
        places = np.append(stands.nonzero()[0] + low, high)
        reached = places[places.searchsorted(spans.start)] + len(wanted)
        kept = (reached <= spans.stop).nonzero()[0]
        rows, spans = rows[kept], Spans(spans.letters, reached[kept], spans.stop[kept])
    return rows


def _holding(listed: Listed, spans: Spans, run: Run | None) -> Array:
    """The rows with a listed run somewhere inside. Short runs near the start come first: they settle most rows."""
    unmatched = everyone = np.arange(len(spans))
    longest = int((spans.stop - spans.start).max())
    for size, (first, end) in product(range(listed.lengths[0], longest + 1), ((0, 2), (2, longest))):
        left, found = spans[unmatched], [unmatched[:0]]
        places = np.minimum(left.stop - left.start - size + 1, end) - first
        for row, step in _pairs(np.maximum(places, 0), run):
            start = left.start[row] + first + step
            found.append(row[matching_spans(listed, Spans(left.letters, start, start + size), run)])
        unmatched = np.delete(unmatched, np.concatenate(found))
    return np.delete(everyone, unmatched)


def _pairs(counts: Array, run: Run | None) -> Iterator[tuple[Array, Array]]:
    return run.batches(counts) if run else iter([runs(counts)])


def _every_cut(parts: tuple[Shape, ...], spans: Spans, run: Run | None) -> Array:
    """Follows every way through the parts. A way is a row, a position, and the letter of each digit so far."""
    rows, at, digits = np.arange(len(spans)), spans.start, dict[str, Array]()
    for index, part in enumerate(parts):
        if isinstance(part, Digit):
            letter = spans.letters.take(at)
            agrees = at < spans.stop[rows]
            for digit, taken in digits.items():
                agrees &= (taken == letter) == (digit == part.digit)
            ways, digits = agrees.nonzero()[0], digits | {part.digit: letter}
            reached = at[ways] + 1
        else:
            ways, reached = _onward(part, parts[index + 1 :], Spans(spans.letters, at, spans.stop[rows]), run)
        rows, at, digits = rows[ways], reached, {digit: taken[ways] for digit, taken in digits.items()}
        if index and part.lengths[0] != part.lengths[1] and len(rows):
            columns = [rows, at, *digits.values()]
            order = np.lexsort(columns[::-1])
            order = order[np.any([np.diff(column[order].astype(np.intp), prepend=-1) for column in columns], axis=0)]
            rows, at, digits = rows[order], at[order], {digit: taken[order] for digit, taken in digits.items()}
    return distinct(rows[at == spans.stop[rows]])


def _onward(part: Shape, rest: tuple[Shape, ...], spans: Spans, run: Run | None) -> tuple[Array, Array]:
    """(which span, where the part ends) for each match at a span's start that leaves room for the rest."""
    (low, high), (rest_low, rest_high) = part.lengths, shapes.total_lengths(rest)
    first = spans.start + low if rest_high is None else np.maximum(spans.start + low, spans.stop - rest_high)
    last = spans.stop - rest_low if high is None else np.minimum(spans.stop - rest_low, spans.start + high)
    ways, ends = [first[:0]], [first[:0]]
    for way, step in _pairs(np.maximum(last - first + 1, 0), run):
        end = first[way] + step
        found = matching_spans(part, Spans(spans.letters, spans.start[way], end), run)
        ways.append(way[found])
        ends.append(end[found])
    return np.concatenate(ways), np.concatenate(ends)


def _bag(bag: Bag, text: Strings, run: Run | None) -> Array:
    symbols = [part.symbols for part in bag.parts if isinstance(part, One)]
    if len(letters := "".join(sorted(symbols))) == len(symbols) == len(bag.parts) > 0 and not (bag.more or bag.spare):
        ordered = np.sort(text.data[:, : len(letters)])  # A plain anagram. Every row is as long as it is.
        return np.asarray(ordered.view(f"S{len(letters)}").ravel() == letters.encode()).nonzero()[0]
    tiles = Counter(symbols)
    blocks = [part for part in bag.parts if not isinstance(part, One)]
    found = [np.zeros(0, np.intp)]
    for rows, left in _without_blocks(blocks, bag.spare, np.arange(len(text)), text, run):
        left = left.kept(left.data != 0) if blocks else left
        placed = _most_placed(tiles, left)
        found.append(rows[(bag.spare | (placed == tiles.total())) & (bag.more | (placed == left.lengths))])
    return distinct(np.concatenate(found)) if blocks else found[1]


def _without_blocks(
    blocks: list[Shape], spare: bool, rows: Array, text: Strings, run: Run | None
) -> Iterator[tuple[Array, Strings]]:
    """(rows, their letters with zeros where the blocks stand), for every way to place the blocks apart."""
    if not blocks:
        yield rows, text
        return
    if spare:
        yield from _without_blocks(blocks[1:], spare, rows, text, run)
    spans, columns = Spans.of(text), np.arange(text.width)
    for row, start in _pairs(text.lengths + 1, run):
        ways, ends = _onward(blocks[0], (STAR,), Spans(spans.letters, spans.start[row] + start, spans.stop[row]), run)
        row, left = row[ways], text[row[ways]]
        covered = (columns >= start[ways, None]) & (columns < (ends - spans.start[row])[:, None])
        apart = (row_counts(covered & (left.data == 0)) == 0).nonzero()[0]
        if len(apart):
            rest = Strings(left.data * ~covered, left.lengths)[apart]
            yield from _without_blocks(blocks[1:], spare, rows[row[apart]], rest, run)


def _most_placed(tiles: Counter[str], text: Strings) -> Array:
    """How many letters can each get a tile of their own.

    A plain tile loses nothing by taking its letter. For the classes, König's theorem gives the rest: the least, over
    every choice of classes, of the free letters that they accept plus the tiles of the other classes.
    """
    plain = [symbol for symbol in tiles if len(symbol) == 1]
    classes = [symbols for symbols in tiles if len(symbols) > 1]
    taken = {symbol: np.minimum(row_counts(text.data == ord(symbol)), tiles[symbol]) for symbol in plain}
    least = np.full(len(text), sum(tiles[symbols] for symbols in classes))
    for chosen in (chosen for size in range(len(classes)) for chosen in combinations(classes, size + 1)):
        accepted = "".join(set("".join(chosen)))
        free = row_counts(among(text.data, accepted)) - sum(taken[symbol] for symbol in plain if symbol in accepted)
        least = np.minimum(least, free + sum(tiles[symbols] for symbols in classes if symbols not in chosen))
    return np.asarray(least + sum(taken.values()))


def _loosened(shape: Shape) -> Shape | None:
    """A shape that matches whatever is within one letter of this one, if there is a simple one."""
    match shape:
        case One():
            return One(ANY)
        case shapes.Stretch():
            return shape
        case Chain(parts) | Bag(parts) | Either(parts) if parts:
            each = [loose for part in parts if (loose := _loosened(part))]
            if len(each) < len(parts):
                return None
            if isinstance(shape, Either):
                return Either(tuple(each))
            changed = [(*parts[:at], loose, *parts[at + 1 :]) for at, loose in enumerate(each)]
            return Either(
                tuple(Bag(x, shape.more, shape.spare) if isinstance(shape, Bag) else Chain(x) for x in changed)
            )
    return None


def _any_letter_changed(shape: Shape, spans: Spans, run: Run | None) -> Array:
    text, found = spans.strings(), [np.zeros(0, np.intp)]
    for row, change in _pairs(text.lengths * len(ANY), run):
        changed = text[row]
        changed.data[np.arange(len(row)), change // len(ANY)] = _ALPHABET[change % len(ANY)]
        found.append(row[matching_spans(shape, Spans.of(changed), run)])
    return distinct(np.concatenate(found))
