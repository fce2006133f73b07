"""Scanning a domain, binding a free variable, and filtering."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from wordlathe.engine.evaluate import holds, scope_of
from wordlathe.engine.operators.base import Operator, spending
from wordlathe.engine.problem import Condition, Label
from wordlathe.engine.table import BATCH, Run, Table
from wordlathe.language.printer import print_node
from wordlathe.language.tree import Node
from wordlathe.lexicon.stack import Members

_FIRST_BLOCK = 64
_LAST_BLOCK = 4 * BATCH


@dataclass(eq=False)
class Pool:
    """The entries that a variable may take. `pending` are conditions on it alone that have not been applied yet."""

    name: str
    members: Members
    pending: list[Condition] = field(default_factory=list)
    emptied_by: Label = ""

    def sifted(self, run: Run) -> Members:
        """The members that meet those conditions."""
        while self.pending:
            condition, found = self.pending[0], self.members
            scores = [np.zeros(0, np.float32)]
            for start in range(0, len(found), BATCH):
                run.tick()
                part = found[start : start + BATCH]
                truth = holds(run, Table({self.name: part.ids}, part.weights), condition.node)
                scores.append(np.where(truth.true, part.weights + truth.score, -np.inf))
            weights = np.concatenate(scores)
            self.members, self.pending = Members(found.ids, weights)[weights > -np.inf], self.pending[1:]
            if len(found) and not len(self.members):
                self.emptied_by = condition.label
        return self.members


@dataclass(eq=False)
class Scan(Operator):
    """Every row with every entry of a pool. With `best_first`, the most familiar come first, in growing blocks."""

    pool: Pool
    # Off if later filters see to the pool's pending conditions.
    sifts: bool = True
    best_first: bool = False
    _ordered: Members | None = None
    paces_itself = True

    def repeats(self) -> bool:
        return False

    def describe(self) -> str:
        return f"scan {self.pool.name}" + ", most familiar first" * self.best_first

    def apply(self, run: Run, table: Table) -> Iterator[Table]:
        if self._ordered is None:
            found = self.pool.sifted(run) if self.sifts else self.pool.members
            # Coarse steps keep entries of one length together, and let NumPy sort by radix.
            steps = (found.weights * -4).clip(0, 255).astype(np.uint8) if self.best_first else None
            self._ordered = found if steps is None else found[np.argsort(steps, kind="stable")]
        found, start = self._ordered, 0
        size = _FIRST_BLOCK if self.best_first else _LAST_BLOCK
        while start < len(found):
            block = found[start : start + size]
            rows = np.arange(len(table))
            if self.best_first:
                rows = rows[table.score + block.weights.max() > run.threshold]
            run.loops[self] = start / len(found), len(block) / len(found), block.ids
            if len(table) == len(rows) == 1 and not table.columns:
                yield Table({self.pool.name: block.ids}, block.weights + table.score)
            else:
                for row, member in run.batches(np.full(len(rows), len(block))):
                    yield table.extended(rows[row], {self.pool.name: block.ids[member]}, block.weights[member])
            start, size = start + size, min(4 * size, _LAST_BLOCK)
        run.loops.pop(self, None)


@dataclass(eq=False)
class Bind(Operator):
    """A free variable takes each value of an expression that has a length it may have."""

    name: str
    value: Node
    shortest: int
    longest: int

    def describe(self) -> str:
        return f"let {self.name} be each {print_node(self.value)}"

    def apply(self, run: Run, table: Table) -> Iterator[Table]:
        kept = spending(table, self.value)
        for values, text in scope_of(run, table).strings(self.value):
            fits = (text.lengths >= self.shortest) & (text.lengths <= self.longest)
            if not fits.all():
                values, text = values[np.flatnonzero(fits)], text[fits]
            yield kept.extended(values.origin, {self.name: text}, values.score)


@dataclass(eq=False)
class Filter(Operator):
    """The rows in which a condition holds."""

    condition: Node

    def repeats(self) -> bool:
        return False

    def describe(self) -> str:
        return f"keep those where {print_node(self.condition)}"

    def apply(self, run: Run, table: Table) -> Iterator[Table]:
        truth = holds(run, table, self.condition)
        rows = truth.true.nonzero()[0]
        yield spending(table, self.condition).extended(rows, {}, truth.score[rows])
