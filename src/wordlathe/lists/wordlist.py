"""`--list`: one of the user's lists, or a file of any format, in place of the built-in words."""

import os
from pathlib import Path

from wordlathe.errors import InputError
from wordlathe.folding import printable
from wordlathe.lexicon.segment import Segment
from wordlathe.lists.compiled import Builtin, Index, segment_of, with_breaks
from wordlathe.lists.entries import Entries
from wordlathe.lists.files import is_name
from wordlathe.lists.lists import existing_path, list_files
from wordlathe.lists.shelf import open_own_list


def open_word_list(name_or_path: str | Path, builtin: Builtin | None = None) -> Segment:
    """The list as a segment, compiled once and reused until its file changes. A file that exists comes first."""
    path = Path(os.path.expanduser(name_or_path))
    if (not os.path.exists(path) or os.path.isdir(path)) and is_name(str(name_or_path)):
        try:
            path = existing_path(str(name_or_path))
        except InputError as error:
            raise InputError(f"There is no file {printable(str(path))}. {error}") from None
    if path in list_files():
        (own := open_own_list(path, builtin)).check()
        return own.segment()
    try:
        if os.path.isfile(path):
            return Index(path).of_file(lambda: _entries(path), builtin)
        segment = segment_of(_entries(path))  # A pipe gives other content each time, so it is never cached.
        return with_breaks(segment, builtin, segment)
    except OSError as error:
        raise InputError(f"Cannot read {printable(str(path))}. {error.strerror}.") from None


def _entries(path: Path) -> Entries:
    from wordlathe.lists.formats import read_file
    from wordlathe.lists.formats.choices import AmbiguousFile

    try:
        return read_file(path)[0]
    except AmbiguousFile as error:
        raise InputError(f"{error} That is an option of `wordlathe lists import`: import the file first.") from None
