"""The disk cache of good answers, in hishel's storage. It is safe to delete.

hishel's own transport would keep any HTTP 200, and these services send errors as that too. So an answer is stored only
once it has been read.
"""

import json
import logging
import time
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import hishel

from wordlathe.folders import cache_folder

DAY = 86_400.0
# An answer that is too old to be fresh still serves when its service is down.
_KEPT_SECONDS, _MOST_BYTES = 365 * DAY, 256 << 20

# A cache that fails costs only time, and hishel would report it with a traceback.
logging.getLogger("hishel").addHandler(logging.NullHandler())


@dataclass(frozen=True, slots=True)
class Kept:
    """An answer, and when it was received, in seconds since 1970."""

    value: Any
    received: float

    def is_fresh(self, life: float) -> bool:
        return 0 <= time.time() - self.received < life


def web_folder() -> Path:
    return cache_folder() / "web"


def recall(address: str) -> Kept | None:
    """The answer that was kept, however old."""
    with _storage() as storage:
        for entry in storage.get_entries(address):
            return Kept(*json.loads(b"".join(entry.response.stream)))  # type: ignore[arg-type]
    return None


def keep(address: str, value: Any) -> None:
    response = hishel.Response(200, stream=iter([json.dumps([value, time.time()]).encode()]))
    with _storage() as storage:
        for entry in storage.get_entries(address):
            storage.remove_entry(entry.id)
        saving = storage.create_entry(hishel.Request("GET", address), response, address).response.stream
        list(saving)  # type: ignore[arg-type]  # Reading the stream is what saves it.


def _storage() -> closing[hishel.SqliteStorage]:
    path = web_folder() / "answers.db"
    return closing(hishel.SqliteStorage(database_path=path, default_ttl=_KEPT_SECONDS, max_size=_MOST_BYTES))
