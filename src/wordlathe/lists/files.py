"""The user's files: a name becomes a file inside one folder, and writers take turns."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from wordlathe.errors import InputError, MachineError
from wordlathe.folders import UNFINISHED, writing_in
from wordlathe.folding import plain, printable
from wordlathe.lists.entries import quoted, tidy

# Even at three letters to a character, the file's name fits every file system.
MOST_NAME_CHARACTERS = 60
_NAME = re.compile(r"[^\W_][\w '’.,&+()!?#-]*")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
# Several times as long as the largest list takes to write.
_LOCK_SECONDS = 300


def slug(name: str) -> str:
    """What names share that differ only in case, accents and punctuation: `my-birds`."""
    return "-".join(re.findall("[a-z0-9]+", re.sub("[.']", "", plain(name))))


def is_name(name: str) -> bool:
    if printable(name) != name:
        return False
    name = tidy(name)
    return len(name) <= MOST_NAME_CHARACTERS and bool(_NAME.fullmatch(name) and slug(name)) and ".." not in name


def file_name(name: str, suffix: str) -> str:
    """The name's file, which is made of letters, digits and hyphens only. Raises InputError for a bad name."""
    if not is_name(name):
        raise InputError(
            f"{quoted([name])} cannot be a name. Use up to {MOST_NAME_CHARACTERS} letters, digits, spaces and hyphens, "
            "beginning with a letter or digit."
        )
    stem = slug(name)
    return f"{stem}_{suffix}" if _WINDOWS_DEVICE.fullmatch(stem) else f"{stem}{suffix}"


def files_in(folder: Path, suffix: str) -> list[Path]:
    """The folder's files with this suffix, in order. A folder that does not exist has none."""
    try:
        return [folder / name for name in sorted(os.listdir(folder)) if name.endswith(suffix) and name[0] != "."]
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise MachineError(f"Cannot read {folder}: {error.strerror}.") from None


@contextmanager
def locked(folder: Path, what: str) -> Iterator[None]:
    """Be the folder's only writer. The system frees the lock of a process that dies, and its litter is cleared here."""
    from filelock import FileLock, Timeout

    with writing_in(folder, what):
        try:
            with FileLock(folder / ".lock", timeout=_LOCK_SECONDS):
                for litter in files_in(folder, UNFINISHED):
                    litter.unlink()
                yield
        except Timeout:
            raise MachineError(f"Cannot save {what}: another Wordlathe is still writing in {folder}.") from None
