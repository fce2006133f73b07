"""The graph of remainders, and the sets of words that are paths through it.

Some word must use a remainder's rarest tile, so only those words are subtracted. Many choices leave the same
remainder, which is then worked on once. A backward pass finds the best way to finish from each remainder, so that
listing the paths never follows a dead end, and can keep just the best.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from wordlathe.engine.anagrams.rack import Rack
from wordlathe.engine.table import BATCH, Run, cells
from wordlathe.lexicon.strings import Array, distinct, runs

_PAIRS = 4 * BATCH
# A remainder is reached in several ways, so a level keeps this many times its width in steps.
_STEPS_PER_REMAINDER = 12
_NEVER = 1000


@dataclass(slots=True)
class Graph:
    """Remainders are numbered, the starts first. `steps` are (from, class, to), in order of `from`.

    `best` and `fewest` are the best score and the fewest words that finish each remainder. With `cut`, some
    remainders were dropped.
    """

    steps: Array
    rarest: Array
    best: Array
    fewest: Array
    cut: bool


class _Explorer:
    """Works down from the most tiles to none, keeping the `width` most promising remainders of each size."""

    def __init__(self, run: Run, rack: Rack, width: int, max_words: int) -> None:
        self.run, self.rack, self.width, self.max_words, self.cut = run, rack, width, max_words, False
        self.masks, self.names = rack.masks(rack.counts), rack.counts.astype(np.int64) @ rack.radix
        self.weights = rack.weights[rack.first_word[:-1]]
        used = rack.counts.sum(axis=0) + 1.0
        # Words earn their letters' rarity. Every whole anagram earns the same, but unfinished ones become comparable.
        self.promise = self.weights + rack.counts @ -np.log(used / used.sum())
        ordinary = rack.counts[:, : rack.parts].sum(axis=1) == 0
        self.users = [
            ((column > 0) & (ordinary | (kind < rack.parts))).nonzero()[0] for kind, column in enumerate(rack.counts.T)
        ] + [ordinary.nonzero()[0]]
        # By the number of tiles left: steps that wait, as (from, class, name of the remainder, promise, words so far).
        self.waiting: defaultdict[int, list[tuple[Array, ...]]] = defaultdict(list)
        self.floor = np.full(rack.size + 1, -np.inf)
        self.levels: list[Array] = []
        self.rarest: list[Array] = []
        self.count, self.finished = 0, False

    def explore(self) -> None:
        starts = self.rack.starts
        self._subtract(self.rack.size, starts, np.zeros(len(starts)), np.zeros(len(starts), np.int8))
        for size in range(self.rack.size - 1, -1, -1):
            if self.waiting[size]:
                self._subtract(size, *self._arrive(size))

    def _arrive(self, size: int) -> tuple[Array, Array, Array]:
        """Number the remainders of one size, and return their names, promise and words so far."""
        source, taken, names, promise, words = self._gathered(size)
        del self.waiting[size]
        names, target = np.unique(names, return_inverse=True)
        best, fewest = np.full(len(names), -np.inf), np.full(len(names), 127, np.int8)
        np.maximum.at(best, target, promise)
        np.minimum.at(fewest, target, words)
        if len(names) > self.width:
            self.cut, kept = True, np.zeros(len(names), bool)
            kept[np.argpartition(-best, self.width)[: self.width]] = True
            steps = kept[target].nonzero()[0]
            source, taken, target = source[steps], taken[steps], (np.cumsum(kept) - 1)[target[steps]]
            names, best, fewest = names[kept], best[kept], fewest[kept]
        self.levels.append(np.array([source, taken, target + self.count], np.int32))
        return names, best, fewest

    def _gathered(self, size: int) -> tuple[Array, ...]:
        """The steps that wait to arrive at one size. Beyond the most that are kept, the floor for new ones rises."""
        steps = tuple(map(np.concatenate, zip(*self.waiting[size], strict=True)))
        if len(steps[0]) > (most := _STEPS_PER_REMAINDER * self.width) and size:
            kept = np.argpartition(-steps[3], most)[:most]
            steps = tuple(column[kept] for column in steps)
            self.cut, self.floor[size] = True, steps[3].min()
        self.waiting[size] = [steps]
        return steps

    def _subtract(self, size: int, names: Array, promise: Array, words: Array) -> None:
        rack, counts = self.rack, self.rack.counts_of(names)
        rarest, first = rack.rarest(counts), self.count
        self.rarest.append(rarest)
        self.count, self.finished = self.count + len(names), not size
        for row, taken in self._fits(size, counts, rarest, words) if size else ():
            left, promised = size - rack.sizes[taken], promise[row] + self.promise[taken]
            kept = (promised >= self.floor[left]).nonzero()[0]
            kept = kept[np.argsort(left[kept].astype(np.uint8), kind="stable")]
            row, taken, left = row[kept], taken[kept], left[kept]
            used = np.minimum(counts[row], rack.counts[taken]) @ rack.radix if rack.blanks else self.names[taken]
            steps = (
                (row + first).astype(np.int32),
                taken.astype(np.int32),
                names[row] - used,
                promised[kept],
                words[row] + 1,
            )
            edges = left.searchsorted(np.arange(size + 1)).tolist()
            for rest in range(size):
                if edges[rest] < edges[rest + 1]:
                    self._wait(rest, tuple(column[edges[rest] : edges[rest + 1]].copy() for column in steps))

    def _wait(self, size: int, steps: tuple[Array, ...]) -> None:
        waiting = self.waiting[size]
        waiting.append(steps)
        if len(waiting) % 8 == 0 and sum(len(part[0]) for part in waiting) > 2 * _STEPS_PER_REMAINDER * self.width:
            self._gathered(size)

    def _fits(self, size: int, counts: Array, rarest: Array, words: Array) -> Iterator[tuple[Array, Array]]:
        """Batches of (remainder, class that fits in it and uses its rarest tile)."""
        rack, lacks, blanks = self.rack, ~self.rack.masks(counts), size - counts.sum(axis=1)
        groups, held = 2 * rarest + (words + 1 >= self.max_words), []
        shortest = int(rack.sizes.min(initial=_NEVER))
        for group in distinct(groups).tolist():
            rows, users = (groups == group).nonzero()[0], self.users[group // 2]
            left = size - rack.sizes[users]
            users = users[(left == 0) if group % 2 else (left == 0) | (left >= shortest)]
            if not rack.blanks:
                users = users[self.masks[users] & np.bitwise_and.reduce(lacks[rows]) == 0]
            narrow = np.int32 if rack.most.sum() < 32 else np.int64
            masks, step = self.masks[users].astype(narrow), max(1, _PAIRS // max(1, len(users)))
            for start in range(0, len(rows) if len(users) else 0, step):
                self.run.tick()
                block = rows[start : start + step]
                missing = lacks[block, None].astype(narrow) & masks
                spent = np.bitwise_count(missing) + rack.lacking[users].astype(np.uint8) if rack.blanks else missing
                row, user = cells(spent <= blanks[block, None].astype(np.uint8) if rack.blanks else missing == 0)
                held.append((block[row], users[user]))
                if sum(len(row) for row, _ in held) > 2 * BATCH:
                    yield np.concatenate([row for row, _ in held]), np.concatenate([taken for _, taken in held])
                    held = []
        if held:
            yield np.concatenate([row for row, _ in held]), np.concatenate([taken for _, taken in held])


def make_graph(run: Run, rack: Rack, width: int, max_words: int) -> Graph:
    explorer = _Explorer(run, rack, width, max_words)
    explorer.explore()
    best, fewest = np.full(explorer.count, -np.inf), np.full(explorer.count, _NEVER)
    live = [np.zeros((3, 0), np.int32)]
    if explorer.finished:
        best[-1], fewest[-1] = 0, 0
    for steps in reversed(explorer.levels):
        run.tick()
        live.append(steps[:, best[steps[2]] > -np.inf])
        source, taken, target = live[-1]
        np.maximum.at(best, source, best[target] + explorer.weights[taken])
        np.minimum.at(fewest, source, fewest[target] + 1)
    steps = np.concatenate(live, axis=1)
    steps = steps[:, np.argsort(steps[0].astype(np.int64) << 32 | steps[1])]
    return Graph(steps, np.concatenate(explorer.rarest), best, fewest, explorer.cut)


def paths(run: Run, rack: Rack, graph: Graph, max_words: int, most: int) -> Iterator[tuple[Array, Array, bool]]:
    """For each number of words: the (n, words) places in the rack, their scores, and whether some were left out.

    Words that serve the same rarest tile are taken in the rack's order, so that each set comes once.
    """
    which, offset = runs(np.diff(rack.first_word)[graph.steps[1]])
    source, word, target = graph.steps[0][which], rack.first_word[graph.steps[1][which]] + offset, graph.steps[2][which]
    keys, ends = source.astype(np.int64) << 32 | word, source.searchsorted(np.arange(len(graph.best)), side="right")
    # Where the steps begin that may follow each step.
    follows = keys.searchsorted(target.astype(np.int64) << 32 | word * (graph.rarest[source] == graph.rarest[target]))
    gain, at = rack.weights[word], np.arange(len(rack.starts))
    first, score, chosen = source.searchsorted(at), np.zeros(len(at), np.float32), np.zeros((len(at), 0), np.int32)
    for depth in range(1, max_words + 1):
        rows, steps, cut = at[:0], at[:0], False
        held = [(rows, steps)]
        for row, step in run.batches(ends[at] - first):
            step = step + first[row]
            short = graph.fewest[target[step]] <= max_words - depth if max_words < rack.size else slice(None)
            held.append((row[short], step[short]))
            if sum(len(row) for row, _ in held) > 2 * most:
                rows, steps = map(np.concatenate, zip(*held, strict=True))
                kept = np.argpartition(-(score[rows] + gain[steps] + graph.best[target[steps]]), most)[:most]
                held, cut = [(rows[kept], steps[kept])], True
        rows, steps = map(np.concatenate, zip(*held, strict=True))
        chosen = np.column_stack([chosen.take(rows, axis=0), word[steps].astype(np.int32)])
        score, done = score[rows] + gain[steps], graph.fewest[target[steps]] == 0
        yield chosen[done], score[done], cut
        going = (~done).nonzero()[0]
        if not len(going):
            return
        chosen, score, at, first = chosen.take(going, axis=0), score[going], target[steps[going]], follows[steps[going]]
