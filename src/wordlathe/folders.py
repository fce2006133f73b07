"""Where Wordlathe keeps things. What the user made is apart from what can be made again."""

import errno
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from wordlathe.errors import MachineError

UNFINISHED = ".unfinished"
# A write that has added nothing for this long was left by a process that died.
_ABANDONED_SECONDS = 3600


def data_folder() -> Path:
    """The folder for what cannot be made again, such as the user's lists. It may not exist yet."""
    if home := os.environ.get("WORDLATHE_HOME"):
        return Path(home).expanduser() / "data"
    import platformdirs

    return platformdirs.user_data_path("wordlathe", appauthor=False)


def lists_folder() -> Path:
    return data_folder() / "lists"


def cache_folder() -> Path:
    """The folder for what is safe to delete, such as the built lexicon. It may not exist yet."""
    if home := os.environ.get("WORDLATHE_HOME"):
        return Path(home).expanduser() / "cache"
    import platformdirs

    return platformdirs.user_cache_path("wordlathe", appauthor=False)


@contextmanager
def writing_in(folder: Path, what: str) -> Iterator[None]:
    """Create the folder, and turn a failure to write there into a message that names the cause and the fix."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            cause = "the disk is full. Free some space, or set WORDLATHE_HOME to a folder on another disk"
        else:
            cause = f"{(error.strerror or str(error)).lower()}. Set WORDLATHE_HOME to a folder that you can write to"
        raise MachineError(f"Cannot save {what} in {folder}: {cause}.") from error


def clear_abandoned(folder: Path) -> None:
    """Delete what `replacing` left in a folder whose writers take no lock."""
    for litter in folder.glob(f"*{UNFINISHED}"):
        with suppress(OSError):
            if time.time() - litter.stat().st_mtime > _ABANDONED_SECONDS:
                litter.unlink()


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file to write, which then takes the path: a crash at any moment leaves the old content or the new."""
    unfinished = path.with_name(f"{path.name}.{os.urandom(6).hex()}{UNFINISHED}")
    try:
        with unfinished.open("x+b") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        os.replace(unfinished, path)
    finally:
        unfinished.unlink(missing_ok=True)
    with suppress(OSError):  # Makes the renaming outlast a power cut, where folders can be opened.
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
