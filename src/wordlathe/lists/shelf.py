"""One of the user's lists as a lexicon holds it: nothing is read until a search asks for it."""

from functools import cached_property, lru_cache
from pathlib import Path

from wordlathe.errors import WordlatheError
from wordlathe.lexicon.segment import Segment
from wordlathe.lists.compiled import Builtin, Index, segment_of, stamp_of
from wordlathe.lists.entries import Entries
from wordlathe.lists.listfile import ListInfo, read_info

# More lists than anyone keeps, so that a server reads each header once.
_REMEMBERED = 256


class OwnList:
    """A damaged list is empty to every search but one that names it, which `check` stops."""

    def __init__(self, path: Path, builtin: Builtin | None) -> None:
        self.path, self.builtin = path, builtin
        self._problem: WordlatheError | None = None

    @cached_property
    def info(self) -> ListInfo:
        try:
            return read_info(self.path)
        except WordlatheError as error:
            self._problem = error
            return ListInfo(self.path.stem.replace("-", " ").rstrip("_"))

    def segment(self) -> Segment:
        return self._segment

    def check(self) -> None:
        """Raise the error that reading the list meets, if it meets one."""
        self.segment()
        if self._problem:
            raise type(self._problem)(*self._problem.args)

    @cached_property
    def _segment(self) -> Segment:
        try:
            return Index(self.path).of_stored(read_info(self.path).edits, self.builtin)
        except WordlatheError as error:
            self._problem = error
        except FileNotFoundError:
            pass  # It was removed while this search was starting.
        return segment_of(Entries())


def open_own_list(path: Path, builtin: Builtin | None) -> OwnList:
    """The list in this file. The same object serves until the file changes."""
    try:
        return _remembered(path, tuple(stamp_of(path)), builtin)
    except OSError:
        return OwnList(path, builtin)


@lru_cache(maxsize=_REMEMBERED)
def _remembered(path: Path, stamp: tuple[int, ...], builtin: Builtin | None) -> OwnList:
    return OwnList(path, builtin)
