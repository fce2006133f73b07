"""The values of an expression over a table, and the work of one operation on them.

An expression stands for a set of values in each row. They come in batches, and `origin` says which row each is for.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from wordlathe.engine.table import ALL, BATCH, Column, Rows, Run, Table
from wordlathe.language.tree import Node
from wordlathe.lexicon.strings import Array, Strings


@dataclass(slots=True)
class Values:
    """Strings, numbers or truths; or, if `entries` is set, entry ids. `score` is the cost of a near match, if any."""

    origin: Rows
    data: Column
    score: Array | None = None
    entries: bool = False

    def rows(self) -> Array:
        return np.arange(len(self.data)) if isinstance(self.origin, slice) else self.origin

    def __getitem__(self, chosen: Array) -> "Values":
        score = None if self.score is None else self.score[chosen]
        return Values(through(self.origin, chosen), self.data[chosen], score, self.entries)


def through(origin: Rows, chosen: Rows) -> Rows:
    """`origin[chosen]`, where either may be `ALL`."""
    return chosen if isinstance(origin, slice) else origin[chosen]


def added(a: Array | None, b: Array | None) -> Array | None:
    return b if a is None else a if b is None else a + b


class Scope:
    """A table under evaluation. `unknown` marks the rows for which a pronunciation was wanted and missing."""

    def __init__(self, run: Run, table: Table, evaluate: "Evaluator", strict: bool = False) -> None:
        self.run, self.lexicon, self.table, self.strict = run, run.lexicon, table, strict
        self.unknown = np.zeros(len(table), bool)
        self._evaluate = evaluate

    def values(self, node: Node, rows: Array | None = None) -> Iterator[Values]:
        """The expression's values in these rows of the table; by default, in all."""
        rows = np.arange(len(self.table)) if rows is None else rows
        return self._evaluate(Work(self, rows, ALL, None, ()), node) if len(rows) else iter(())

    def strings(self, node: Node, rows: Array | None = None) -> Iterator[tuple[Values, Strings]]:
        """The same, with each batch spelled out."""
        return ((values, self.spelled(values)) for values in self.values(node, rows))

    def spelled(self, values: Values) -> Any:
        """The values' data, with entries as their letters."""
        assert not (values.entries and isinstance(values.data, Strings))
        return self.lexicon.letters(values.data) if values.entries else values.data  # type: ignore[arg-type]

    def entries(self, values: Values) -> tuple[Rows, Array]:
        """(which value, entry id): an entry itself, or else each entry that the letters spell."""
        return self.lexicon.find(values.data) if isinstance(values.data, Strings) else (ALL, values.data)


@dataclass(slots=True)
class Work:
    """The choices made so far in one call. Each has its table row, its `origin` among the rows that the call was
    asked about, and one value in each of `columns`: the arguments evaluated so far.
    """

    scope: Scope
    rows: Array
    origin: Rows
    score: Array | None
    columns: tuple[Any, ...]

    def __len__(self) -> int:
        return len(self.rows)

    def plus(self, chosen: Rows, *columns: Any, score: Array | None = None) -> "Work":
        """The chosen rows, with more columns."""
        kept = (column[chosen] if isinstance(column, np.ndarray | Strings) else column for column in self.columns)
        total = added(None if self.score is None else self.score[chosen], score)
        return Work(self.scope, self.rows[chosen], through(self.origin, chosen), total, (*kept, *columns))

    def spread(self, chosen: Array, *columns: Array) -> Iterator["Work"]:
        """`plus`, in portions: a long text is copied for each of its many spans."""
        for rows in self.scope.run.portions(len(chosen), self._load()):
            yield self.plus(chosen[rows], *(column[rows] for column in columns))

    def _load(self) -> int:
        """The bytes to allow for each row. The work on every earlier argument is held too, so many weigh more."""
        widths = [column.width for column in self.columns if isinstance(column, Strings)]
        return sum(widths) * len(widths)

    def holding(self, *columns: Any) -> "Work":
        """The same rows, with other columns."""
        return Work(self.scope, self.rows, self.origin, self.score, columns)

    def pieces(self, growth: int) -> Iterator["Work"]:
        """The rows, in parts that stay near a batch when each grows into this many."""
        size = max(1, 2 * BATCH // max(1, growth))
        for start in range(0, len(self), size):
            self.scope.run.tick()
            yield self if size >= len(self) else self.plus(np.arange(start, min(start + size, len(self))))

    def each(self, node: Node) -> Iterator["Work"]:
        """With each value of an expression as one more column."""
        for values in self.scope.values(node, self.rows):
            for rows in self.scope.run.portions(len(values.data), self._load()):
                part = values if isinstance(rows, slice) else values[rows]
                yield self.plus(part.origin, self.scope.spelled(part), score=part.score)

    def result(self, values: Values) -> Values:
        """Values for some of these rows, as values for the rows that the call was asked about."""
        score = added(None if self.score is None else self.score[values.origin], values.score)
        return Values(through(self.origin, values.origin), values.data, score, values.entries)


Evaluator = Callable[[Work, Node], Iterator[Values]]
