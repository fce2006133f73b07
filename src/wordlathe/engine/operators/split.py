"""Splitting a string into spans."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from wordlathe.engine.evaluate import scope_of
from wordlathe.engine.kernels.logic import matching
from wordlathe.engine.operators.base import Operator, spending
from wordlathe.engine.table import Run, Table
from wordlathe.engine.work import added
from wordlathe.language.printer import print_node
from wordlathe.language.tree import Node, Var


@dataclass(frozen=True, slots=True)
class Part:
    """A column to be made, and the lengths that it may have."""

    name: str
    shortest: int
    longest: int


@dataclass(eq=False)
class Split(Operator):
    """Each way to cut a column in two."""

    whole: Var
    head: Part
    tail: Part

    def describe(self) -> str:
        return f"split {self.whole.name} into {self.head.name} + {self.tail.name}"

    def apply(self, run: Run, table: Table) -> Iterator[Table]:
        kept = spending(table, self.whole)
        for _, text in scope_of(run, table).strings(self.whole):
            first = np.maximum(self.head.shortest, text.lengths - self.tail.longest)
            last = np.minimum(self.head.longest, text.lengths - self.tail.shortest)
            for row, step in run.batches(np.maximum(last - first + 1, 0)):
                at = first[row] + step
                near = text[row[0] : row[-1] + 1]
                head, tail = near.cut(0 * at, at, row - row[0]), near.cut(at, text.lengths[row], row - row[0])
                yield kept.extended(row, {self.head.name: head, self.tail.name: tail})


@dataclass(eq=False)
class Peel(Operator):
    """What is left of a column that starts, or ends, with a known value."""

    whole: Var
    known: Node
    from_end: bool
    rest: Part

    def describe(self) -> str:
        return f"take {print_node(self.known)} off the {'end' if self.from_end else 'front'} of {self.whole.name}"

    def apply(self, run: Run, table: Table) -> Iterator[Table]:
        scope, kept = scope_of(run, table), spending(table, self.whole)
        ((_, wholes),) = scope.strings(self.whole)
        for values, known in scope.strings(self.known):
            text = wholes[values.origin]
            spare = text.lengths - known.lengths
            rows = np.flatnonzero((spare >= self.rest.shortest) & (spare <= self.rest.longest))
            start = spare[rows] * self.from_end
            same, cost = matching(text.cut(start, start + known.lengths[rows], rows), known[rows], strict=False)
            rows = rows[same]
            start = known.lengths[rows] * (not self.from_end)
            rest, chosen = text.cut(start, start + spare[rows], rows), values[rows]
            yield kept.extended(chosen.origin, {self.rest.name: rest}, added(chosen.score, cost))
