"""An attempt on one puzzle: the readings that have been run, and their solutions on one scale."""

import dataclasses
import time
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

import numpy as np

from wordlathe import engine
from wordlathe.engine.control import Control, Progress
from wordlathe.engine.results import Outcome, Solution
from wordlathe.errors import MachineError, WordlatheError
from wordlathe.folding import fold
from wordlathe.language.tree import Query
from wordlathe.reader.reading import Understanding, WeightedReading
from wordlathe.solver import evidence, results
from wordlathe.solver.jobs import Job

# Enough of a reading's solutions to measure how crowded its top is, whatever the limit.
_FEWEST_SOLUTIONS = 50
# Without a limit, weighing more solutions than this for one reading would overrun the time limit.
_MOST_SOLUTIONS = 10_000
# Working is still shown for this long after a cancel or the time limit.
_EXPLAIN_SECONDS = 0.15
_MOST_NOTES = 3
_DEAD_END = "The likeliest reading has no answer:"
# Above these log odds, an answer has at least one chance in ten.
_POSSIBLE = -2.2


@dataclass(slots=True)
class Answer(Solution):
    """A solution to a puzzle. Its score is the log odds that it is the intended one.

    `standing` says so in words: `likely`, `possible` or `a guess`, or `fits` in a plain list, where each is right.
    `reading` is its place among the result's readings. `suggested` are the terms that only a chat model vouches for.
    """

    reading: int = 0
    loosened: tuple[str, ...] = ()
    ignored: tuple[str, ...] = ()
    suggested: tuple[str, ...] = ()
    standing: str = ""


@dataclass(frozen=True, slots=True)
class Trial:
    """A reading that has been run. `error` says why it could not be."""

    reading: WeightedReading
    outcome: Outcome
    error: str = ""
    suggested: frozenset[str] = frozenset()


@dataclass(frozen=True, slots=True)
class Candidate:
    """`score` is its log odds against "none of these". `rivalry` is what the other candidates take from that.

    It `is_exact` if it is a row of a plain list that no clue ranks.
    """

    score: float
    solution: Solution
    signs: Mapping[str, float]
    trial: Trial
    is_exact: bool
    rivalry: float = 0.0


@dataclass
class Attempt:
    """Readings from any source go through `run`. Solutions with the same terms are merged, and the best stands."""

    job: Job
    understanding: Understanding
    trials: list[Trial] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    stopped: str | None = None
    _candidates: dict[tuple[str, ...], Candidate] = field(default_factory=dict)

    @property
    def best_score(self) -> float:
        return max((candidate.score for candidate in self._candidates.values()), default=float("-inf"))

    @property
    def ended(self) -> bool:
        """Whether the job was cancelled or interrupted."""
        if self.job.control.cancel.is_set():
            self.stopped = self.stopped or "cancelled"
        return self.stopped in ("cancelled", "interrupted")

    def run(
        self,
        reading: WeightedReading,
        seconds: float | None = None,
        suggested: Collection[str] = (),
        query: Query | None = None,
    ) -> Trial:
        """Search one reading for at most this long, and merge what it finds. `query` saves parsing it again."""
        limit = max(self.job.options.limit or _MOST_SOLUTIONS, _FEWEST_SOLUTIONS)
        try:
            query = query or reading.tree()
            control = self._control(reading, query, self.job.control.remaining if seconds is None else seconds)
            outcome = engine.search(query, self.job.lexicon, limit, control, explain=False)
        except MachineError:
            raise
        except Exception as error:  # A fault in one guess at the puzzle must not lose the others.
            return self.skip(reading, error)
        trial = Trial(reading, outcome, suggested=frozenset(map(fold, suggested)))
        self.trials.append(trial)
        if outcome.stopped in ("cancelled", "interrupted"):
            self.stopped = outcome.stopped
        if _merge(self._candidates, self.weighed(trial, query)):
            self._stream(self._candidates)
        return trial

    def weighed(self, trial: Trial, query: Query) -> list[Candidate]:
        """A trial's solutions, on the scale that all readings share."""
        puzzle = evidence.Puzzle.of(self.understanding)
        signs = evidence.signs(trial.reading, query, trial.outcome, puzzle, self.job.lexicon)
        pairs = zip(trial.outcome.solutions, signs, strict=True)
        is_exact = puzzle.is_list and not evidence.is_ranked_by_meaning(query)
        return [Candidate(evidence.log_odds(seen), solution, seen, trial, is_exact) for solution, seen in pairs]

    def skip(self, reading: WeightedReading, error: Exception) -> Trial:
        """Record that a reading could not be run."""
        problem = str(error) if isinstance(error, WordlatheError) else f"{type(error).__name__}: {error}"
        self.trials.append(Trial(reading, Outcome([], True), problem or type(error).__name__))
        return self.trials[-1]

    def result(self) -> results.Result:
        """The best answers, explained, and the readings behind them: that of the first answer comes first."""
        ranked = _ranked(self._candidates)
        shown = ranked[: self.job.options.limit]
        ran = [trial for trial in self.trials if not trial.error]
        exact = sorted((t for t in ran if not t.reading.loosened), key=lambda t: -t.reading.weight)
        readings = list(dict.fromkeys([c.trial.reading for c in shown] + [t.reading for t in (exact or ran)[:1]]))
        places = {reading: place for place, reading in enumerate(readings)}
        until = time.monotonic() + max(_EXPLAIN_SECONDS, 0 if self.ended else self.job.control.remaining)
        answers: list[Solution] = [self._answer(c, places[c.trial.reading], time.monotonic() < until) for c in shown]
        # A reading that ran twice counts as it ended the second time.
        outcomes = {trial.reading: trial.outcome for trial in ran}
        cut = next((stopped for reading in readings if (stopped := outcomes[reading].stopped)), None)
        stopped = self.stopped or cut
        complete = not stopped and len(shown) == len(ranked) and all(o.complete for o in outcomes.values())
        dead_ends = [note for t in exact[:1] if not t.outcome.solutions for note in t.outcome.notes]
        notes = self.notes + [note.replace("No results:", _DEAD_END, 1) if answers else note for note in dead_ends]
        errors = dict.fromkeys(trial.error.partition("\n")[0] for trial in self.trials if trial.error)
        notes += [f"A reading was skipped: {error}" for error in errors][:_MOST_NOTES]
        result = self.job.finish(Outcome(answers, complete, stopped, notes=notes))
        result.understood = self.understanding.understood or bool(ran)
        result.readings = [results.Reading(r.query, r.ignored, r.loosened, "\n".join(r.summary)) for r in readings]
        return result

    def _answer(self, candidate: Candidate, place: int, explain: bool) -> Answer:
        solution, trial = _explained(candidate.solution) if explain else candidate.solution, candidate.trial
        score, parts = candidate.score - candidate.rivalry, evidence.parts(candidate.signs, solution.parts)
        parts["rivals"] = parts.get("rivals", 0.0) - candidate.rivalry
        own = {each.name: getattr(solution, each.name) for each in dataclasses.fields(Solution)}
        own |= {"score": score, "parts": parts}
        return Answer(
            **own,
            reading=place,
            loosened=trial.reading.loosened,
            ignored=trial.reading.ignored,
            suggested=tuple(term for term in solution.terms if fold(term) in trial.suggested),
            standing="fits" if candidate.is_exact else _standing(score),
        )

    def _control(self, reading: WeightedReading, query: Query, seconds: float) -> Control:
        whole = self.job.control

        def progress(own: Progress) -> None:
            if whole.progress:
                spent = 1 - whole.remaining / self.job.options.timeout
                whole.progress(Progress(max(0.0, spent), own.word, len(self._candidates) + own.found))

        def partial(solutions: list[Solution]) -> None:
            so_far = dict(self._candidates)
            if _merge(so_far, self.weighed(Trial(reading, Outcome(solutions, False)), query)):
                self._stream(so_far)

        return Control(
            min(seconds, whole.remaining),
            whole.cancel,
            progress if whole.progress else None,
            partial if whole.partial else None,
        )

    def _stream(self, candidates: Mapping[tuple[str, ...], Candidate]) -> None:
        if self.job.control.partial:
            shown = _ranked(candidates)[: self.job.options.limit or _FEWEST_SOLUTIONS]
            self.job.control.partial([self._answer(candidate, 0, explain=False) for candidate in shown])


def identity(terms: tuple[str, ...]) -> tuple[str, ...]:
    """What two solutions share if they are the same answer: their terms' letters, in any order."""
    return tuple(sorted({fold(term) for term in terms}))


def _standing(score: float) -> str:
    return "likely" if score > 0 else "possible" if score > _POSSIBLE else "a guess"


def _merge(candidates: dict[tuple[str, ...], Candidate], new: list[Candidate]) -> bool:
    """Add some candidates, and say whether that changed anything."""
    changed = False
    for candidate in new:
        key = identity(candidate.solution.terms)
        if key not in candidates or candidate.score > candidates[key].score:
            candidates[key], changed = candidate, True
    return changed


def _ranked(candidates: Mapping[tuple[str, ...], Candidate]) -> list[Candidate]:
    """Best first, each with its rivalry: of two that are equally good, neither is likely."""
    ranked = sorted(candidates.values(), key=lambda candidate: -candidate.score)
    odds = np.exp(np.minimum([candidate.score for candidate in ranked], 30.0))
    others = np.log1p(np.maximum(odds.sum() - odds, 0)).tolist()
    return [dataclasses.replace(each, rivalry=rivalry) for each, rivalry in zip(ranked, others, strict=True)]


def _explained(solution: Solution) -> Solution:
    try:
        return solution.explained()
    except Exception:  # The search has checked the answer, so it stands without its working.
        return solution
