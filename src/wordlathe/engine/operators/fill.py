"""Filling a grid: `down(a, b, c) = d + e + f`, where every entry has a known length.

The equation ties letters of entries together into cells. Cells are filled one at a time, for a whole batch of grids,
and each entry follows along in a tree of its pool's beginnings, so a grid is given up at the first letter that fails.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from math import prod
from typing import TypeAlias

import numpy as np

from wordlathe.engine.operators.base import Operator
from wordlathe.engine.operators.scan import Pool
from wordlathe.engine.problem import Variable
from wordlathe.engine.table import BATCH, Run, Table, cells
from wordlathe.language.tree import Call, Node, Var, operands
from wordlathe.lexicon.stack import Members
from wordlathe.lexicon.strings import Array, runs

# For each variable that has a letter in the cell, the letter's position.
Cell: TypeAlias = dict[str, int]

# Grids are taken this many at a time at first, so that a good one is soon found and rules out the worse.
_FIRST_BATCH = 256
# Two letters of real words agree about once in this many times.
_AGREEING = 16
# A bit for each symbol, in their sorted order, so that the set bits below one count its elder siblings.
_SYMBOLS = np.zeros(256, np.uint64)
_SYMBOLS[list(b"0123456789abcdefghijklmnopqrstuvwxyz")] = np.uint64(1) << np.arange(36, dtype=np.uint64)


def grid_cells(condition: Node, variables: Mapping[str, Variable], pools: Mapping[str, Pool]) -> list[Cell] | None:
    """The cells of a condition that states a grid, in the order to fill them: the smallest pools' first."""
    match condition:
        case Call("=", (Call("down", rows), other) | (other, Call("down", rows))):
            parts = [*rows, *operands(other, "+")]
        case _:
            return None
    names = [part.name for part in parts if isinstance(part, Var) and part.name in pools]
    if len(names) < len(parts) or any(variables[name].shortest != variables[name].longest for name in names):
        return None
    letters = [[(name, at) for at in range(variables[name].longest)] for name in names]
    stacked, along = letters[: len(rows)], [letter for entry in letters[len(rows) :] for letter in entry]
    if len(set(map(len, stacked))) > 1 or sum(map(len, stacked)) != len(along):
        return None
    tied = {letter: frozenset([letter]) for entry in letters for letter in entry}
    for one, another in zip((letter for column in zip(*stacked, strict=True) for letter in column), along, strict=True):
        tied |= dict.fromkeys(both := tied[one] | tied[another], both)
    found = dict.fromkeys(tied[letter] for letter in sorted(tied, key=lambda each: len(pools[each[0]].members)))
    # A tree takes one step for a cell, so no entry may have two letters in one.
    return [dict(sorted(cell)) for cell in found] if all(len(dict(cell)) == len(cell) for cell in found) else None


@dataclass(slots=True)
class _Tree:
    """For each depth, an array over its nodes: the symbols that go on, the first child, and the best weight below.

    A leaf's children are its `members`, of which there are several where entries are spelled alike.
    """

    members: Members
    symbols: list[Array]
    first: list[Array]
    best: list[Array]

    @staticmethod
    def of(members: Members, letters: Array) -> "_Tree":
        order = np.lexsort(letters.T[::-1])
        members, letters = members[order], letters[order]
        differs = np.logical_or.accumulate(letters[1:] != letters[:-1], axis=1)
        # The row at which each node starts.
        starts = [np.zeros(1, np.intp), *(np.append(0, column.nonzero()[0] + 1) for column in differs.T)]
        tree = _Tree(members, [], [], [np.maximum.reduceat(members.weights, each) for each in starts])
        for column, parents, children in zip(letters.T, starts, starts[1:], strict=False):
            tree.first.append(children.searchsorted(parents))
            tree.symbols.append(np.bitwise_or.reduceat(_SYMBOLS[column[children]], tree.first[-1]))
        tree.first.append(np.append(starts[-1], len(members)))
        return tree


@dataclass(eq=False)
class Fill(Operator):
    """Starts a plan. Until a grid is full, its columns hold nodes, and its score is the best that it can reach."""

    cells: list[Cell]
    pools: dict[str, Pool]

    def describe(self) -> str:
        return f"fill the {len(self.cells)} cells of {', '.join(self.pools)}, the most familiar grids first"

    def grids(self, sizes: Mapping[str, float]) -> tuple[float, float]:
        """Roughly, for pools of these sizes: how many grids there are, and how many are begun on the way."""
        depths, count, begun = dict.fromkeys(self.pools, 0), 1.0, 0.0
        for number, cell in enumerate(self.cells, 1):
            depths |= {name: depths[name] + 1 for name in cell}
            chances = (min(1.0, sizes[name] / _AGREEING**depth) for name, depth in depths.items())
            count = float(_AGREEING) ** min(number, 200) * prod(chances)
            begun += count
        return max(1.0, count), begun

    def apply(self, run: Run, table: Table) -> Iterator[Table]:
        trees = {}
        for name, pool in self.pools.items():
            if not len(members := pool.sifted(run)):
                return
            positions = [cell[name] for cell in self.cells if name in cell]
            trees[name] = _Tree.of(members, run.lexicon.letters(members.ids).data[:, positions])
        best = np.sum([tree.best[0] for tree in trees.values()], axis=0)
        roots = Table({name: np.zeros(1, np.intp) for name in trees}, best)
        yield from self._filled(run, trees, roots, 0)

    def _filled(self, run: Run, trees: dict[str, _Tree], grids: Table, done: int) -> Iterator[Table]:
        if done == len(self.cells):
            yield _with_entries(trees, grids)
            return
        depths = {name: sum(name in cell for cell in self.cells[:done]) for name in self.cells[done]}
        grids = _stepped(trees, grids, depths, run.threshold)
        start, size = 0, _FIRST_BATCH if run.limited else BATCH // 4
        if len(grids) > size:
            grids = grids[np.argsort(-grids.score)]
        while start < len(grids) and grids.score[start] > run.threshold:
            run.tick()
            batch = grids[start : start + size]
            run.loops[self, done] = start / len(grids), len(batch) / len(grids), -1
            yield from self._filled(run, trees, batch, done + 1)
            start, size = start + size, min(4 * size, BATCH // 4)
        run.loops.pop((self, done), None)


def _stepped(trees: dict[str, _Tree], grids: Table, depths: dict[str, int], threshold: float) -> Table:
    """Each grid with every letter in one more cell that all the entries through it allow."""
    offered = {name: trees[name].symbols[depth][grids.ids(name)] for name, depth in depths.items()}
    allowed = np.bitwise_and.reduce(list(offered.values()))
    alive = allowed.nonzero()[0]
    bits = np.unpackbits(allowed[alive].astype("<u8").view(np.uint8).reshape(-1, 8)[:, :5], axis=1, bitorder="little")
    rows, symbols = cells(bits.view(bool))
    rows, earlier = alive[rows], (np.uint64(1) << symbols.astype(np.uint64)) - np.uint64(1)
    score, children = grids.score[rows], {}
    for name, depth in depths.items():
        tree, nodes = trees[name], grids.ids(name)[rows]
        children[name] = tree.first[depth][nodes] + np.bitwise_count(offered[name][rows] & earlier)
        score = score + (tree.best[depth + 1][children[name]] - tree.best[depth][nodes])
    kept = (score > threshold).nonzero()[0]
    columns = {name: children[name][kept] if name in depths else grids.ids(name)[rows[kept]] for name in trees}
    return Table(dict(columns), score[kept])


def _with_entries(trees: dict[str, _Tree], grids: Table) -> Table:
    """Full grids, with entries in place of leaves."""
    grids = Table(grids.columns, 0 * grids.score)
    for name, tree in trees.items():
        first, leaves = tree.first[-1], grids.ids(name)
        rows, twin = runs(first[leaves + 1] - first[leaves])
        chosen = tree.members[first[leaves[rows]] + twin]
        grids = grids.extended(rows, {name: chosen.ids}, chosen.weights)
    return grids
