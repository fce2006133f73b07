"""Joining on a key: each value of a known expression finds the entries that make another equal to it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from wordlathe.engine.control import Stop
from wordlathe.engine.evaluate import scope_of
from wordlathe.engine.kernels.logic import COARSE, anagram, matching
from wordlathe.engine.kernels.registry import are_sounds, bare
from wordlathe.engine.operators.base import Operator, flow, spending
from wordlathe.engine.operators.scan import Pool
from wordlathe.engine.operators.templates import sifted_values
from wordlathe.engine.table import Run, Table
from wordlathe.engine.work import Values, added
from wordlathe.language.printer import print_node
from wordlathe.language.tree import Node
from wordlathe.lexicon.keys import KeyIndex, Sieve, bag_keys, order_keys
from wordlathe.lexicon.stack import ROW_BITS
from wordlathe.lexicon.strings import Array, Strings

# The bytes that one side of a join may fill. Stacking and indexing it take about twice as much again.
_MAX_SIDE_BYTES = 400 << 20
# Measured: picking out the keys of one length pays from this many probes for each key of the index.
_NARROW_SIEVE = 1.5


def keys_of(text: Strings, bag: bool) -> Array:
    """Keys that are equal wherever the strings could match, near matches included."""
    if bag:
        return bag_keys(bare(text))
    return order_keys(text.mapped(COARSE) if are_sounds(text) else text)


class Lookup:
    """Candidates behind an index."""

    index: KeyIndex

    def sieve_for(self, lengths: Array, probes: int) -> Sieve:
        """A bit table for this many keys, of strings with these lengths."""
        return self.index

    def fetch(self, rows: Array) -> tuple[Array | slice, Table, Strings]:
        """(which of the index's rows are candidates, their bindings, their values)."""
        raise NotImplementedError


class Side:
    """The unbound side of a join."""

    def lookups(self, run: Run, bag: bool) -> Sequence[Lookup]:
        raise NotImplementedError

    def describe(self) -> str:
        raise NotImplementedError


@dataclass
class _InSegment(Lookup):
    run: Run
    side: "Stored"
    number: int
    index: KeyIndex
    _sieves: dict[tuple[int, int], Sieve] = field(default_factory=dict)

    def sieve_for(self, lengths: Array, probes: int) -> Sieve:
        """For very many keys, a table of just those lengths pays: it stays in the cache, and lets less through."""
        first, stop = rows = self.run.lexicon.segment(self.number).rows_of_length(lengths.min(), lengths.max())
        if rows not in self._sieves and probes > _NARROW_SIEVE * len(self.index.keys):
            self._sieves[rows] = Sieve.over(self.index.keys[(self.index.rows >= first) & (self.index.rows < stop)])
        return self._sieves.get(rows, self.index)

    def fetch(self, rows: Array) -> tuple[Array, Table, Strings]:
        ids = rows + (self.number << ROW_BITS)
        found, weights = self.side.pool.members.locate(ids)
        letters = self.run.lexicon.segment(self.number).letters(rows[found])
        return found, Table({self.side.pool.name: ids[found]}, weights), letters


@dataclass(eq=False)
class Stored(Side):
    """One variable as it stands, found through the lexicon's own indexes."""

    pool: Pool
    _lookups: list[Lookup] = field(default_factory=list)

    def describe(self) -> str:
        return f"{self.pool.name}, in the lexicon's index"

    def lookups(self, run: Run, bag: bool) -> list[Lookup]:
        ids = self.pool.members.ids
        numbers = range(int(ids[0]) >> ROW_BITS, (int(ids[-1]) >> ROW_BITS) + 1) if len(ids) else ()
        indexes = ((number, run.lexicon.segment(number).index("bag" if bag else "order")) for number in numbers)
        self._lookups = self._lookups or [_InSegment(run, self, *index) for index in indexes]
        return self._lookups


@dataclass(eq=False)
class Built(Side, Lookup):
    """The values of an expression over the rows of a plan of its own, worked out once. `names` are handed on."""

    operators: Sequence[Operator]
    value: Node
    names: frozenset[str]
    _built: tuple[Table, Strings] | None = None
    _indexed: bool = False

    def describe(self) -> str:
        return f"{print_node(self.value)}, indexed after: {', '.join(step.describe() for step in self.operators)}"

    def built(self, run: Run) -> tuple[Table, Strings]:
        if self._built is None:
            tables, texts, rows, width = [], [], 0, 8
            for table in flow(run, self.operators, prune=False):
                kept = Table({name: table.columns[name] for name in self.names}, table.score)
                for values, text in scope_of(run, table).strings(self.value):
                    tables.append(kept.extended(values.origin, {}, values.score))
                    texts.append(text)
                    rows, width = rows + len(text), max(width, text.width)
                    if rows * (width + 24) * max(1, len(self.names) // 2 + 1) > _MAX_SIDE_BYTES:
                        raise Stop("memory")
            self._built = Table.stacked(tables or [Table.unit()[:0]]), Strings.stacked(texts)
        return self._built

    def lookups(self, run: Run, bag: bool) -> list[Lookup]:
        _, text = self.built(run)
        if not self._indexed:
            self.index, self._indexed = KeyIndex.of(keys_of(text, bag)), True
        return [self] if len(text) else []

    def fetch(self, rows: Array) -> tuple[slice, Table, Strings]:
        assert self._built is not None
        return slice(None), self._built[0][rows], self._built[1][rows]


@dataclass(eq=False)
class Join(Operator):
    """Keys propose the matches, and the letters or sounds themselves confirm each one."""

    known: Node
    side: Side
    bag: bool = False
    choices: float = 1

    def describe(self) -> str:
        return f"join {print_node(self.known)} {'~' if self.bag else '='} {self.side.describe()}"

    def apply(self, run: Run, table: Table) -> Iterator[Table]:
        kept = spending(table, self.known)
        for lookup in self.side.lookups(run, self.bag):
            for values, text in sifted_values(
                scope_of(run, table), self.known, self.choices, lookup.sieve_for, self.bag
            ):
                asked, first, counts = lookup.index.ranges(keys_of(text, self.bag))
                if not len(asked):
                    yield kept[:0]  # So that rows held further on are not kept waiting.
                for outer, inner in run.batches(counts):
                    found, others, theirs = lookup.fetch(lookup.index.rows[first[outer] + inner].astype(np.intp))
                    mine = asked[outer[found]]
                    same, cost = self._confirmed(text[mine], theirs)
                    others = others if len(same) == len(others) else others[same]
                    chosen = Values(values.origin, text.lengths, values.score)[mine[same]]
                    yield kept.extended(chosen.origin, others.columns, added(added(others.score, chosen.score), cost))

    def _confirmed(self, mine: Strings, theirs: Strings) -> tuple[Array, Array | None]:
        if not self.bag:
            return matching(mine, theirs, strict=False)
        same = anagram(mine, theirs)
        return same.rows()[np.asarray(same.data)], None
