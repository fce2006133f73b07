"""The table of bindings that flows through a plan, and the state of one run."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias, TypeVar

import numpy as np

from wordlathe.engine.control import Control, Progress
from wordlathe.lexicon.stack import Members
from wordlathe.lexicon.strings import Array, Strings, runs

if TYPE_CHECKING:
    from wordlathe.language.tree import Node
    from wordlathe.lexicon.lexicon import Lexicon

# Entry ids or numbers, or strings.
Column: TypeAlias = Array | Strings
Rows: TypeAlias = Array | slice
_Column = TypeVar("_Column", bound=Column)

ALL = slice(None)
# The most rows in one batch. Measured: larger batches leave the cache, and smaller ones pay for more Python.
BATCH = 1 << 15
# The most symbols that one operation takes on at once. A scan's largest block of ordinary entries just fits.
_MOST_CELLS = 256 * BATCH
_REPORT_SECONDS = 0.05
# Once a block this large has been freed, glibc keeps smaller ones for reuse. Until then each batch's arrays go back to
# the system and are paged in again, which can take longer than the work on them. Neither block is ever touched.
# The second then comes from the heap, and NumPy asks for huge pages there, which the system hands out far faster.
for _megabytes in (30, 29):
    np.empty(_megabytes << 20, np.uint8)


@dataclass(slots=True)
class Table:
    """A row for each partial solution: entry ids for entry variables, strings for free ones, and its score so far."""

    columns: dict[str, Column]
    score: Array

    @staticmethod
    def unit() -> "Table":
        """One row that binds nothing: where every plan starts."""
        return Table({}, np.zeros(1, np.float32))

    @staticmethod
    def stacked(tables: Sequence["Table"]) -> "Table":
        if len(tables) == 1:
            return tables[0]
        columns = {name: stacked([table.columns[name] for table in tables]) for name in tables[0].columns}
        return Table(columns, np.concatenate([table.score for table in tables]))

    def __len__(self) -> int:
        return len(self.score)

    def __getitem__(self, rows: Rows) -> "Table":
        return Table({name: column[rows] for name, column in self.columns.items()}, self.score[rows])

    def above(self, threshold: float) -> "Table":
        """The rows that score more than this."""
        score = self.score
        return (
            self[(score > threshold).nonzero()[0]] if len(score) and score.item(score.argmin()) <= threshold else self
        )

    def ids(self, name: str) -> Array:
        column = self.columns[name]
        assert not isinstance(column, Strings)
        return column

    def extended(self, rows: Rows, columns: dict[str, Column], score: Array | None = None) -> "Table":
        """These rows, with more columns and more score."""
        table = self[rows]
        return Table(table.columns | columns, table.score if score is None else table.score + score)


def stacked(columns: Sequence[_Column]) -> _Column:
    if isinstance(columns[0], Strings):
        return Strings.stacked(columns)  # type: ignore[arg-type, return-value]
    return np.concatenate(columns)  # type: ignore[return-value, arg-type]


class Run:
    """One search's lexicon, clock and caches. A row that scores no more than `threshold` cannot be among the best."""

    def __init__(self, lexicon: "Lexicon", control: Control, limited: bool = True) -> None:
        self.lexicon, self.control, self.limited = lexicon, control, limited
        self.literals: dict[str, int] = {}
        self.domains: dict[Node, Members] = {}
        self.threshold = -np.inf
        self.headroom = 0.0  # How far a row's score can still rise, which the threshold allows for.
        self.found = 0
        self.reserve = 0.0
        self.loads: dict[object, float] = {}
        self.grace: float | None = None
        # For each loop that is under way, outermost first: the share done, the share in hand, and the entries in hand.
        self.loops: dict[object, tuple[float, float, int | Array]] = {}
        self._reports = 0
        self._reported = time.monotonic()

    def tick(self) -> None:
        """Call between batches: stops the search if it is time to, and reports progress."""
        now = time.monotonic()
        if self.grace is None or now > self.grace:
            self.control.check(self.reserve)
        if self.control.progress and now > self._reported + _REPORT_SECONDS:
            self._reported, fraction, entry = now, 0.0, -1
            self._reports += 1
            for done, share, held in reversed(self.loops.values()):
                # A block may be in hand for many reports, so each names another of its entries.
                at = held if isinstance(held, int) else int(held[self._reports % len(held)])
                fraction, entry = done + share * fraction, at if entry < 0 else entry
            word = self.lexicon.texts(np.array([entry]))[0] if entry >= 0 else ""
            self.control.progress(Progress(fraction, word, self.found))

    def portions(self, rows: int, width: int) -> Iterator[Rows]:
        """All the rows at once, unless they are so many or so wide that time and memory would get out of hand."""
        if rows <= (size := max(1, _MOST_CELLS // max(width, 32))):
            yield ALL
            return
        for start in range(0, rows, size):
            self.tick()
            yield np.arange(start, min(start + size, rows))

    def batches(self, counts: Array, size: int = BATCH) -> Iterator[tuple[Array, Array]]:
        """`runs(counts)`, at most a batch at a time."""
        ends = counts.cumsum(dtype=np.int64)
        total = int(ends[-1]) if len(ends) else 0
        for low in range(0, total, size):
            self.tick()
            if total <= size:
                yield runs(counts)
                return
            high = min(low + size, total)
            first, last = np.searchsorted(ends, [low, high - 1], side="right")
            outer, inner = runs(np.diff(np.minimum(ends[first : last + 1], high), prepend=low))
            if skipped := low - int(ends[first] - counts[first]):
                inner[outer == 0] += skipped
            yield outer + first, inner


def cells(mask: Array) -> tuple[Array, Array]:
    """`np.nonzero` for a matrix, several times faster."""
    flat = np.flatnonzero(mask)
    rows = flat // mask.shape[1]
    return rows, flat - rows * mask.shape[1]
