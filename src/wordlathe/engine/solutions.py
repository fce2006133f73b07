"""Rows of a table to `Solution`s. The working is left to be done for those that are shown."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import numpy as np

from wordlathe import phonemes
from wordlathe.engine.collector import MAX_VARIANTS, PART
from wordlathe.engine.control import Control, Stop
from wordlathe.engine.problem import Problem
from wordlathe.engine.results import Solution
from wordlathe.engine.table import Run, Table
from wordlathe.folding import fold
from wordlathe.lexicon.strings import Array, Strings

# The plain evaluator tries choices one by one, and nested edits can have millions.
_EXPLAIN_SECONDS = 1.0


@contextmanager
def without_collecting() -> Iterator[None]:
    """Making many rows would set off the garbage collector again and again, and none of them is garbage."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


def solutions_of(run: Run, problem: Problem, table: Table, groups: Array) -> list[Solution]:
    """One solution for each group of rows. Until it is explained, its explanation only gives its free variables."""
    if not len(table):
        return []
    texts = {name: _texts(run, problem, table, name) for name in problem.variables}
    texts |= {
        name: list(map(" ".join, zip(*(texts[w] for w in words), strict=True)))
        for name, words in problem.phrases.items()
    }
    terms = _terms(problem, texts, len(table))
    named = [name for name in texts if name.isidentifier() and not name.startswith("_")]
    free = [name for name in named if name in problem.variables and problem.variables[name].domain is None]
    summary = ", ".join(f"{name} = {{{name}}}" for name in free)
    bound = [dict(zip(named, row, strict=True)) for row in zip(*(texts[name] for name in named), strict=True)]
    work_out, scores = partial(_work_out, run, problem, table), table.score.astype(float).round(3).tolist()
    solutions: list[Solution] = []
    for row, group in enumerate(groups.tolist()):
        if group == len(solutions):
            bindings = bound[row] if named else {}
            solution = Solution(terms[row], scores[row], summary.format_map(bindings), bindings)
            solution.work_out = partial(work_out, row)
            solutions.append(solution)
        elif len(solutions[group].variants) < MAX_VARIANTS or not run.limited:
            solutions[group].variants += (terms[row],)
    return solutions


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


def _work_out(run: Run, problem: Problem, table: Table, row: int, solution: Solution) -> None:
    from wordlathe.engine.explain import explain, sentence, standing_alone
    from wordlathe.engine.plain import Plain

    own = Run(run.lexicon, Control(_EXPLAIN_SECONDS))
    own.literals, own.domains = run.literals, run.domains
    bindings: dict[str, str] = {}
    plain = Plain(own, bindings)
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
