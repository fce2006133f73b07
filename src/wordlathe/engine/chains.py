"""Chains of unknown length. The rest of the query states one step, which is planned again for each rung reached."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

import numpy as np

from wordlathe.engine.control import Stop
from wordlathe.engine.domains import members
from wordlathe.engine.literals import enter_literals
from wordlathe.engine.operators.base import flow
from wordlathe.engine.paths import Steps, best_paths
from wordlathe.engine.planner import Plan, make_plan
from wordlathe.engine.problem import problems
from wordlathe.engine.ranking import EACH_LETTER
from wordlathe.engine.results import Solution, Step
from wordlathe.engine.table import Run
from wordlathe.folding import fold
from wordlathe.language.chains import Chain
from wordlathe.language.tree import Category, Declare, Query, Statement, Text, walk
from wordlathe.lexicon.stack import Members
from wordlathe.lexicon.strings import Array, Strings, distinct

# How many steps longer than the shortest a chain to a given end may be.
_DETOUR = 2
# A step takes 20 bytes, and a few times that while they are sorted.
_MOST_STEPS = 20_000_000
# Two domains that only this module fills: the rungs just reached, and all that may come next.
_REACHED, _RUNGS = Category("rungs reached"), Category("rungs")


class Climb:
    """A breadth-first search. Entries spelled alike are one rung, and `levels` holds the new ones of each step."""

    def __init__(self, run: Run, query: Query, chain: Chain) -> None:
        self.run, self.chain = run, chain
        domain = chain.declaration.domain
        enter_literals(run, [part.text for part in walk(domain) if isinstance(part, Text)])
        run.domains[_RUNGS] = members(run, domain)
        self.reached, self.start = self._entries(chain.start)
        self.end = None if chain.end is None else self._entries(chain.end)[1]
        self.levels, self.seen = [np.array([self.start])], np.array([self.start])
        self.taken: list[tuple[Array, Array, Array]] = [(self.seen[:0], self.seen[:0], np.zeros(0, np.float32))]
        step: list[Statement] = [Declare((chain.this,), _REACHED), Declare((chain.next,), _RUNGS)]
        step += [each for each in query.statements if each not in (chain.declaration, chain.statement)]
        self.step = replace(query, statements=tuple(step))

    def plans(self) -> list[Plan]:
        """The ways to take one step from the rungs just reached."""
        self.run.domains[_REACHED] = Members(self.reached, np.zeros(len(self.reached), np.float32))
        found = problems(self.step)
        for problem in found:  # A step holds or it does not, so a relation has no fallback.
            problem.conditions, problem.relations = problem.conditions + problem.relations, []
        return [make_plan(self.run, problem) for problem in found]

    def solutions(self, limit: int | None) -> Iterator[Solution]:
        """The best chains first, and one more than the limit if there is one."""
        wanted, first = None if limit is None else limit + 1, None
        for steps, length, ends in self._to_dead_ends() if self.end is None else self._to_end():
            first = length if first is None else first
            paths, scores, whole = best_paths(self.run, steps, self.start, ends, length, wanted)
            self.run.found += len(paths)
            ids = steps.entries(paths)
            texts = np.array(self.run.lexicon.texts(ids.ravel()), object).reshape(ids.shape).tolist()
            for terms, score in zip(texts, (scores / max(1, length)).tolist(), strict=True):
                yield _solution(tuple(terms), max(score, 0.001 - EACH_LETTER), -EACH_LETTER * abs(length - first))
            if wanted is not None and not (wanted := wanted - len(paths)):
                return
            if not whole:
                raise Stop("memory")

    def dead_end(self) -> str:
        """Why there is no chain."""
        start, others = self.chain.start.upper(), len(self.seen) - 1
        if self.chain.end is None or not others:
            return f"No results: no step leads on from {start}."
        return f"No results: {self.chain.end.upper()} is not among the {others:,} reached from {start}."

    def _to_end(self) -> Iterator[tuple[Steps, int, Array]]:
        """(the steps so far, a length, the end) for each length to try, climbing no further than that needs."""
        while self.end not in self.levels[-1]:
            if not self._climb():
                return
        shortest = len(self.levels) - 1
        for length in range(shortest, shortest + 1 + _DETOUR * (shortest > 1)):
            if length > shortest:
                self._climb()
            yield self._steps(), length, np.array([self.end])

    def _to_dead_ends(self) -> Iterator[tuple[Steps, int, Array]]:
        """The same for the rungs that lead no further away, the farthest first. A stop is raised after them."""
        stop = None
        try:
            while self._climb():
                pass
        except Stop as error:
            stop, self.run.grace = error, np.inf
        steps = self._steps()
        for length in range(len(self.levels) - 1, 0, -1):
            if length + 1 == len(self.levels):
                yield steps, length, self.levels[length]
            elif stop is None:
                before, after, _ = self.taken[length + 1]
                onward = before[np.isin(self.run.lexicon.spellings(after), self.levels[length + 1])]
                yield steps, length, self.levels[length][~np.isin(self.levels[length], onward)]
        if stop:
            raise stop

    def _climb(self) -> bool:
        """Take every step from the rungs just reached. Whether that reached a new one."""
        run, lexicon, found = self.run, self.run.lexicon, [self.taken[0]]
        held = sum(len(before) for before, _, _ in self.taken)
        for plan in self.plans() if len(self.reached) else ():
            for table in () if plan.impossible else flow(run, plan.operators, prune=False):
                before, after = table.ids(self.chain.this), table.ids(self.chain.next)
                found.append((lexicon.spellings(before), after, table.score - lexicon.column("fame", before)))
                if (held := held + len(table)) > _MOST_STEPS:
                    raise Stop("memory")
        before, after, scores = map(np.concatenate, zip(*found, strict=True))
        self.taken.append((before, after, scores))
        self.reached = distinct(after)
        if len(self.reached):
            self.reached = self.reached[~np.isin(lexicon.spellings(self.reached), self.seen)]
        if len(self.reached):
            self.levels.append(distinct(lexicon.spellings(self.reached)))
            self.seen = np.concatenate([self.seen, self.levels[-1]])
        return bool(len(self.reached))

    def _steps(self) -> Steps:
        before, after, scores = map(np.concatenate, zip(*self.taken, strict=True))
        first = self._entries(self.chain.start)[0][:1]
        # A step to itself gives the start an entry to be shown as.
        after, before, scores = np.append(after, first), np.append(before, self.start), np.append(scores, 0)
        return Steps.of(before, self.run.lexicon.spellings(after), after, scores)

    def _entries(self, text: str) -> tuple[Array, int]:
        """(the rungs with these letters, their spelling). An end that is not in the domain is added to it."""
        run, rungs = self.run, self.run.domains[_RUNGS]
        ids = run.lexicon.find(Strings.of([fold(text)]), rungs)[1]
        if not len(ids := ids[rungs.locate(ids)[0]]):
            enter_literals(run, [text])
            ids = np.array([run.literals[text]])
            at = rungs.ids.searchsorted(ids)
            run.domains[_RUNGS] = Members(np.insert(rungs.ids, at, ids), np.insert(rungs.weights, at, 0))
        return ids, int(run.lexicon.spellings(ids)[0])


def _solution(terms: tuple[str, ...], familiarity: float, length: float) -> Solution:
    steps = tuple(Step("chain", f"{a} → {b}".upper(), (fold(a),), fold(b)) for a, b in pairwise(terms))
    parts = {"familiarity and fit": round(familiarity, 3) + 0.0, "length": length + 0.0}
    return Solution(terms, round(familiarity + length, 3), " → ".join(terms).upper(), {}, parts, steps)
