"""What the routes share: the pools, the tasks under way, and the opening of the lexicon."""

import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Any, TypeVar

from fastapi import Depends, Request

from wordlathe.language.parser import grammar
from wordlathe.reader.reading import Understanding
from wordlathe.solver.jobs import Options, lexicon_for
from wordlathe.web.pool import Pool
from wordlathe.web.replies import Refusal

_T = TypeVar("_T")
# Searches share one interpreter, so more at once would finish no sooner, and each may use 2 GB.
RUNNING_SEARCHES, WAITING_SEARCHES = 3, 17
# Opening a lexicon that is already built takes a small part of this.
_OPENING_SECONDS = 3.0


class Bench:
    """Errands are the short jobs, such as a look-up. They have their own pool, so searches never hold them up."""

    def __init__(self) -> None:
        self.searches = Pool(RUNNING_SEARCHES, WAITING_SEARCHES)
        self.errands = Pool(4, 60)
        self.uploads = Pool(1, 4)
        # The cancel flag of each task, by its id.
        self.tasks: dict[str, threading.Event] = {}
        # The last few puzzles and what was made of them, so that a correction does not wait for the reader.
        self.puzzles: deque[tuple[str, Understanding]] = deque(maxlen=16)
        self.opened = threading.Event()
        self.building: dict[str, Any] | None = None

    def open_lexicon(self) -> None:
        """Open or build the lexicon. Should that fail, each job tries again and reports why."""

        def report(stage: str, done: float) -> None:
            self.building = {"stage": stage, "fraction": round(done, 3)}

        with suppress(Exception):
            grammar()
            lexicon_for(Options(building=report)).ready()
        self.building = None
        self.opened.set()

    async def with_lexicon(self, work: Callable[[], _T]) -> _T:
        """The result of an errand that needs the lexicon."""

        def once_open() -> _T:
            if self.building or not self.opened.wait(_OPENING_SECONDS):
                raise Refusal(503, "Wordlathe is still building its dictionary. Try again when the bar above is full.")
            return work()

        return await self.errands.run(once_open)

    def cancel_all(self) -> None:
        for cancel in list(self.tasks.values()):
            cancel.set()


async def _bench(request: Request) -> Bench:
    bench: Bench = request.app.state.bench
    return bench


TheBench = Annotated[Bench, Depends(_bench)]
