"""The best paths of one length through the steps that a chain's search has taken."""

from dataclasses import dataclass

import numpy as np

from wordlathe.engine.table import Run
from wordlathe.lexicon.strings import Array, distinct, runs

# The most paths that are followed at once, and how many at first.
_WIDEST, _NARROWEST = 200_000, 200


@dataclass(frozen=True, slots=True)
class Steps:
    """Rungs are numbered by their place in `rungs`. Steps are sorted by the rung before, and then by the one after."""

    rungs: Array
    shown_as: Array
    before: Array
    after: Array
    scores: Array

    @staticmethod
    def of(before: Array, after: Array, entries: Array, scores: Array) -> "Steps":
        """From spellings in any order. A step keeps its best score, and a rung the entry that scored best."""
        rungs, best_last = distinct(after), np.argsort(scores)
        before, after = rungs.searchsorted(before[best_last]), rungs.searchsorted(after[best_last])
        shown_as = np.zeros(len(rungs), np.int64)
        shown_as[after] = entries[best_last]
        keys = before * len(rungs) + after
        order = np.argsort(keys, kind="stable")
        order = order[(np.diff(keys[order], append=-1) != 0) & (before != after)[order]]
        return Steps(rungs, shown_as, before[order], after[order], scores[best_last][order])

    def entries(self, paths: Array) -> Array:
        return np.asarray(self.shown_as[paths])


def best_paths(
    run: Run, steps: Steps, start: int, ends: Array, length: int, wanted: int | None
) -> tuple[Array, Array, bool]:
    """(paths, scores, whether none better is missing), best first. No path has a rung that a step could skip."""
    # The best score with which each rung reaches an end in 0, 1, 2... steps.
    ahead = [np.where(np.isin(steps.rungs, ends), 0, -np.inf)]
    for _ in range(length - 1):
        ahead.append(np.full(len(steps.rungs), -np.inf))
        np.maximum.at(ahead[-1], steps.before, steps.scores + ahead[-2][steps.after])
    width = _WIDEST if wanted is None else min(_WIDEST, _NARROWEST + wanted)
    while True:
        paths, scores, best_cut = _beam(run, steps, int(steps.rungs.searchsorted(start)), ahead[:length], width)
        order = np.argsort(-scores, kind="stable")[:wanted]
        whole = best_cut == -np.inf or (len(order) == wanted and scores[order[-1]] >= best_cut - 1e-6)
        if whole or width == _WIDEST:
            return paths[order], scores[order], whole
        width = min(_WIDEST, 8 * width)


def _beam(run: Run, steps: Steps, start: int, ahead: list[Array], width: int) -> tuple[Array, Array, float]:
    """(paths, their scores, the best that any which were left out could have scored)."""
    paths, scores, best_cut = np.array([[start]]), np.zeros(1), -np.inf
    keys = steps.before * len(steps.rungs) + steps.after
    for rest in reversed(ahead):
        run.tick()
        useful = (rest[steps.after] > -np.inf).nonzero()[0]
        first, stop = (steps.before[useful].searchsorted(paths[:, -1], side) for side in ("left", "right"))
        rows, choice = runs(stop - first)
        taken = useful[first[rows] + choice]
        for column in paths.T[:-1]:
            earlier, reached = column[rows], steps.after[taken]
            shortcut = earlier * len(steps.rungs) + reached
            needed = (earlier != reached) & (keys.take(keys.searchsorted(shortcut), mode="clip") != shortcut)
            rows, taken = rows[needed], taken[needed]
        if len(rows) > width:
            promise = scores[rows] + steps.scores[taken] + rest[steps.after[taken]]
            order = np.argpartition(-promise, width)
            rows, taken, best_cut = rows[order[:width]], taken[order[:width]], max(best_cut, promise[order[width]])
        paths, scores = np.column_stack([paths[rows], steps.after[taken]]), scores[rows] + steps.scores[taken]
    return paths, scores, best_cut
