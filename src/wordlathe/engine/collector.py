"""Keeps the best rows of a search: scored in full, without repeats, and with variants of one solution together."""

import numpy as np

from wordlathe.engine.control import Stop
from wordlathe.engine.planner import Plan
from wordlathe.engine.ranking import score_early_clues, scorers
from wordlathe.engine.rows import MAX_RESULTS, all_alike
from wordlathe.engine.table import BATCH, Run, Table
from wordlathe.lexicon.strings import Array, Strings

# Starts the name of a column that holds one part of the score.
PART = "score: "
MAX_VARIANTS = 3
# Measured: a result of two variables takes about 1.2 kB and 12 µs, from its row to its JSON. That time is kept in hand.
_RESULT_SECONDS = 12e-6


class Collector:
    """With a limit, it keeps one solution more than that, which shows whether there were more."""

    def __init__(self, run: Run, plan: Plan, limit: int | None) -> None:
        self.run, self.problem, self.limit = run, plan.problem, limit
        self.scorers, self.early_clues = scorers(plan), score_early_clues(run, plan)
        self.names = [name for words in plan.problem.terms.values() for name in words]
        self.tables: list[Table] = []
        self.groups: Array | None = None
        self.repeats = not plan.distinct
        self.rows = self.settled = 0

    def add(self, table: Table) -> None:
        self.run.found += len(table)
        if self.limit is not None and len(table) > BATCH // 8 and self.scorers:
            table = table[np.argsort(-table.score, kind="stable")]
        start, size = 0, BATCH // 8 if self.limit is not None else BATCH
        while start < len(table):
            if start:
                self.run.tick()
            self._keep(self._scored(table if size >= len(table) and not start else table[start : start + size]))
            start, size = start + size, min(2 * size, BATCH // 2)

    def _scored(self, table: Table) -> Table:
        table = table.above(self.run.threshold)
        for label, scorer in self.scorers:
            if len(table):
                part = scorer(self.run, table).astype(np.float32)
                table = Table(table.columns | {PART + label: part}, table.score + part).above(self.run.threshold)
        return table

    def _keep(self, table: Table) -> None:
        if not len(table):
            return
        for label, (name, clued) in self.early_clues.items():
            table = Table(table.columns | {PART + label: clued.locate(table.ids(name))[1]}, table.score)
        self.tables.append(table)
        self.rows += len(table)
        if self.rows > max(2 * self.settled, BATCH if self.limit is None else self.limit) or self._load() > MAX_RESULTS:
            self.best()
        self.run.loads[self] = self._load()
        self.run.reserve = sum(self.run.loads.values()) * _RESULT_SECONDS
        if sum(self.run.loads.values()) > 0.9 * MAX_RESULTS:
            raise Stop("memory")

    def _load(self) -> float:
        """What the rows that will be shown cost, counted in results of two short variables."""
        rows = min(self.rows, self.limit or self.rows)
        if rows < BATCH // 8:
            return 0
        columns = (self.tables[-1].columns[name][:100] for name in self.problem.variables)
        lengths = (c.lengths if isinstance(c, Strings) else self.run.lexicon.column("length", c) for c in columns)
        return rows * (0.5 + sum(max(0.25, float(each.mean()) / 80) for each in lengths))

    def best(self) -> tuple[Table, Array | None]:
        """The rows so far, best first, and the number of each one's solution, in order, unless each row is one."""
        if self.rows > self.settled:
            table = Table.stacked(self.tables)
            if not all_alike(table.score):
                table = table[(-table.score).argsort(kind="stable")]
            if self.repeats:
                order, new = _sorted_apart(self._keys(table, by_lemma=False))
                if len(firsts := order[new]) < len(table):
                    table = table[np.sort(firsts)]
            if not self.problem.every_row:
                self.groups = _numbered(self._keys(table, by_lemma=True))
            self.tables = [self._trimmed(table)]
            self.rows = self.settled = len(self.tables[0])
        return self.tables[0], self.groups

    def _trimmed(self, table: Table) -> Table:
        if self.limit is None or (len(table) - 1 if self.groups is None else self.groups.max()) < self.limit:
            return table
        last = self.limit if self.groups is None else int(np.argmax(self.groups == self.limit))
        if not self.problem.extremes:  # Their scores can rise, so no row can be ruled out early.
            self.run.threshold = max(self.run.threshold, float(table.score[last]) - self.run.headroom)
        self.groups = None if self.groups is None else self.groups[: last + 1]
        return table[: last + 1]

    def _keys(self, table: Table, by_lemma: bool) -> list[Array]:
        """Columns of integers that are all equal exactly where two rows are the same solution."""
        lexicon, entries, free = self.run.lexicon, [], [] if self.names else [np.zeros(len(table), np.int64)]
        for column in map(table.columns.__getitem__, self.names):
            if isinstance(column, Strings):
                free += list(column.data.view(np.int64).T)
            else:
                alike = lexicon.lemmas if by_lemma else lexicon.spellings
                entries.append(column if self.problem.every_row else alike(column))
        return (entries if self.problem.every_row or len(entries) < 2 else list(np.sort(entries, axis=0))) + free


def _sorted_apart(keys: list[Array]) -> tuple[Array, Array]:
    """(the rows in order of their keys, whether each of those is the first with its keys)."""
    order = np.lexsort(keys)
    new = np.zeros(len(order), bool)
    new[:1] = True
    for key in keys:
        ordered = key[order]
        new[1:] |= ordered[1:] != ordered[:-1]
    return order, new


def _numbered(keys: list[Array]) -> Array:
    """The number of each row's combination of keys, counted in the order in which they first come."""
    order, new = _sorted_apart(keys)
    numbers = np.empty(len(order), np.intp)
    numbers[order] = order[new].argsort().argsort()[new.cumsum() - 1]
    return numbers
