"""Rows of a table to a sheet of results. The working is left to be done for those that are shown."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial
from itertools import repeat
from typing import TypeAlias

import numpy as np

from wordlathe import phonemes
from wordlathe.engine.collector import MAX_VARIANTS, PART
from wordlathe.engine.control import Control, Stop
from wordlathe.engine.linked import linked_entries
from wordlathe.engine.problem import Problem
from wordlathe.engine.results import Solution
from wordlathe.engine.rows import all_alike, list_scores, without_collecting
from wordlathe.engine.sheet import Sheet
from wordlathe.engine.table import Run, Table
from wordlathe.folding import fold
from wordlathe.lexicon.strings import Array, Strings, greatest

Terms: TypeAlias = tuple[str, ...]

# Measured: writing rows in bulk pays from about the first number, and sharing strings between them from the second.
_FEW_ROWS, _MANY_ROWS = 700, 1500
# The plain evaluator tries choices one by one, and nested edits can have millions.
_EXPLAIN_SECONDS = 1.0
# The least time allowed for finding where links led, since a search that was stopped has none left.
_LINK_SECONDS = 0.25


@without_collecting
def sheet_of(run: Run, problem: Problem, table: Table, groups: Array | None) -> Sheet:
    """One result for each group of some rows. Until it is explained, its explanation only gives its free variables."""
    leaders: Sequence[int] = range(len(table))
    work_out = partial(_work_out, run, problem, table)
    texts = _texts(run, problem, table)
    terms = _terms(problem, texts, len(table))
    terms = terms if problem.every_row else _with_linked(run, problem, table, terms)
    variants = []
    if groups is not None and int(groups.max()) + 1 < len(table):
        firsts = np.unique(groups, return_index=True)[1]
        leaders, variants, table = firsts.tolist(), _variants(run, terms, groups, firsts), table[firsts]
        terms = [terms[row] for row in leaders]
        texts = {name: [column[row] for row in leaders] for name, column in texts.items()}
    bindings = {name: column for name, column in texts.items() if name[0] != "_" and name.isidentifier()}
    free = [name for name in bindings if name in problem.variables and problem.variables[name].domain is None]
    spelled = len(table) > _FEW_ROWS and not any(problem.variables[name].sounds for name in free)
    summaries = (_in_bulk(free, table) if spelled else _summaries(free, texts)) if free else [""] * len(table)
    given = _list_scores(run, problem, table, texts, terms)
    return Sheet(terms, _rounded(table.score), summaries, bindings, given, variants, leaders, work_out)


def _variants(run: Run, terms: list[Terms], groups: Array, firsts: Array) -> list[tuple[Terms, ...]]:
    variants: list[tuple[Terms, ...]] = [()] * len(firsts)
    for row in np.delete(np.arange(len(groups)), firsts).tolist():
        if len(variants[groups[row]]) < MAX_VARIANTS or not run.limited:
            variants[groups[row]] += (terms[row],)
    return variants


def _rounded(scores: Array) -> list[float]:
    if all_alike(scores):
        return [round(scores.item(0), 3)] * len(scores)
    return list((np.rint(scores.astype(float) * 1000) / 1000).tolist())


def _list_scores(
    run: Run, problem: Problem, table: Table, texts: dict[str, list[str]], terms: list[Terms]
) -> list[tuple[float | None, ...]]:
    """A composed phrase has the score of its weakest word."""
    columns = table.columns
    ids = [[c for name in names if isinstance(c := columns[name], np.ndarray)] for names in problem.terms.values()]
    scores = list_scores(run.lexicon, ids, len(table))
    if not scores or (problem.every_row and all(map(str.isidentifier, problem.terms))):
        return scores
    # Terms may have been left out or added, so they are found again by their text.
    written = zip(*(texts[name] for name in problem.terms), strict=True)
    by_text = (dict(zip(row, given, strict=True)) for row, given in zip(written, scores, strict=True))
    return [tuple(map(given.get, row)) for row, given in zip(terms, by_text, strict=True)]


def _summaries(free: list[str], texts: dict[str, list[str]]) -> list[str]:
    """`A = ab, B = cd` for each row."""
    columns: list[Iterable[str]] = []
    for name in free:
        columns += repeat(f", {name} = " if columns else f"{name} = "), texts[name]
    return list(map("".join, zip(*columns, strict=False)))


def _in_bulk(free: list[str], table: Table) -> list[str]:
    """As `_summaries`, for letters: each column is copied into the blanks of one line that is repeated."""
    line, blanks = b"", []
    for name in free:
        column = table.columns[name]
        assert isinstance(column, Strings)
        line += f"{', ' * bool(line)}{name} = ".encode()
        blanks.append((column.data, len(line), width := max(1, greatest(column.lengths))))
        line += bytes(width)
    lines = bytearray(line + b"\n") * len(table)
    for data, at, width in blanks:
        np.ndarray(len(table), f"V{width}", lines, at, (len(line) + 1,))[:] = data[:, :width].view(f"V{width}")[:, 0]
    return lines[:-1].replace(b"\0", b"").decode().split("\n")


def _shared(column: Strings) -> list[str]:
    """Its strings. Pairs of letters repeat so often that each different one is made once."""
    if len(column) < _MANY_ROWS or greatest(column.lengths) != 2:
        return column.tolist()
    pairs, rows = column.data.view(np.uint16)[:, 0].astype(np.intp), np.arange(len(column))
    last = np.empty(1 << 16, np.int32)
    last[pairs] = rows
    makers = last.take(pairs)
    made, texts = (makers == rows).nonzero()[0], np.empty(len(column), object)
    texts[made] = column[made].tolist()
    shared: list[str] = texts.take(makers).tolist()
    return shared


def _texts(run: Run, problem: Problem, table: Table) -> dict[str, list[str]]:
    """The values of each variable and phrase that is shown."""
    texts = {}
    for name, variable in problem.variables.items():
        if name[0] != "_" or name.partition(".")[0] in problem.terms:
            if not isinstance(column := table.columns[name], Strings):
                texts[name] = run.lexicon.texts(column)
            else:
                texts[name] = list(map(phonemes.decode, column.tolist())) if variable.sounds else _shared(column)
    for name, words in problem.phrases.items():
        if words[0] in texts:
            texts[name] = list(map(" ".join, zip(*(texts[word] for word in words), strict=True)))
    return texts


def _terms(problem: Problem, texts: dict[str, list[str]], size: int) -> list[Terms]:
    rows = list(zip(*map(texts.__getitem__, problem.terms), strict=True)) or [()] * size
    if all(map(str.isidentifier, problem.terms)):
        return rows
    # A member that `in` found adds nothing where it is spelled like a term that is already there.
    declared = sum(name.isidentifier() for name in problem.terms)
    return [
        row[:declared] + tuple(term for term in row[declared:] if fold(term) not in map(fold, row[:declared]))
        for row in rows
    ]


def _with_linked(run: Run, problem: Problem, table: Table, terms: list[Terms]) -> list[Terms]:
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
