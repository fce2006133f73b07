"""Finding the cuts of a pool's entries: the (entry, layout) pairs that pass an equation's checks."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from wordlathe.engine.kernels.patterns import among
from wordlathe.engine.operators.templates import KEY_BITS, LONGEST, ORDER_WEIGHTS
from wordlathe.engine.spans.equations import Equation, Piece, System
from wordlathe.engine.spans.layouts import Check, Layouts, checks_of, layouts_of
from wordlathe.engine.spans.sifting import with_anagrams, with_letters
from wordlathe.engine.table import BATCH, Column, Run, Table
from wordlathe.language.shapes import ANY
from wordlathe.lexicon.keys import Sieve
from wordlathe.lexicon.segment import Segment
from wordlathe.lexicon.stack import ROW_BITS, ROW_MASK, Members
from wordlathe.lexicon.strings import Array, Strings, runs

_POSITION_WEIGHTS = (ORDER_WEIGHTS >> np.uint64(64 - KEY_BITS)).astype(np.float64)
# Blocks of this many keys, or of this many spelled-out rows, stay in the cache and reuse their memory.
_KEYS = 24_000
SMALL_BATCH = BATCH // 4
_BLOCK_ROWS = 2 * BATCH
# Up to this many cuts are sooner checked one by one than length by length, or spelled out than keyed.
_FEW_TO_CHECK, _FEW_TO_SPELL = 16_000, 4000
_SYMBOL_BITS = np.array([1 << ANY.find(chr(code)) % 63 for code in range(256)], np.uint64)


@dataclass(slots=True)
class Target:
    """Only cuts in which these pieces, at most `longest` letters, spell a string of the sieve are wanted.

    With `anagram`, they are that equation's, which rearranges the cut entry into one of that segment.
    """

    pieces: list[Piece]
    longest: int
    sieve: Sieve
    anagram: tuple[Equation, Segment] | None = None


class Cutter:
    """One pass over some members, which lie in one segment."""

    def __init__(self, run: Run, equation: Equation, system: System, members: Members, target: Target | None) -> None:
        self.run, self.equation, self.system, self.target = run, equation, system, target
        number = int(members.ids[0]) >> ROW_BITS
        self.segment, self.checks = run.lexicon.segment(number), checks_of(equation, system)
        lettered = with_letters(self.segment, members, equation, system, self.checks)
        # Whole lengths are read in place, so a pool is narrowed only by much, or to save making keys.
        members = lettered if target or 2 * len(lettered) < len(members) else members
        if target and target.anagram and len(members):
            members = with_anagrams(self.segment, members, equation, system, *target.anagram)
        self.members, self.first_ids = members, self.segment.arrays["first_of_length"] + (number << ROW_BITS)
        # The members with n letters are those from edges[n] up to edges[n + 1].
        self.edges = members.ids.searchsorted(self.first_ids)
        self.unbroken = len(members) and members.ids.item(-1) - members.ids.item(0) + 1 == len(members)
        self.firsts: dict[str, int] = {}
        for at, piece in enumerate(equation.pieces):
            if piece.name:
                self.firsts.setdefault(piece.name, at)

    def tables(self) -> Iterator[Table]:
        """The entry and the variables of each cut."""
        counts, target = self.edges[1:] - self.edges[:-1], self.target
        for layouts in layouts_of(self.run, self.equation, self.system, counts.nonzero()[0]):
            cuts = sum(counts[layouts.lengths].tolist())
            passing = cuts * (self.checks[0].share if self.checks else 1)
            if cuts <= _FEW_TO_CHECK and not (target and passing > _FEW_TO_SPELL):
                self.run.tick()
                yield self._table(layouts, self.checks, *self._every_cut(layouts))
            elif not target:
                rigid = self.checks and len(self.equation.loose) <= 1 and self.unbroken
                yield from self._by_place(layouts) if rigid else self._by_letter(layouts)
            elif target.longest <= LONGEST:
                yield from self._by_key(layouts, target)
            else:
                keyed = np.asarray(sum(self._size(layouts, piece) for piece in target.pieces) <= LONGEST)
                yield from self._by_key(layouts[keyed.nonzero()[0]], target)
                yield from () if keyed.all() else self._by_letter(layouts[(~keyed).nonzero()[0]])
        self.run.loops.pop(self, None)

    def _every_cut(self, layouts: Layouts) -> tuple[Array, Array]:
        """(member, layout) for each member with each layout of its length."""
        lengths = layouts.lengths
        first, stop = self.edges.item(lengths.item(0)), self.edges.item(lengths.item(-1) + 1)
        if len(layouts) == 1:
            return np.arange(first, stop), np.zeros(stop - first, np.intp)
        firsts = lengths.searchsorted(np.arange(len(self.edges)))
        own = self.segment.arrays["length"].take(self.members.ids[first:stop] & ROW_MASK)
        members, step = runs((firsts[1:] - firsts[:-1]).take(own))
        return members + first, firsts.take(own)[members] + step

    def _size(self, layouts: Layouts, piece: Piece) -> Array:
        return layouts.size(self.firsts[piece.name]) if piece.name else np.full(len(layouts), len(piece.text))

    def _blocks(self, layouts: Layouts) -> Iterator[tuple[int, int, int, Array]]:
        """(first layout, end of the layouts, first member, (n, length) letters) for the members of each length."""
        lengths, edges, ids = layouts.lengths, self.edges.tolist(), self.members.ids
        breaks = [0, *((lengths[1:] != lengths[:-1]).nonzero()[0] + 1).tolist(), len(lengths)]
        for low, high in zip(breaks, breaks[1:] if len(lengths) else (), strict=False):
            length = int(lengths[low])
            matrix, first_id = self.segment.matrix(length), int(self.first_ids[length])
            for start in range(edges[length], edges[length + 1], _BLOCK_ROWS):
                stop = min(start + _BLOCK_ROWS, edges[length + 1])
                self.run.loops[self] = start / len(ids), 0, int(ids[start])
                self.run.tick()
                if len(matrix) == edges[length + 1] - edges[length]:
                    yield low, high, start, matrix[start - edges[length] : stop - edges[length]]
                else:
                    yield low, high, start, matrix.take(ids[start:stop] - first_id, axis=0)

    def _by_place(self, layouts: Layouts) -> Iterator[Table]:
        """With one layout for each length, the letters that a check tests lie at even steps among those stored."""
        (probe, *checks), edges = self.checks, self.edges.tolist()
        (places, twins), first = layouts.places(probe), self.members.ids.item(0) & ROW_MASK
        letters, starts = self.segment.arrays["letters"], self.segment.arrays["start"][first:]
        passed = np.zeros(len(self.members), bool)
        for length, place, twin in zip(layouts.lengths.tolist(), places.tolist(), twins.tolist(), strict=True):
            low, high = edges[length : length + 2]
            stored = letters[starts.item(low) : starts.item(high - 1) + length]
            tested = stored[place::length]
            passed[low:high] = among(tested, probe.symbols) if probe.symbols else tested == stored[twin::length]
        found, ends = passed.nonzero()[0], self.edges[layouts.lengths + 1]
        for at in range(0, len(found), BATCH):
            self.run.loops[self] = at / len(found), 0, self.members.ids.item(found[at])
            self.run.tick()
            yield self._table(layouts, checks, part := found[at : at + BATCH], ends.searchsorted(part, "right"))

    def _by_letter(self, layouts: Layouts) -> Iterator[Table]:
        """Find the letters that pass one check, and pair each with the layouts that have that check in its place."""
        probe, places, twins = self._probe(layouts)
        spots = layouts.lengths * (stride := int(layouts.lengths[-1])) + places
        order = spots.argsort(kind="stable")
        layouts, places, twins = layouts[order], places[order], twins[order]
        counts = np.bincount(spots, minlength=stride * (stride + 1))
        firsts, checks = counts.cumsum() - counts, [check for check in self.checks if check is not probe]
        one_each = np.count_nonzero(counts) == len(spots)
        for members, spot in _gathered(self._hits(layouts, probe, places, twins, stride)):
            if one_each:
                hit = counts.astype(bool).take(spot).nonzero()[0]
                yield self._table(layouts, checks, members[hit], firsts[spot[hit]])
                continue
            for hit, step in self.run.batches(counts[spot], 2 * SMALL_BATCH):
                yield self._table(layouts, checks, members[hit], firsts[spot[hit]] + step)

    def _probe(self, layouts: Layouts) -> tuple[Check | None, Array, Array]:
        """The best check that one comparison can make for all the layouts of a length, and its two positions."""
        same_length = layouts.lengths[1:] == layouts.lengths[:-1]
        for check in self.checks:
            place, twin = layouts.places(check)
            for moving, still in ((place, twin), (twin, place)):
                if check.symbols or not (same_length & (still[1:] != still[:-1])).any():
                    return check, moving, still
        return None, 0 * layouts.lengths, layouts.lengths

    def _hits(
        self, layouts: Layouts, probe: Check | None, places: Array, twins: Array, stride: int
    ) -> Iterator[tuple[Array, Array]]:
        for low, high, start, letters in self._blocks(layouts):
            count, length = letters.shape
            place, one_place = int(places[low]), places[low] == places[high - 1]
            if probe is None:
                found = np.arange(count)
            else:
                tested = letters[:, place : place + 1] if one_place else letters
                passed = among(tested, probe.symbols) if probe.symbols else tested == letters[:, twins[low], None]
                found = passed.ravel().nonzero()[0]
            if one_place:
                yield found + start, np.full(len(found), length * stride + place)
            else:
                rows = found // length
                yield rows + start, found - (rows - stride) * length

    def _by_key(self, layouts: Layouts, target: Target) -> Iterator[Table]:
        for members, chosen in _gathered(self._sifted(layouts, target)):
            yield self._table(layouts, self.checks, members, chosen)

    def _sifted(self, layouts: Layouts, target: Target) -> Iterator[tuple[Array, Array]]:
        """The target's keys are linear in the entry's letters, so those of all its cuts are one matrix product."""
        weights, constants = self._weights(layouts, target)
        top_bits, has_constants = (1 << target.sieve.bits) - 1, any(piece.text for piece in target.pieces)
        for low, high, start, letters in self._blocks(layouts):
            count, own = high - low, np.ascontiguousarray(weights[: letters.shape[1], low:high])
            size, held = max(1, _KEYS // max(count, letters.shape[1] // 2)), []
            for at in range(0, len(letters), size):
                keys = letters[at : at + size].astype(np.float64).dot(own)
                if has_constants:
                    keys += constants[low:high]
                tops = keys.astype(np.int64).ravel()
                tops &= top_bits
                held.append(target.sieve.sift(tops) + at * count)
                if len(held) == 16 or at + size >= len(letters):
                    self.run.tick()
                    found, held = np.concatenate(held), []
                    rows = found // count
                    yield rows + start, found - rows * count + low

    def _weights(self, layouts: Layouts, target: Target) -> tuple[Array, Array]:
        """What each position adds to the top bits of each layout's key, and what the written letters add."""
        weights, constants = np.zeros((int(layouts.lengths.max(initial=0)), len(layouts))), np.zeros(len(layouts))
        reached = np.zeros(len(layouts), np.intp)
        for piece in target.pieces:
            size = self._size(layouts, piece)
            for at, code in enumerate(piece.text.encode()):
                constants += code * _POSITION_WEIGHTS[reached + at]
            if piece.name:
                (layout, step), source = runs(size), self.firsts[piece.name]
                flipped = piece.backward != self.equation.pieces[source].backward
                place = (
                    layouts.edges[source + 1][layout] - 1 - step if flipped else layouts.edges[source][layout] + step
                )
                weights[place, layout] += _POSITION_WEIGHTS[reached[layout] + step]
            reached = reached + size
        scale = 2.0 ** (target.sieve.bits - KEY_BITS)
        return weights * scale, constants * scale

    def _table(self, layouts: Layouts, checks: list[Check], members: Array, chosen: Array) -> Table:
        """The cuts that pass the checks, spelled out."""
        letters = self.segment.arrays["letters"]
        starts = self.segment.arrays["start"][self.members.ids[members] & ROW_MASK]
        for check in checks:
            place, twin = layouts.places(check)
            found = letters.take(starts + place[chosen])
            passed = among(found, check.symbols) if check.symbols else found == letters.take(starts + twin[chosen])
            kept = passed.nonzero()[0]
            members, chosen, starts = members[kept], chosen[kept], starts[kept]
        for apart in self.system.apart:
            if apart.variables <= self.firsts.keys():
                places = layouts.edges[[*map(self.firsts.__getitem__, apart.variables)]].take(chosen, axis=1)
                bits = np.bitwise_or.reduce(_SYMBOL_BITS.take(letters.take(places + starts)))
                kept = (np.bitwise_count(bits) == len(places)).nonzero()[0]
                members, chosen, starts = members[kept], chosen[kept], starts[kept]
        return self._spelled(layouts, members, chosen, starts)

    def _spelled(self, layouts: Layouts, members: Array, chosen: Array, starts: Array) -> Table:
        """The cuts in which each repeated variable is the same throughout."""
        values: dict[str, Strings] = {}
        agree = None
        for piece, text in self._pieces(layouts.edges.take(chosen, axis=1), starts):
            text = text.reversed() if piece.backward else text
            if values.setdefault(piece.name, text) is not text:
                agree = text.equals(values[piece.name]) & (True if agree is None else agree)
        columns: dict[str, Column] = {self.equation.entry: self.members.ids[members], **values}
        table = Table(columns, self.members.weights[members])
        return table if agree is None else table[agree.nonzero()[0]]

    def _pieces(self, edges: Array, starts: Array) -> list[tuple[Piece, Strings]]:
        """The letters of each variable in some cuts. If they are few, all the pieces are read as one column."""
        letters, count = self.segment.arrays["letters"], len(starts)
        named = [(at, piece) for at, piece in enumerate(self.equation.pieces) if piece.name]
        if count > _FEW_TO_SPELL // 4:
            return [
                (piece, Strings.read(letters, starts + edges[at], edges[at + 1] - edges[at])) for at, piece in named
            ]
        whole = Strings.read(letters, (edges[:-1] + starts).ravel(), (edges[1:] - edges[:-1]).ravel())
        return [(piece, whole[at * count : (at + 1) * count]) for at, piece in named]


def _gathered(pairs: Iterator[tuple[Array, Array]]) -> Iterator[tuple[Array, Array]]:
    """The same pairs of columns, in fuller batches."""
    lefts, rights, count = [], [], 0
    for left, right in pairs:
        lefts.append(left)
        rights.append(right)
        if (count := count + len(left)) >= BATCH:
            yield np.concatenate(lefts), np.concatenate(rights)
            lefts, rights, count = [], [], 0
    if count:
        yield np.concatenate(lefts), np.concatenate(rights)
