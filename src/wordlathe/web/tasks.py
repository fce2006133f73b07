"""Long work as a stream of server-sent events. It ends early on a cancel, or when its reader goes away."""

import asyncio
import json
import secrets
import threading
from collections import deque
from collections.abc import Callable
from typing import Any

from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from wordlathe.web.bench import Bench
from wordlathe.web.pool import busy, in_thread
from wordlathe.web.replies import failure

# Often enough to look continuous, and well inside the 0.3 s that a cancel may take.
_TICK = 0.05
_NEVER_BEGUN = {"results": [], "complete": False, "stopped": "cancelled", "shortfall": "The search was cancelled."}


class Task(Response):
    """`work` runs in a thread of the search pool, and returns the body of the `done` event."""

    def __init__(self, bench: Bench, work: Callable[["Task"], dict[str, Any]]) -> None:
        super().__init__()
        self.bench, self.work = bench, work
        self.id = secrets.token_hex(8)
        self.cancel = threading.Event()
        self._begun = False
        self._news: dict[str, Any] = {}
        self._told: deque[tuple[str, Any]] = deque()

    def report(self, event: str, body: Any) -> None:
        """From any thread. Only the latest of each event is kept, so a slow reader costs no memory."""
        self._news[event] = body

    def tell(self, event: str, body: Any) -> None:
        """As `report`, for events of which none may be skipped while the work goes on."""
        self._told.append((event, body))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if self.bench.searches.is_full:
            raise busy()
        self.bench.tasks[self.id] = self.cancel
        working, gone = asyncio.create_task(self._run()), asyncio.create_task(_disconnected(receive))
        try:
            await asyncio.sleep(0)  # The work takes its place in the pool before any other request is looked at.
            headers = [(b"content-type", b"text/event-stream; charset=utf-8")]
            await send({"type": "http.response.start", "status": 200, "headers": headers})
            await _send_event(send, "started", {"id": self.id})
            await self._relay(working, gone, send)
            await send({"type": "http.response.body"})
        finally:
            self.cancel.set()
            gone.cancel()
            # A thread that has begun keeps its place in the pool until it has really stopped.
            if not self._begun:
                working.cancel()
            await asyncio.wait([working])
            del self.bench.tasks[self.id]

    async def _run(self) -> tuple[str, dict[str, Any]]:
        """The last event."""
        try:
            if self.bench.searches.has_line:
                self.report("waiting", {})
            async with self.bench.searches.turn():
                while not self.bench.opened.is_set():
                    if self.bench.building:
                        self.report("building", self.bench.building)
                    await asyncio.sleep(_TICK)
                self._begun = True
                return "done", await in_thread(lambda: self.work(self))
        except Exception as error:
            return "error", failure(error)[1]

    async def _relay(self, working: asyncio.Task[Any], gone: asyncio.Task[None], send: Send) -> None:
        while not gone.done():
            while self._told:
                await _send_event(send, *self._told.popleft())
            for event in list(self._news):
                await _send_event(send, event, self._news.pop(event))
            if self.cancel.is_set() and not self._begun:
                return await _send_event(send, "done", _NEVER_BEGUN)
            await asyncio.wait([working, gone], timeout=_TICK, return_when=asyncio.FIRST_COMPLETED)
            if working.done():
                return await _send_event(send, *working.result())


async def _disconnected(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


async def _send_event(send: Send, event: str, body: Any) -> None:
    text = f"event: {event}\ndata: {json.dumps(body)}\n\n"
    await send({"type": "http.response.body", "body": text.encode(), "more_body": True})
