"""What every operator is, and how a chain of them runs."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from wordlathe.engine.control import Stop
from wordlathe.engine.problem import Label
from wordlathe.engine.table import BATCH, Run, Table
from wordlathe.language.tree import Node, variables

# Starts the name of a column that one operator makes and a later one uses up.
TEMPORARY = "·"
_GATHER_SECONDS = 0.04
# How long matches that are under way may take to finish once a search has been told to stop.
_GRACE_SECONDS = 0.1


@dataclass(eq=False)
class Operator:
    """`label` is the statement that it serves. `rows` and `seconds` are estimates; `produced` is the true count."""

    label: Label = field(default="", kw_only=True)
    rows: float = field(default=0.0, kw_only=True)
    seconds: float = field(default=0.0, kw_only=True)
    produced: int = field(default=0, kw_only=True)
    # Set where the sizes of the batches are chosen on purpose, so that they are not to be gathered.
    paces_itself = False

    def apply(self, run: Run, table: Table) -> Iterator[Table]:
        raise NotImplementedError

    def repeats(self) -> bool:
        """Whether two of the rows that it makes of one could have the same entries."""
        return True

    def describe(self) -> str:
        raise NotImplementedError


def spending(table: Table, used: Node) -> Table:
    """The table without the temporary columns that an expression uses up."""
    if TEMPORARY not in "".join(table.columns):
        return table
    spent = {name for name in variables(used) if name.startswith(TEMPORARY)}
    return Table({name: column for name, column in table.columns.items() if name not in spent}, table.score)


def flow(run: Run, operators: Sequence[Operator], prune: bool = True) -> Iterator[Table]:
    """The rows that come out of a chain of operators. With `prune`, those that cannot be among the best are dropped."""
    tables: Iterator[Table] = iter([Table.unit()])
    for operator in operators:
        tables = _applied(run, operator, tables, prune)
        tables = tables if operator.paces_itself else _gathered(run, tables)
    return tables


def _applied(run: Run, operator: Operator, tables: Iterator[Table], prune: bool) -> Iterator[Table]:
    for table in tables:
        run.tick()
        for result in operator.apply(run, table) if len(table) else ():
            operator.produced += len(result)
            yield result.above(run.threshold) if prune else result


def _gathered(run: Run, tables: Iterator[Table]) -> Iterator[Table]:
    """The same rows in fewer, fuller batches, without holding any back for long or losing them at a stop."""
    held: list[Table] = []
    since = time.monotonic()
    try:
        for table in tables:
            held += [table] * (len(table) > 0)
            if held and (sum(map(len, held)) >= BATCH // 8 or time.monotonic() > since + _GATHER_SECONDS):
                full, held = Table.stacked(held), []
                yield full
                since = time.monotonic()
    except Stop:
        if held:
            run.grace = run.grace or time.monotonic() + _GRACE_SECONDS
            yield Table.stacked(held)
        raise
    if held:
        yield Table.stacked(held)
