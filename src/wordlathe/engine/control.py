"""Time limits, cancelling and progress, shared by everything that one job runs."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wordlathe.engine.results import Solution

DEFAULT_TIMEOUT = 30.0


@dataclass(frozen=True, slots=True)
class Progress:
    """How far a search has got, from 0 to 1, the entry that it is at, and the matches so far."""

    fraction: float
    word: str
    found: int


class Stop(Exception):
    """Ends a search early, and keeps what it found. The reason is `timeout`, `cancelled` or `memory`."""

    def __init__(self, reason: str) -> None:
        self.reason = reason


class Control:
    """`partial` receives the best solutions so far, a few times a second, whenever they have changed."""

    def __init__(
        self,
        timeout: float = DEFAULT_TIMEOUT,
        cancel: threading.Event | None = None,
        progress: Callable[[Progress], None] | None = None,
        partial: Callable[[list["Solution"]], None] | None = None,
    ) -> None:
        self.span, self.deadline = timeout, time.monotonic() + timeout
        self.cancel = cancel or threading.Event()
        self.progress, self.partial = progress, partial

    @property
    def remaining(self) -> float:
        return max(0.0, self.deadline - time.monotonic())

    def child(self, seconds: float) -> "Control":
        """A control for part of the job, which ends no later than this one."""
        return Control(min(seconds, self.remaining), self.cancel, self.progress, self.partial)

    def check(self, reserve: float = 0.0) -> None:
        """Raise `Stop` if the job was cancelled, or has no more than `reserve` seconds left."""
        if self.cancel.is_set():
            raise Stop("cancelled")
        if time.monotonic() + reserve >= self.deadline:
            raise Stop("timeout")
