"""A running workbench, and a client that reads its streams."""

import json
import threading
import time
from contextlib import contextmanager

import httpx

from wordlathe.web.server import Server


class Client(httpx.Client):
    def __init__(self, address):
        super().__init__(base_url=address, timeout=60, trust_env=False, limits=httpx.Limits(max_connections=None))

    @contextmanager
    def task(self, path="/api/searches", **body):
        """The events of a task, as (name, body). Leaving the block closes the connection."""
        with self.stream("POST", path, json=body) as reply:
            yield _events(reply)

    def finish(self, path="/api/searches", **body):
        """The body of a task's last event."""
        with self.task(path, **body) as events:
            return list(events)[-1][1]

    @property
    def searches(self):
        """How many are running or waiting."""
        return self.get("/api/status").json()["searches"]


def _events(reply):
    if reply.is_error:
        yield "refused", json.loads(reply.read()) | {"status": reply.status_code}
        return
    for line in reply.iter_lines():
        if line.startswith("event: "):
            name = line.removeprefix("event: ")
        elif line:
            yield name, json.loads(line.removeprefix("data: "))


def until(events, wanted):
    """The body of the next event of that name."""
    return next(body for name, body in events if name == wanted)


def soon(condition, seconds=10):
    """Whether it comes to hold. The wait is far shorter than a search that is left to run."""
    deadline = time.monotonic() + seconds
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.01)
    return condition()


@contextmanager
def serving():
    """A workbench in this process, on a free port."""
    server = Server(0)
    thread = threading.Thread(target=server.serve_until_stopped, daemon=True)
    thread.start()
    try:
        yield server
    finally:
        server.stop()
        thread.join()
