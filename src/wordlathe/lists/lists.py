"""The folder of the user's lists: find, save, edit and remove them."""

import shutil
from collections.abc import Callable
from dataclasses import replace as changed
from datetime import UTC, datetime
from pathlib import Path

from wordlathe.errors import InputError
from wordlathe.folders import lists_folder, replacing
from wordlathe.lexicon.segment import Segment
from wordlathe.lists.compiled import Index, checksum_of, stamp_of
from wordlathe.lists.edits import effect_on_entries
from wordlathe.lists.entries import Entries, Report, check_size, quoted, tidy
from wordlathe.lists.files import file_name, files_in, locked
from wordlathe.lists.layers import effect_on
from wordlathe.lists.listfile import SUFFIX, ListInfo, Source, Stored, body_text, header_text, read_info, read_stored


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

    path = list_path(name)
    with locked(path.parent, f"the list {quoted([name])}"):
        check_free(name, replace)
        old = read_info(path) if path.exists() else ListInfo(name)
        info = ListInfo(tidy(name), 0, old.extends if extends is None else extends or None, source, old.edits)
        return _write_entries(path, info, entries)


def change_list(name: str, change: Callable[[ListInfo, Segment], ListInfo]) -> ListInfo:
    """Change a list's header, with no other writer between reading and writing. A missing list starts empty.

    `change` also gets the entries without the edits. Their lines are copied unread, and their index stays good.
    """
    path = list_path(name)
    with locked(path.parent, f"the list {quoted([name])}"):
        empty = Stored(ListInfo(tidy(name), source=Source(date=today())), memoryview(b""), "")
        stored = read_stored(path) if path.exists() else empty
        if not stored.ends_whole:
            stored.entries()  # An editor may leave off the last line end, which is put back unless lines are missing.
            stored = changed(stored, body=memoryview(bytes(stored.body) + b"\n"))
        checksum = checksum_of(stored.body)
        segment = Index(path).segment(checksum, stored.entries)
        info = change(stored.info, segment)
        return _write(path, info, len(segment) + effect_on(segment, info.edits).growth, stored.body, checksum)


def rewrite_list(name: str, change: Callable[[ListInfo, Entries], tuple[ListInfo, Entries]]) -> ListInfo:
    """Change a list's header and its entries, which are all read and indexed again."""
    path = existing_path(name)
    with locked(path.parent, f"the list {quoted([name])}"):
        stored = read_stored(path)
        return _write_entries(path, *change(stored.info, stored.entries()))


def rename_list(name: str, new_name: str) -> ListInfo:
    """A kill may leave the list under both names, and never under neither."""
    path, new_path = existing_path(name), list_path(new_name)
    with locked(path.parent, f"the list {quoted([name])}"):
        if new_path != path and new_path.exists():
            raise InputError(f"You already have a list called {quoted([new_name])}.")
        stored = read_stored(path)
        info = _write_entries(new_path, changed(stored.info, name=tidy(new_name)), stored.entries())
        if new_path != path:
            path.unlink()
            Index(path).forget()
    return info


def recover_list(name: str) -> tuple[ListInfo, Report]:
    """Make a whole list of what a damaged one still has. The damaged file is kept beside it."""
    path = existing_path(name)
    with locked(path.parent, f"the list {quoted([name])}"):
        stored = read_stored(path)
        try:
            stored.entries()
        except InputError:
            entries, report = stored.readable()
        else:
            raise InputError(f"The list {quoted([name])} is whole, and needs no recovering.")
        copy = path.with_name(f"{path.name}.{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.damaged")
        with replacing(copy) as file, path.open("rb") as damaged:
            shutil.copyfileobj(damaged, file)
        report.notes.append(f"It had {stored.info.size:,} before. The damaged file is kept as {copy}.")
        if len(entries) and not stored.ends_whole:
            report.notes.append(f"Check the last entry, {quoted(entries.texts[-1:])}: its line may be cut short.")
        return _write_entries(path, stored.info, entries), report


def remove_list(name: str) -> None:
    """Delete a list with its edits, even if it is damaged."""
    path = existing_path(name)
    with locked(path.parent, "your lists"):
        path.unlink(missing_ok=True)
    Index(path).forget()


def today() -> str:
    return datetime.now(UTC).date().isoformat()


def _write_entries(path: Path, info: ListInfo, entries: Entries) -> ListInfo:
    body = b"".join(piece.encode(errors="replace") for piece in body_text(entries))
    checksum = checksum_of(body)
    info = _write(path, info, len(entries) + effect_on_entries(entries, info.edits).growth, body, checksum)
    del body
    # Indexed now, so that no search has to wait for it.
    Index(path).segment(checksum, lambda: entries)
    return info


def _write(path: Path, info: ListInfo, size: int, body: bytes | memoryview, checksum: list[int]) -> ListInfo:
    check_size(size)
    info = changed(info, size=size)
    with replacing(path) as file:
        file.write(header_text(info).encode(errors="replace"))
        file.write(body)
    Index(path).note(stamp_of(path), checksum)
    return info
