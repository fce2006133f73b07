"""Runs a query: plan each of its problems, stream rows through the plans, and keep the best."""

import time
from dataclasses import dataclass
from itertools import takewhile

from wordlathe.engine.chains import Climb
from wordlathe.engine.collector import Collector
from wordlathe.engine.control import Control, Stop
from wordlathe.engine.diagnoses import check_categories, dead_end, warnings
from wordlathe.engine.operators.base import flow
from wordlathe.engine.planner import Plan, make_plan
from wordlathe.engine.problem import problems, written
from wordlathe.engine.ranking import headroom
from wordlathe.engine.results import Outcome, Solution
from wordlathe.engine.sheet import Rows, Sheet
from wordlathe.engine.solutions import sheet_of
from wordlathe.engine.table import Run
from wordlathe.folding import fold
from wordlathe.language.chains import Chain, chain_of
from wordlathe.language.tree import Query
from wordlathe.lexicon.lexicon import Lexicon

_PARTIAL_SECONDS = 0.25
# Working takes about a millisecond a result, so very long lists get it only on request.
_MOST_EXPLAINED = 1000
_EXPLAIN_SECONDS = 0.3


@dataclass(frozen=True, slots=True)
class PlanLine:
    """One step of a plan, with estimates of the rows that come out of it and of the time that it takes."""

    text: str
    rows: float
    seconds: float


def search(
    query: Query,
    lexicon: Lexicon,
    limit: int | None = 20,
    control: Control | None = None,
    explain: bool = True,
    rows: Rows = Sheet.solutions,
) -> Outcome:
    """The query's best solutions. With `explain` off, each one's `explained()` gives its working later.

    If all the results are on one sheet, `rows` makes its solutions, for a caller that would print the sheet itself.
    """
    started, control = time.perf_counter(), control or Control()
    job = _Search(Run(lexicon, control, limit is not None), limit)
    try:
        if chain := not query.vouched and chain_of(query):
            job.climb(_climb(job.run, query, chain))
        else:
            job.run_all(_plans(job.run, query))
    except Stop as stop:
        job.stopped = stop.reason
    except (MemoryError, RecursionError):  # Each spot that an edit changes takes a level of the stack.
        job.stopped = "memory"
    except KeyboardInterrupt:
        job.stopped = "interrupted"
    if len(sheets := job.sheets()) == len(job.collectors) == 1:
        count = len(sheets[0])
        solutions = rows(sheets[0].first(limit) if limit and count > limit else sheets[0])
    else:
        count = len(solutions := job.merged(sheets))
        solutions = solutions[:limit]
    complete = not job.stopped and (limit is None or count <= limit)
    if explain:
        until = max(control.deadline * (not job.stopped), time.monotonic() + _EXPLAIN_SECONDS / 2)
        wanted = takewhile(lambda _: time.monotonic() < until, solutions[:_MOST_EXPLAINED])
        explained = [solution.explained() for solution in wanted]
        solutions[: len(explained)] = explained
    notes = [] if solutions or job.stopped else list(dict.fromkeys(job.dead_ends))[:3]
    milliseconds = 1000 * (time.perf_counter() - started)
    return Outcome(solutions, complete, job.stopped, job.run.found, notes + job.notes[:1], milliseconds)


def estimate(query: Query, lexicon: Lexicon) -> float:
    """About how many seconds the whole search would take."""
    return sum(plan.seconds for plan in _plans(Run(lexicon, Control()), query))


def describe_plan(query: Query, lexicon: Lexicon) -> list[PlanLine]:
    """The order of work."""
    lines, plans = [], _plans(Run(lexicon, Control()), query)
    for number, plan in enumerate(plans, 1):
        lines += [PlanLine(f"alternative {number} of {len(plans)}:", 0, 0)] * (len(plans) > 1)
        lines += [PlanLine(f"nothing to search: {plan.impossible}", 0, 0)] * bool(plan.impossible)
        for pool in plan.pools:
            variable = plan.problem.variables[pool.name]
            sizes = "-".join(map(str, dict.fromkeys((variable.shortest, variable.longest))))
            lines.append(PlanLine(f"{pool.name}: candidates of {sizes} letters", len(pool.members), 0))
        lines += [PlanLine(operator.describe(), operator.rows, operator.seconds) for operator in plan.operators]
        if plan.operators and not chain_of(query):
            ranking = plan.seconds - sum(operator.seconds for operator in plan.operators)
            lines.append(PlanLine("rank, and keep the best", plan.operators[-1].rows, ranking))
    return lines + [PlanLine("repeat from the rungs reached, and keep the best chains", 0, 0)] * bool(chain_of(query))


def _climb(run: Run, query: Query, chain: Chain) -> Climb:
    check_categories(query, run.lexicon, run.control)
    return Climb(run, query, chain)


def _plans(run: Run, query: Query) -> list[Plan]:
    """For a chain, those of its first step."""
    if query.vouched:
        return [make_plan(run, problem) for problem in problems(query)]
    if chain := chain_of(query):
        return _climb(run, query, chain).plans()
    found = problems(query)
    check_categories(query, run.lexicon, run.control)
    return sorted((make_plan(run, problem) for problem in found), key=lambda plan: plan.seconds)


class _Search:
    def __init__(self, run: Run, limit: int | None) -> None:
        self.run, self.limit = run, limit
        self.collectors: list[Collector] = []
        self.chains: list[Solution] = []
        self.stopped: str | None = None
        self.dead_ends: list[str] = []
        self.notes: list[str] = []
        self._offered = (time.monotonic(), 0)

    def climb(self, climb: Climb) -> None:
        self.chains.extend(climb.solutions(self.limit))
        self.dead_ends.append(climb.dead_end())

    def run_all(self, plans: list[Plan]) -> None:
        """The quick plans run first, and each may take an equal share of the time that is left."""
        whole, self.run.headroom = self.run.control, max(map(headroom, plans), default=0.0)
        for index, plan in enumerate(plans):
            self.run.control, self.run.grace = whole.child(whole.remaining / (len(plans) - index)), None
            self.run.loops = {None: (index / len(plans), 1 / len(plans), -1)}
            try:
                self._run(plan)
            except Stop as stop:
                if stop.reason == "cancelled" or index + 1 == len(plans):
                    raise
                self.stopped = stop.reason

    def _run(self, plan: Plan) -> None:
        self.notes += [] if plan.problem.plain else warnings(plan.problem)
        if plan.impossible:
            self.dead_ends += dead_end(self.run, plan)
            return
        if plan.problem.relations and not plan.soft_relations:
            label = written(plan.problem.relations[0].label)
            self.notes.append(f"`{label}` used its table alone: too many pairs to rank.")
        collector = Collector(self.run, plan, self.limit)
        self.collectors.append(collector)
        for table in flow(self.run, plan.operators):
            collector.add(table)
            self._offer()
        if not collector.rows:
            self.dead_ends += dead_end(self.run, plan)

    def _offer(self) -> None:
        callback, (when, found) = self.run.control.partial, self._offered
        if callback and self.limit and time.monotonic() > when + _PARTIAL_SECONDS and self.run.found > found:
            callback(self.merged(self.sheets())[: self.limit])
            self._offered = time.monotonic(), self.run.found

    def sheets(self) -> list[Sheet]:
        return [sheet_of(self.run, each.problem, *each.best()) for each in self.collectors if each.rows]

    def merged(self, sheets: list[Sheet]) -> list[Solution]:
        """The solutions of every alternative, best first, and each only once."""
        found = [sheet.solutions() for sheet in sheets] or [self.chains]
        if len(self.collectors) <= 1:
            return found[0]
        every_row = any(collector.problem.every_row for collector in self.collectors)
        best: dict[tuple[str, ...], Solution] = {}
        for solution in sorted((solution for part in found for solution in part), key=lambda each: -each.score):
            best.setdefault(solution.terms if every_row else tuple(sorted(map(fold, solution.terms))), solution)
        return list(best.values())
