"""The operators that cut entries into spans, and that run a plan on ever larger tiers of its pools."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import add, and_

import numpy as np

from wordlathe.engine.operators.base import Operator, flow
from wordlathe.engine.operators.scan import Pool
from wordlathe.engine.operators.templates import ORDER_WEIGHTS
from wordlathe.engine.spans.cuts import SMALL_BATCH, Cutter, Target
from wordlathe.engine.spans.equations import Equation, Piece, System
from wordlathe.engine.spans.sifting import rearranges
from wordlathe.engine.table import BATCH, Run, Table
from wordlathe.language.printer import print_node
from wordlathe.lexicon.keys import WORD_WEIGHTS, KeyIndex, Sieve, order_keys
from wordlathe.lexicon.segment import Segment
from wordlathe.lexicon.stack import ROW_BITS, ROW_MASK
from wordlathe.lexicon.strings import Array, Strings

# Cuts are indexed at once if there are few, and otherwise from the second batch on, if they fit in about 200 MB.
FEW_CUTS = 30_000
_MOST_CELLS = 6_000_000
_FIRST_TIER = 1500
_TIER_GROWTH = 5


@dataclass(eq=False)
class Cut(Operator):
    """Each way to cut an entry of a pool. With `ahead`, that equation's key must be in the index of its own pool."""

    equation: Equation
    system: System
    pool: Pool
    ahead: tuple[Equation, Pool] | None = None

    def repeats(self) -> bool:
        return len(self.equation.loose) > 1

    def describe(self) -> str:
        sifted = f", where the key of {print_node(self.ahead[0].value)} is an entry's" if self.ahead else ""
        return f"cut {self.equation.entry} into {print_node(self.equation.value)}{sifted}"

    def apply(self, run: Run, table: Table) -> Iterator[Table]:
        target = None
        if self.ahead:
            equation, pool = self.ahead
            segment, longest = _segment(run, pool), self.system.variables[equation.entry].longest
            anagram = (equation, segment) if rearranges(self.equation, equation) else None
            target = Target(equation.pieces, longest, segment.index("order"), anagram)
        best = None
        for cuts in Cutter(run, self.equation, self.system, self.pool.members, target).tables():
            yield cuts
            # No row scores more than its entry, so a list of equal scores is done with once the limit is filled.
            if run.threshold > -np.inf:
                best = self.pool.members.weights.max() if best is None else best
                if best <= run.threshold:
                    return


@dataclass(eq=False)
class Find(Operator):
    """Each row with the entries that its variables spell."""

    equation: Equation
    pool: Pool

    def repeats(self) -> bool:
        return False

    def describe(self) -> str:
        return f"join {print_node(self.equation.value)} = {self.pool.name}, in the lexicon's index"

    def apply(self, run: Run, table: Table) -> Iterator[Table]:
        asked, rows = _segment(run, self.pool).find(_spelled(self.equation.pieces, table))
        ids = rows + (self.pool.members.ids.item(0) & ~ROW_MASK)
        found, weights = self.pool.members.locate(ids)
        yield table.extended(asked[found], {self.pool.name: ids[found]}, weights)


@dataclass(eq=False)
class Cross(Operator):
    """Each row with each cut of an entry that shares no variable with it, where the two make the key of a third.

    Keys are linear, so that of a pair is its head's plus its tail's, moved along by the head's length.
    `at` is where the pieces of the third equation pass from the variables of one side to those of the other.
    """

    equation: Equation
    system: System
    pool: Pool
    ahead: tuple[Equation, Pool]
    at: int

    def repeats(self) -> bool:
        return len(self.equation.loose) > 1

    def describe(self) -> str:
        cut, key = print_node(self.equation.value), print_node(self.ahead[0].value)
        return f"cut {self.equation.entry} into {cut}, for every row, where the key of {key} is an entry's"

    def apply(self, run: Run, table: Table) -> Iterator[Table]:
        pieces, sieve = self.ahead[0].pieces, _segment(run, self.ahead[1]).index("order")
        leads = pieces[self.at].name in self.equation.times
        for cuts in Cutter(run, self.equation, self.system, self.pool.members, None).tables():
            heads, tails = (table, cuts) if leads else (cuts, table)
            if not len(cuts):
                continue
            for head, tail in _keyed_pairs(
                run, _spelled(pieces[: self.at], heads), _spelled(pieces[self.at :], tails), sieve
            ):
                added = tails[tail]
                yield heads.extended(head, added.columns, added.score)


def _keyed_pairs(run: Run, heads: Strings, tails: Strings, sieve: Sieve) -> Iterator[tuple[Array, Array]]:
    """(head, tail) for the pairs whose letters, one after the other, may be a string of the sieve."""
    offsets = np.bincount(heads.lengths).nonzero()[0]
    weights = ORDER_WEIGHTS.take(offsets[:, None] + np.arange(tails.width), mode="wrap")
    moved, own, places = (
        weights.dot(tails.data.T.astype(np.uint64)),
        order_keys(heads),
        offsets.searchsorted(heads.lengths),
    )
    size = max(1, BATCH // len(tails))
    for start in range(0, len(heads), size):
        run.tick()
        keys = moved.take(places[start : start + size], axis=0)
        keys += own[start : start + size, None]
        found = sieve.may_hold(keys.ravel())
        rows = found // len(tails)
        yield rows + start, found - rows * len(tails)


def _segment(run: Run, pool: Pool) -> Segment:
    return run.lexicon.segment(pool.members.ids.item(0) >> ROW_BITS)


def _spelled(pieces: list[Piece], table: Table) -> Strings:
    """The pieces in turn, in each row."""
    parts = []
    for piece in pieces:
        text = table.columns[piece.name] if piece.name else Strings.of([piece.text])[np.zeros(len(table), np.intp)]
        assert isinstance(text, Strings)
        parts.append(text.reversed() if piece.backward else text)
    return parts[0] if len(parts) == 1 else Strings.joined(*[(part, 0, part.lengths) for part in parts])


@dataclass(eq=False)
class Meet(Operator):
    """Each row with each cut of another entry that agrees with it on the `shared` variables. `cuts` is an estimate."""

    equation: Equation
    system: System
    pool: Pool
    shared: list[str]
    cuts: float
    _batches: int = 0
    _side: tuple[Table, KeyIndex] | None = None

    def describe(self) -> str:
        on = f"joined on {', '.join(self.shared)}" if self.shared else "for every row"
        return f"cut {self.equation.entry} into {print_node(self.equation.value)}, {on}"

    def apply(self, run: Run, table: Table) -> Iterator[Table]:
        self._batches += 1
        if self._batches == (1 if self.cuts <= FEW_CUTS else 2):
            self._side = self._indexed(run)
        if self._side:
            yield from self._paired(run, table, *self._side)
            return
        index = KeyIndex.of(self._keys(table, in_a_row=True))
        target = Target(list(map(Piece, self.shared)), self.system.variables[self.equation.entry].longest, index)
        for cuts in self._cuts(run, target if self.shared else None):
            yield from self._paired(run, cuts, table, index)

    def _cuts(self, run: Run, target: Target | None = None) -> Iterator[Table]:
        return Cutter(run, self.equation, self.system, self.pool.members, target).tables()

    def _indexed(self, run: Run) -> tuple[Table, KeyIndex] | None:
        """All the cuts, unless they are too many to hold."""
        tables, most = [], _MOST_CELLS // (len(self.equation.times) + 1)
        for cuts in self._cuts(run) if self.cuts <= most else ():
            tables.append(cuts)
            if (most := most - len(cuts)) < 0:
                return None
        side = Table.stacked(tables) if tables else None
        return None if side is None else (side, KeyIndex.of(self._keys(side, in_a_row=False)))

    def _values(self, table: Table) -> list[Strings]:
        return [column for name in self.shared if isinstance(column := table.columns[name], Strings)]

    def _keys(self, table: Table, in_a_row: bool) -> Array:
        """Keys of the shared values. Only sifting needs that of their letters in a row, which is slower to make."""
        values = self._values(table)
        if values and in_a_row:
            return order_keys(reduce(add, values))
        keys = np.zeros(len(table), np.uint64)
        for value in values:
            keys *= WORD_WEIGHTS[1]
            keys += order_keys(value)
        return keys

    def _paired(self, run: Run, table: Table, side: Table, index: KeyIndex) -> Iterator[Table]:
        if not len(table) or not len(side):
            return
        asked, first, counts = index.ranges(self._keys(table, in_a_row=not self._side))
        best = table.score.max() + side.score.max()
        for outer, inner in run.batches(counts, SMALL_BATCH):
            if best <= run.threshold:
                return
            mine, theirs = asked[outer], index.rows[first[outer] + inner].astype(np.intp)
            kept = table.score[mine] + side.score[theirs] > run.threshold
            pairs = zip(self._values(table), self._values(side), strict=True)
            kept = reduce(and_, (a[mine].equals(b[theirs]) for a, b in pairs), kept).nonzero()[0]
            mine, theirs = mine[kept], theirs[kept]
            added = {name: column[theirs] for name, column in side.columns.items() if name not in table.columns}
            yield table.extended(mine, added, side.score[theirs])


@dataclass(eq=False)
class Tiers(Operator):
    """A plan that could take long, run first on the best and shortest entries of each pool, and then on more.

    No row scores more than any of its entries, so the search ends once the entries left out are too poor to matter.
    """

    pools: dict[str, Pool]
    steps: Sequence[Operator]
    replan: Callable[[dict[str, Pool]], Sequence[Operator]]
    paces_itself = True

    def describe(self) -> str:
        return "in growing tiers of familiar entries: " + "; ".join(step.describe() for step in self.steps)

    def apply(self, run: Run, table: Table) -> Iterator[Table]:
        # Coarse steps keep entries of one length together, and let NumPy sort by radix.
        orders = {
            name: (pool.members.weights * -8).clip(0, 255).astype(np.uint8).argsort(kind="stable")
            for name, pool in self.pools.items()
        }
        size, best_left = _FIRST_TIER, 0.0
        while best_left > run.threshold:
            tier, best_left = {}, -np.inf
            for name, pool in self.pools.items():
                weights, order = pool.members.weights, orders[name]
                taken = len(order) if 2 * size >= len(order) else size
                chosen = np.sort(order[:taken][weights[order[:taken]] > run.threshold])
                tier[name] = Pool(name, pool.members[chosen], pool.pending)
                best_left = max(best_left, float(weights[order[taken:]].max(initial=-np.inf)))
            if all(len(pool.members) for pool in tier.values()):
                yield from flow(run, self.replan(tier))
            size *= _TIER_GROWTH
