"""Which reading to run next, for how long, and when to stop."""

import heapq
import math
import time
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import count

from wordlathe import engine
from wordlathe.errors import MachineError
from wordlathe.language.tree import Query
from wordlathe.reader.reading import WeightedReading
from wordlathe.solver import evidence
from wordlathe.solver.attempt import Attempt

# A search this quick costs no more than planning it. A slower one waits by the log of how much slower it is.
_QUICK_SECONDS = 0.05
_WAIT = 0.7
# The shares of the time limit that the likeliest reading, and any reading at all, may take.
_LARGEST_SHARE, _SMALLEST_SHARE = 0.2, 0.04
# Time kept back to explain the answers.
_RESERVE_SHARE, _LONGEST_RESERVE = 0.1, 0.5
# About the best score that an answer gets from a sure reading, as right answers scored in the fit.
_HOPE = 3.5
# Nearly all right answers come in the first second, so hope fades: this much a second, at a time limit of 10 s or less.
_FADING, _SHORT_LIMIT = 2.5, 10.0
# Below the first score, an answer is doubtful enough that its rivals are wanted too. Below the second, a bar is no
# lower for it.
_CONVINCING, _LOWEST_BAR = 0.0, -3.2


@dataclass(order=True)
class _Turn:
    """`wait` is minus the reading's promise. A query is set once its cost has been counted in that."""

    wait: float
    number: int
    reading: WeightedReading = field(compare=False)
    query: Query | None = field(default=None, compare=False)


class Schedule:
    """Readings, likeliest and cheapest first. A query that was added before is left out.

    `share` is how much of the job's time limit they may take between them. `patience`, in log odds, makes them go
    on for longer once there is an answer.
    """

    def __init__(self, attempt: Attempt, share: float = 1.0, patience: float = 0.0) -> None:
        self.attempt, self._patience = attempt, patience
        self._turns: list[_Turn] = []
        self._known: set[str] = set()
        self._numbers = count()
        self._began = time.monotonic()
        timeout = attempt.job.options.timeout
        self._seconds = share * timeout
        self._reserve = max(timeout - self._seconds, min(_RESERVE_SHARE * timeout, _LONGEST_RESERVE))

    def add(self, readings: Iterable[WeightedReading]) -> None:
        for reading in readings:
            if reading.query not in self._known:
                self._known.add(reading.query)
                heapq.heappush(self._turns, _Turn(-reading.weight, next(self._numbers), reading))

    def worth(self, promise: float) -> bool:
        """Whether a reading of this promise might still beat the best answer, by enough to wait for it."""
        best, timeout = self.attempt.best_score, self.attempt.job.options.timeout
        faded = _FADING * (time.monotonic() - self._began) * math.sqrt(min(1, _SHORT_LIMIT / timeout))
        hope = _HOPE + self._patience + evidence.weights()["prior"] * promise - faded
        bar = max(_LOWEST_BAR, min(best, 2 * best - _CONVINCING))
        return not self.attempt.ended and (best == -math.inf or hope > bar)

    def run(self, down_to: float = -math.inf, every: bool = False) -> None:
        """Run the readings of at least this promise, while they are worth it or, with `every`, regardless."""
        while self._turns and -self._turns[0].wait >= down_to and not self.attempt.ended:
            if not (every or self.worth(-self._turns[0].wait)):
                return
            if (left := self.attempt.job.control.remaining - self._reserve) <= 0:
                self.attempt.stopped = "timeout"
                return
            turn = heapq.heappop(self._turns)
            if turn.query is None:
                self._price(turn)
            else:
                share = 1 / (len(self._turns) + 1) if every else _share(turn.reading)
                self.attempt.run(turn.reading, min(left, share * self._seconds), query=turn.query)

    def _price(self, turn: _Turn) -> None:
        """Put a reading back in line, behind quicker ones that are nearly as likely."""
        try:
            turn.query = turn.reading.tree()
            seconds = engine.estimate(turn.query, self.attempt.job.lexicon)
        except MachineError:
            raise
        except Exception as error:
            self.attempt.skip(turn.reading, error)
            return
        turn.wait += _WAIT * math.log(min(max(seconds / _QUICK_SECONDS, 1), 1000))
        heapq.heappush(self._turns, turn)


def _share(reading: WeightedReading) -> float:
    return max(_SMALLEST_SHARE, _LARGEST_SHARE * math.exp(min(0.0, reading.weight) / 2))
