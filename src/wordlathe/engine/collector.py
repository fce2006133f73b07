"""Keeps the best rows of a search: scored in full, without repeats, and with variants of one solution together."""

import numpy as np

from wordlathe.engine.control import Stop
from wordlathe.engine.planner import Plan
from wordlathe.engine.ranking import score_early_clues, scorers
from wordlathe.engine.rows import MAX_RESULTS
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
        self.rows = self.settled = 0

    def add(self, table: Table) -> None:
        self.run.found += len(table)
        if self.limit is not None and len(table) > BATCH // 8 and self.scorers:
            table = table[np.argsort(-table.score, kind="stable")]
        start, size = 0, BATCH // 8 if self.limit is not None else BATCH
        while start < len(table):
            if start:
                self.run.tick()
            self._keep(self._scored(table[start : start + size]))
            start, size = start + size, min(2 * size, BATCH // 2)

    def _scored(self, table: Table) -> Table:
        for label, scorer in [("", None), *self.scorers]:
            if scorer and len(table):
                part = scorer(self.run, table).astype(np.float32)
                table = Table(table.columns | {PART + label: part}, table.score + part)
            if len(table) and table.score.min() <= self.run.threshold:
                table = table[np.flatnonzero(table.score > self.run.threshold)]
        return table

    def _keep(self, table: Table) -> None:
        if not len(table):
            return
        for label, (name, clued) in self.early_clues.items():
            table.columns[PART + label] = clued.locate(table.ids(name))[1]
        self.tables.append(table)
        self.rows, self.groups = self.rows + len(table), None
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

    def best(self) -> tuple[Table, Array]:
        """The rows so far, best first, and the number of each one's solution. The solutions are numbered in order."""
        if not self.tables:
            return Table.unit()[:0], np.zeros(0, np.intp)
        if self.groups is None:
            table = Table.stacked(self.tables)
            table = table[np.argsort(-table.score, kind="stable")]
            table = table[np.sort(_firsts(self._keys(table, by_lemma=False))[0])]
            self.groups = np.arange(len(table))
            if not self.problem.every_row:
                firsts, group = _firsts(self._keys(table, by_lemma=True))
                self.groups = np.argsort(np.argsort(firsts))[group]
            self.tables = [self._trimmed(table, self.groups)]
            self.rows = self.settled = len(self.tables[0])
        return self.tables[0], self.groups

    def _trimmed(self, table: Table, groups: Array) -> Table:
        if self.limit is None or groups.max() < self.limit:
            return table
        last = int(np.argmax(groups == self.limit))
        if not self.problem.extremes:  # Their scores can rise, so no row can be ruled out early.
            self.run.threshold = max(self.run.threshold, float(table.score[last]) - self.run.headroom)
        self.groups = groups[: last + 1]
        return table[: last + 1]

    def _keys(self, table: Table, by_lemma: bool) -> list[Array]:
        """Columns of integers that are all equal exactly where two rows are the same solution."""
        lexicon, entries, free = self.run.lexicon, [], [np.zeros(len(table), np.int64)] * (not self.names)
        for column in map(table.columns.__getitem__, self.names):
            if isinstance(column, Strings):
                free += list(column.data.view(np.int64).T)
            else:
                alike = lexicon.lemmas if by_lemma else lexicon.spellings
                entries.append(column if self.problem.every_row else alike(column))
        return (entries if self.problem.every_row or len(entries) < 2 else list(np.sort(entries, axis=0))) + free


def _firsts(keys: list[Array]) -> tuple[Array, Array]:
    """(the first row of each different combination of keys, each row's combination)."""
    order = np.lexsort(keys)
    new = np.zeros(len(order), bool)
    new[:1] = True
    for key in keys:
        ordered = key[order]
        new[1:] |= ordered[1:] != ordered[:-1]
    combination = np.empty(len(order), np.intp)
    combination[order] = np.cumsum(new) - 1
    return order[new], combination
