"""Finished results, column by column. The command line prints matches from these, with no object for each row."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import repeat
from operator import setitem
from types import MethodType
from typing import TypeAlias

from wordlathe.engine.results import Solution
from wordlathe.engine.rows import without_collecting


@dataclass(slots=True)
class Sheet:
    """Each column holds what a `Solution` does. `list_scores` and `variants` are empty if no row has any.

    `work_out` explains a solution, given its number in `rows`.
    """

    terms: list[tuple[str, ...]]
    scores: list[float]
    explanations: list[str]
    bindings: dict[str, list[str]]
    list_scores: list[tuple[float | None, ...]]
    variants: list[tuple[tuple[str, ...], ...]]
    rows: Sequence[int]
    work_out: Callable[[int, Solution], None]

    def __len__(self) -> int:
        return len(self.terms)

    def first(self, count: int) -> "Sheet":
        top = slice(count)
        bindings = {name: values[top] for name, values in self.bindings.items()}
        later = self.list_scores[top], self.variants[top], self.rows[top], self.work_out
        return Sheet(self.terms[top], self.scores[top], self.explanations[top], bindings, *later)

    @without_collecting
    def solutions(self) -> list[Solution]:
        bindings: list[dict[str, str]] = [{} for _ in self.terms]
        for name, values in self.bindings.items():
            deque(map(setitem, bindings, repeat(name), values), 0)  # The loop over rows, at the speed of C.
        no_parts: dict[str, float] = {}
        work = map(MethodType, repeat(self.work_out), self.rows)
        later = repeat(no_parts), repeat(()), self.variants or repeat(()), work
        solutions = list(map(Solution, self.terms, self.scores, self.explanations, bindings, *later))
        deque(map(setattr, solutions, repeat("list_scores"), self.list_scores), 0)
        return solutions


# Makes the solutions of a result from its sheet.
Rows: TypeAlias = Callable[[Sheet], list[Solution]]
