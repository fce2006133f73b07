"""A bounded pool: so many pieces of work at once, so many in line, and "busy" for the rest."""

import asyncio
import threading
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Future
from contextlib import asynccontextmanager
from typing import TypeVar

from wordlathe.web.replies import Refusal

_T = TypeVar("_T")
# As long as one search may take by default.
_LONGEST_WAIT = 30.0


class Pool:
    """Used only from the event loop, so its counts need no lock."""

    def __init__(self, running: int, waiting: int) -> None:
        self._turns = asyncio.Semaphore(running)
        self._room = running + waiting
        self.size = 0

    @property
    def has_line(self) -> bool:
        """Whether new work would have to wait."""
        return self._turns.locked()

    @property
    def is_full(self) -> bool:
        return self.size >= self._room

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """Wait in line, and then hold a place until the block ends."""
        if self.is_full:
            raise busy()
        self.size += 1
        try:
            try:
                async with asyncio.timeout(_LONGEST_WAIT):
                    await self._turns.acquire()
            except TimeoutError:
                raise busy() from None
            try:
                yield
            finally:
                self._turns.release()
        finally:
            self.size -= 1

    async def run(self, work: Callable[[], _T]) -> _T:
        async with self.turn():
            return await in_thread(work)


def busy() -> Refusal:
    return Refusal(503, "Wordlathe is busy with other work. Cancel a search, or try again in a moment.")


async def in_thread(work: Callable[[], _T]) -> _T:
    """The work's result. Unlike an executor's, its thread is a daemon, so that it cannot hold up Ctrl-C."""
    future: Future[_T] = Future()
    future.set_running_or_notify_cancel()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return await asyncio.wrap_future(future)
