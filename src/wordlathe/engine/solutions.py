"""Rows of a table to `Solution`s. The working is left to be done for those that are shown."""

from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import repeat
from operator import setitem
from types import MethodType
from typing import Any

import numpy as np

from wordlathe import phonemes
from wordlathe.engine.collector import MAX_VARIANTS, PART
from wordlathe.engine.control import Control, Stop
from wordlathe.engine.linked import linked_entries
from wordlathe.engine.problem import Problem
from wordlathe.engine.results import Solution
from wordlathe.engine.rows import list_scores, without_collecting
from wordlathe.engine.table import ALL, Run, Table
from wordlathe.folding import fold
from wordlathe.lexicon.strings import Array, Strings

# The plain evaluator tries choices one by one, and nested edits can have millions.
_EXPLAIN_SECONDS = 1.0
# The least time allowed for finding where links led, since a search that was stopped has none left.
_LINK_SECONDS = 0.25


@without_collecting()
def solutions_of(run: Run, problem: Problem, table: Table, groups: Array) -> list[Solution]:
    """One solution for each group of rows. Until it is explained, its explanation only gives its free variables."""
    if not len(table):
        return []
    shown = [name for name in problem.variables if name[0] != "_" or name.partition(".")[0] in problem.terms]
    texts = {name: _texts(run, problem, table, name) for name in shown}
    texts |= {
        name: list(map(" ".join, zip(*(texts[w] for w in words), strict=True)))
        for name, words in problem.phrases.items()
        if words[0] in texts
    }
    terms = _terms(problem, texts, len(table))
    terms = terms if problem.every_row else _with_linked(run, problem, table, terms)
    named = [name for name in texts if name.isidentifier() and not name.startswith("_")]
    free = [name for name in named if name in problem.variables and problem.variables[name].domain is None]
    size, work_out = len(table), partial(_work_out, run, problem, table)
    summaries = _summaries(free, texts) if free else [""] * size
    bindings: list[dict[str, str]] = [{} for _ in range(size)]
    for name in named:
        deque(map(setitem, bindings, repeat(name), texts[name]), 0)  # The loop over rows, at the speed of C.
    columns: list[Any] = [terms, table.score.astype(float).round(3).tolist(), summaries, bindings]
    leaders: Sequence[int] = range(size)
    if has_variants := int(groups.max()) + 1 < size:
        leaders = np.unique(groups, return_index=True)[1].tolist()
        columns = [[column[row] for row in leaders] for column in columns]
    no_parts: dict[str, float] = {}
    work = map(MethodType, repeat(work_out), leaders)
    solutions = list(map(Solution, *columns, repeat(no_parts), repeat(()), repeat(()), work))
    _add_list_scores(run, problem, table, texts, solutions, leaders)
    for row in np.delete(np.arange(size), leaders).tolist() if has_variants else ():
        if len((solution := solutions[groups[row]]).variants) < MAX_VARIANTS or not run.limited:
            solution.variants += (terms[row],)
    return solutions


def _add_list_scores(
    run: Run, problem: Problem, table: Table, texts: dict[str, list[str]], found: list[Solution], rows: Sequence[int]
) -> None:
    """`rows` are those that the solutions were made from. A composed phrase has the score of its weakest word."""
    chosen = ALL if isinstance(rows, range) else np.array(rows)
    terms = [[table.columns[name] for name in names] for names in problem.terms.values()]
    ids = [[column[chosen] for column in term if not isinstance(column, Strings)] for term in terms]
    if not (scores := list_scores(run.lexicon, ids, len(found))):
        return
    if not (problem.every_row and all(name.isidentifier() for name in problem.terms)):
        # Terms may have been left out or added, so they are found again by their text.
        written = ([texts[name][row] for name in problem.terms] for row in rows)
        by_text = (dict(zip(row, given, strict=True)) for row, given in zip(written, scores, strict=True))
        scores = [tuple(map(given.get, solution.terms)) for solution, given in zip(found, by_text, strict=True)]
    deque(map(setattr, found, repeat("list_scores"), scores), 0)


def _summaries(free: list[str], texts: dict[str, list[str]]) -> list[str]:
    """`A = ab, B = cd` for each row."""
    labels = (repeat(f"{', ' * (at > 0)}{name} = ") for at, name in enumerate(free))
    columns = [column for label, name in zip(labels, free, strict=True) for column in (label, texts[name])]
    return list(map("".join, zip(*columns, strict=False)))


def _texts(run: Run, problem: Problem, table: Table, name: str) -> list[str]:
    column = table.columns[name]
    if not isinstance(column, Strings):
        return run.lexicon.texts(column)
    return list(map(phonemes.decode, column.tolist())) if problem.variables[name].sounds else column.tolist()


def _terms(problem: Problem, texts: dict[str, list[str]], size: int) -> list[tuple[str, ...]]:
    rows = list(zip(*(texts[name] for name in problem.terms), strict=True)) or [()] * size
    if all(name.isidentifier() for name in problem.terms):
        return rows
    # A member that `in` found adds nothing where it is spelled like a term that is already there.
    declared = sum(name.isidentifier() for name in problem.terms)
    return [
        row[:declared] + tuple(term for term in row[declared:] if fold(term) not in map(fold, row[:declared]))
        for row in rows
    ]


def _with_linked(run: Run, problem: Problem, table: Table, terms: list[tuple[str, ...]]) -> list[tuple[str, ...]]:
    """The terms, and then the entries that links led to, unless they are spelled like one that is already there."""
    own = _afresh(run, max(0 if run.control.cancel.is_set() else run.control.remaining, _LINK_SECONDS))
    with suppress(Stop):
        for ids in linked_entries(own, problem, table):
            rows = np.flatnonzero(ids >= 0)
            for row, text in zip(rows.tolist(), run.lexicon.texts(ids[rows]) if len(rows) else (), strict=True):
                terms[row] += (text,) * (fold(text) not in map(fold, terms[row]))
    return terms


def _afresh(run: Run, seconds: float) -> Run:
    """A run with the same entries and a clock of its own, for work on results."""
    own = Run(run.lexicon, Control(seconds))
    own.literals, own.domains = run.literals, run.domains
    return own


def _work_out(run: Run, problem: Problem, table: Table, row: int, solution: Solution) -> None:
    from wordlathe.engine.explain import explain, sentence, standing_alone
    from wordlathe.engine.plain import Plain

    bindings: dict[str, str] = {}
    plain = Plain(_afresh(run, _EXPLAIN_SECONDS), bindings)
    for name in problem.variables:
        value = table.columns[name][np.array([row])]
        bindings[name] = value.tolist()[0] if isinstance(value, Strings) else plain.entries(value)[0]
    parts = {name[len(PART) :]: float(table.ids(name)[row]) for name in table.columns if name.startswith(PART)}
    parts = {"familiarity and fit": float(table.score[row]) - sum(parts.values())} | parts
    solution.parts = {name: round(score, 3) + 0.0 for name, score in parts.items() if score or name != "trivial"}
    try:
        steps = explain(plain, problem)
    except Stop:
        solution.explanation = "The search checked this, but it has too many choices to retrace."
        return
    solution.steps, solution.explanation = standing_alone(steps), sentence(steps) or solution.explanation
