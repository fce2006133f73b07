"""A list as a segment, kept in the cache until its entries change. A cache that cannot be written costs only time."""

import hashlib
import json
import zlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeAlias

from wordlathe.folders import cache_folder, clear_abandoned, replacing
from wordlathe.lexicon.arrayfile import discard, find_arrays, publish_arrays, versions
from wordlathe.lexicon.segment import Segment, make_segment
from wordlathe.lexicon.sounds import sound_arrays
from wordlathe.lexicon.store import FORMAT
from wordlathe.lexicon.strings import Array
from wordlathe.lists.breaks import BREAKS, break_arrays, lacks_breaks
from wordlathe.lists.edits import Edit
from wordlathe.lists.entries import Entries
from wordlathe.lists.layers import Layered, effect_on, with_effect
from wordlathe.lists.listfile import Stored, read_stored
from wordlathe.lists.scores import fame_of
from wordlathe.phonemes import encode

# Opens the built-in words, which give a list its word breaks. Only a search that needs the breaks calls it.
Builtin: TypeAlias = Callable[[], Segment]

# Raise this when the same file would give another segment, or other word breaks.
_READERS = 2


def segment_of(entries: Entries) -> Segment:
    arrays = dict(make_segment(entries.texts, fame_of(entries.scores)).arrays)
    # Results show a list's own scores, so they keep every digit.
    arrays["score"] = entries.scores[arrays["source"]]
    if entries.sounds:
        written = (entries.sounds.get(entries.texts[at], "") for at in arrays["source"].tolist())
        arrays |= sound_arrays([[encode(one) for one in sounds.split(",") if one.strip()] for sounds in written])
    return Segment(arrays)


def stamp_of(path: Path) -> list[int]:
    """Numbers that any write to the file changes. Raises OSError."""
    status = path.stat()
    return [status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino]


def checksum_of(body: bytes | memoryview) -> list[int]:
    return [len(body), zlib.crc32(body)]


class Index:
    """The cached segment of one file. `version` tells its entries from any others that the file has held."""

    def __init__(self, path: Path) -> None:
        self.path, self.folder = path, cache_folder() / "lists"
        self.name = hashlib.sha256(bytes(path.resolve())).hexdigest()[:24]
        self._note = self.folder / f"{self.name}.json"

    def of_file(self, read: Callable[[], Entries], builtin: Builtin | None) -> Segment:
        """The segment of a file in any format. Raises OSError."""
        version = stamp_of(self.path)
        return self._with_breaks(self.segment(version, read), version, builtin)

    def of_stored(self, edits: tuple[Edit, ...], builtin: Builtin | None) -> Segment:
        """The segment of a stored list with these edits. An edit rewrites the file, and leaves its checksum."""
        stamp = stamp_of(self.path)
        stored: Callable[[], Stored] = cache(partial(read_stored, self.path))
        if (version := self._noted(stamp)) is None:
            self.note(stamp, version := checksum_of(stored().body))
        if (found := self._found(self.name, version)) is None:
            version = checksum_of(stored().body)
        base = Segment(found) if found else self.segment(version, stored().entries)
        broken = self._with_breaks(base, version, builtin)
        if not edits:
            return broken
        effect = effect_on(base, edits)
        added = segment_of(effect.added)
        return with_effect(broken, effect, with_breaks(added, builtin, like=base))

    def segment(self, version: list[int], read: Callable[[], Entries]) -> Segment:
        """The segment from the cache, or else made from what `read` returns."""
        return Segment(self._cached(self.name, version, lambda: segment_of(read()).arrays))

    def note(self, stamp: list[int], checksum: list[int]) -> None:
        """Remember the checksum of the file at this stamp, so that opening it need not read it."""
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
            with replacing(self._note) as file:
                file.write(json.dumps([stamp, checksum]).encode())

    def forget(self) -> None:
        discard([self._note, *versions(self.folder, self.name), *versions(self.folder, f"{self.name}-breaks")])

    def _noted(self, stamp: list[int]) -> list[int] | None:
        with suppress(OSError, ValueError, TypeError):
            noted, checksum = json.loads(self._note.read_bytes())
            return list(checksum) if noted == stamp else None
        return None

    def _with_breaks(self, segment: Segment, version: list[int], builtin: Builtin | None) -> Segment:
        def cached(segment: Segment, store: Segment) -> Mapping[str, Array]:
            both = [version, getattr(store.arrays, "label", None)]
            return self._cached(f"{self.name}-breaks", both, lambda: break_arrays(segment, store))

        return with_breaks(segment, builtin, segment, cached)

    def _found(self, name: str, version: list[Any]) -> Mapping[str, Array] | None:
        return find_arrays(self.folder, name, _label(version))

    def _cached(self, name: str, version: list[Any], make: Callable[[], Mapping[str, Array]]) -> Mapping[str, Array]:
        if (arrays := self._found(name, version)) is None:
            arrays = make()
            with suppress(OSError):
                self.folder.mkdir(parents=True, exist_ok=True)
                clear_abandoned(self.folder)
                publish_arrays(self.folder, name, arrays, _label(version))
        return arrays


def with_breaks(
    segment: Segment,
    builtin: Builtin | None,
    like: Segment,
    work_out: Callable[[Segment, Segment], Mapping[str, Array]] = break_arrays,
) -> Segment:
    """The segment with word breaks, worked out when they are first read, if the list that it is `like` lacks them."""
    if builtin is None or not len(segment):
        return segment

    @cache
    def breaks() -> Mapping[str, Array]:
        return work_out(segment, builtin()) if lacks_breaks(like) else segment.arrays

    return Segment(Layered(segment.arrays, {name: partial(lambda name: breaks()[name], name) for name in BREAKS}))


def _label(version: list[Any]) -> dict[str, object]:
    return {"format": FORMAT, "readers": _READERS, "version": version}
