"""The entries that a solution reached through a link, such as the capital in `capital(a) ~ b`."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TypeAlias

import numpy as np

from wordlathe.engine.evaluate import holds, scope_of
from wordlathe.engine.problem import Problem
from wordlathe.engine.table import BATCH, Run, Table
from wordlathe.language.operations.meanings import LINKS
from wordlathe.language.tree import Call, Node, Slice, Var, children
from wordlathe.lexicon.strings import Array

# The way down to a node: which child to take at each level.
Path: TypeAlias = tuple[int, ...]

# Another form of an entry is the same thing, and so no further term.
_LEAD_ELSEWHERE = {*LINKS, "fact"} - {"form"}
# A link under one of these may have played no part in the solution.
_UNSURE = {"or", "not", "!=", "no_rhyme", "list"}


def linked_entries(run: Run, problem: Problem, table: Table) -> Iterator[Array]:
    """For each link that the conditions follow, the entry that it led to in each row of solutions, or -1.

    The search does not record its choices, so each link's entries are tried in its place, from the innermost out.
    """
    for condition in problem.stated:
        known, rows = table, np.arange(len(table))
        for number, path in enumerate(_links(condition)):
            chosen = Var(f"link {number}")
            link, condition = _exchanged(condition, path, chosen)
            parts = (known[start : start + BATCH] for start in range(0, len(known), BATCH))
            ids = np.concatenate([rows[:0], *(_best(run, part, link, chosen, condition) for part in parts)])
            found = np.flatnonzero(ids >= 0)
            known, rows = known.extended(found, {chosen.name: ids[found]}), rows[found]
            column = np.full(len(table), -1, np.int64)
            column[rows] = ids[found]
            yield column


def _links(node: Node, path: Path = ()) -> Iterator[Path]:
    name = node.name if isinstance(node, Call) else ""
    for at, child in enumerate(() if name in _UNSURE else children(node)):
        yield from _links(child, (*path, at))
    if name in _LEAD_ELSEWHERE:
        yield path


def _exchanged(node: Node, path: Path, new: Node) -> tuple[Node, Node]:
    """(what is at the path, the tree with a new node there)."""
    if not path:
        return node, new
    old, child = _exchanged(children(node)[path[0]], path[1:], new)
    if isinstance(node, Slice):
        return old, replace(node, value=child)
    assert isinstance(node, Call)
    return old, replace(node, args=(*node.args[: path[0]], child, *node.args[path[0] + 1 :]))


def _best(run: Run, table: Table, link: Node, chosen: Var, condition: Node) -> Array:
    """In each row, the link's best entry of those for which the condition holds, or -1."""
    best, scores = np.full(len(table), -1, np.int64), np.full(len(table), -np.inf, np.float32)
    for values in scope_of(run, table).values(link):
        tried = table.extended(values.origin, {chosen.name: values.data})
        truth = holds(run, tried, condition)
        score = np.where(truth.true, truth.score + (0 if values.score is None else values.score), -np.inf)
        order = np.argsort(-score, kind="stable")
        rows, firsts = np.unique(values.rows()[order], return_index=True)
        better = score[order[firsts]] > scores[rows]
        rows, winners = rows[better], order[firsts[better]]
        best[rows], scores[rows] = tried.ids(chosen.name)[winners], score[winners]
    return best
