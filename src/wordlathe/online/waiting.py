"""Waiting: for a turn at a host, and in a way that a cancel or a time limit can end."""

import math
import threading
import time
from collections import defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass, field

from wordlathe.online.faults import Stopped

# Wikimedia's published allowances, in requests a minute, which all of its wikis share. Other hosts get the higher one.
_IDENTIFIED, _ANONYMOUS = 200, 10
_WIKIS = (".wikipedia.org", ".wiktionary.org")
# A chosen pause, so that an allowance is not spent in one burst.
_GAP = 0.05


@dataclass(frozen=True, slots=True)
class Watch:
    """The job that a request serves. `progress` gets what is being done, and `notice` the reason for a long wait."""

    cancel: threading.Event = field(default_factory=threading.Event)
    deadline: float = math.inf
    progress: Callable[[str], None] = lambda doing: None
    notice: Callable[[str], None] = lambda text: None

    @property
    def remaining(self) -> float:
        return self.deadline - time.monotonic()

    def check(self) -> None:
        """Raise `Stopped` if the job is over."""
        if self.cancel.is_set():
            raise Stopped("cancelled")
        if self.remaining <= 0:
            raise Stopped("timeout")


class Pacer:
    """Keeps the times of recent requests. All clients in a process share one."""

    def __init__(self) -> None:
        self._turns: dict[str, deque[float]] = defaultdict(lambda: deque(maxlen=_IDENTIFIED))
        self._held: dict[str, float] = defaultdict(lambda: -math.inf)
        self._lock = threading.Lock()

    def now(self) -> float:
        return time.monotonic()

    def sleep(self, seconds: float, watch: Watch) -> None:
        watch.cancel.wait(seconds)
        watch.check()

    def claim(self, host: str, identified: bool) -> float:
        """Take a turn at the host and return 0, or else return the seconds until there may be one."""
        allowance = _ANONYMOUS if is_wiki(host) and not identified else _IDENTIFIED
        with self._lock:
            now, turns = self.now(), self._turns[_counter(host)]
            start = max(self._held[_counter(host)], turns[-1] + _GAP if turns else now)
            if len(turns) >= allowance:
                start = max(start, turns[-allowance] + 60)
            if start > now:
                return start - now
            turns.append(now)
            return 0.0

    def hold(self, host: str, seconds: float) -> None:
        """Give nobody a turn at the host for this long."""
        with self._lock:
            self._held[_counter(host)] = max(self._held[_counter(host)], self.now() + seconds)


PACER = Pacer()


def is_wiki(host: str) -> bool:
    return host.endswith(_WIKIS)


def _counter(host: str) -> str:
    return "wikis" if is_wiki(host) else host
