"""The disk cache of good answers: one JSON file for each request, named by its hash. It is safe to delete."""

import hashlib
import json
import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from wordlathe.folders import cache_folder

DAY = 86_400.0


@dataclass(frozen=True, slots=True)
class Kept:
    """An answer, and when it was received, in seconds since 1970."""

    value: Any
    received: float

    def is_fresh(self, life: float) -> bool:
        return 0 <= time.time() - self.received < life


def cache_path(address: str, suffix: str = ".json") -> Path:
    return cache_folder() / "web" / (hashlib.sha256(address.encode()).hexdigest()[:32] + suffix)


def recall(address: str) -> Kept | None:
    """The answer that was kept, however old. A damaged file counts as none."""
    try:
        record = json.loads(cache_path(address).read_bytes())
        return Kept(record["value"], float(record["received"]))
    except (OSError, ValueError, LookupError, TypeError):
        return None


def keep(address: str, value: Any) -> None:
    """Keep an answer if the disk allows: it is no less good for not being kept."""
    with suppress(OSError), draft_of(cache_path(address)) as draft:
        draft.write_text(json.dumps({"received": time.time(), "value": value}), encoding="ascii")
        draft.replace(cache_path(address))


@contextmanager
def draft_of(path: Path) -> Iterator[Path]:
    """A file to write and then move into place. It is deleted if it is left, as are old ones before a download."""
    path.parent.mkdir(parents=True, exist_ok=True)
    for abandoned in path.parent.glob("*.draft") if path.suffix != ".json" else ():
        with suppress(OSError):
            if time.time() - abandoned.stat().st_mtime > DAY:
                abandoned.unlink()
    descriptor, name = tempfile.mkstemp(".draft", dir=path.parent)
    os.close(descriptor)
    try:
        yield Path(name)
    finally:
        Path(name).unlink(missing_ok=True)
