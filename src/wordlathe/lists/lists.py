"""The folder of the user's lists: find, save, edit and remove them."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace as changed
from datetime import UTC, datetime
from pathlib import Path

from wordlathe.errors import InputError
from wordlathe.folders import lists_folder
from wordlathe.lists import compiled
from wordlathe.lists.edits import edited
from wordlathe.lists.entries import Entries, check_size, quoted, tidy
from wordlathe.lists.files import file_name, files_in, locked, write_whole
from wordlathe.lists.listfile import SUFFIX, ListInfo, Source, read_info, read_list, written


def list_files() -> list[Path]:
    return files_in(lists_folder(), SUFFIX)


def list_path(name: str) -> Path:
    """Where a list of this name is or would be."""
    return lists_folder() / file_name(name, SUFFIX)


def existing_path(name: str) -> Path:
    """The list's file. Raises InputError, naming the lists that there are, if it has none."""
    if (path := list_path(name)).is_file():
        return path
    from difflib import get_close_matches

    names = [path.stem for path in list_files()]
    near = get_close_matches(path.stem, names, 5, 0)
    more = f" and {len(names) - len(near)} more" * (len(names) > len(near))
    raise InputError(f"You have no list called {quoted([name])}." + f" You have {quoted(near)}{more}." * bool(near))


def list_info(name: str) -> ListInfo:
    return read_info(existing_path(name))


def check_free(name: str, replace: bool) -> None:
    """Raise InputError if `save_list` would refuse the name, so that a caller can find out before slow work."""
    if list_path(name).exists() and not replace:
        raise InputError(f"You already have a list called {quoted([name])}. Give --replace to replace it.")


def save_list(
    name: str, entries: Entries, source: Source, *, replace: bool = False, extends: str | None = None
) -> ListInfo:
    """Save a list, dated today unless the source has a date.

    One that is replaced keeps its edits, and what it extends unless that is given; "" extends nothing.
    """
    check_free(name, replace)
    if not len(entries):
        raise InputError(f"There are no entries to save as {quoted([name])}. Nothing was changed.")
    source = changed(source, date=source.date or today())

    def replaced(path: Path) -> tuple[ListInfo, Entries]:
        check_free(name, replace)
        old = read_info(path) if path.exists() else ListInfo(name)
        return ListInfo(tidy(name), 0, old.extends if extends is None else extends or None, source, old.edits), entries

    return _write(name, replaced)


def change_list(name: str, change: Callable[[ListInfo, Entries], ListInfo]) -> ListInfo:
    """Change a list's header, with no other writer between reading and writing. A missing list starts empty."""

    def amended(path: Path) -> tuple[ListInfo, Entries]:
        info, entries = (
            read_list(path) if path.exists() else (ListInfo(tidy(name), source=Source(date=today())), Entries())
        )
        return change(info, entries), entries

    return _write(name, amended)


def remove_list(name: str) -> None:
    """Delete a list with its edits, even if it is damaged."""
    path = existing_path(name)
    with locked(path.parent, "your lists"):
        path.unlink(missing_ok=True)
    with suppress(OSError):
        compiled.cache_path(path).unlink()


def today() -> str:
    return datetime.now(UTC).date().isoformat()


def _write(name: str, content: Callable[[Path], tuple[ListInfo, Entries]]) -> ListInfo:
    path = list_path(name)
    with locked(path.parent, f"the list {quoted([name])}"):
        info, entries = content(path)
        shown = edited(entries, info.edits)
        check_size(len(shown))
        info = changed(info, size=len(shown))
        write_whole(path, written(info, entries))
        stamp = compiled.stamp_of(path)
    # Compiled now, so that no search has to wait for it.
    compiled.keep(path, stamp, compiled.segment_of(shown))
    return info
