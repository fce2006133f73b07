"""A list as a segment, kept in the cache until its file changes."""

import hashlib
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import numpy as np

from wordlathe.folders import UNFINISHED, cache_folder
from wordlathe.lexicon.arrayfile import open_arrays, save_arrays
from wordlathe.lexicon.segment import Segment, make_segment
from wordlathe.lexicon.sounds import sound_arrays
from wordlathe.lexicon.store import FORMAT
from wordlathe.lexicon.strings import Array
from wordlathe.lists.entries import Entries
from wordlathe.phonemes import encode

# Raise this when the same file would give another segment.
_READERS = 1
# A score of 0 ranks like the rarest built-in word, and a list's highest like an everyday one.
_FAME_RANGE = 6.0
# The score of a sound entry in most crossword lists. A list whose best is lower has only weak entries.
_FAIR_SCORE = 50.0
# Crossword scales end at 100. Numbers far beyond that are counts, which rank by their logarithm.
LARGEST_SCORE = 1000
# No write takes this long, so an unfinished file of this age was left by a process that died.
_ABANDONED_SECONDS = 3600


def fame_of(scores: Array) -> Array:
    """How familiar each score makes its entry. One without a score is fully familiar."""
    top = np.fmax.reduce(scores, initial=_FAIR_SCORE)
    share = np.log1p(scores.clip(0)) / np.log1p(top) if top > LARGEST_SCORE else scores.clip(0) / top
    return np.asarray(np.nan_to_num(_FAME_RANGE * (share - 1)))


def segment_of(entries: Entries) -> Segment:
    segment = make_segment(entries.texts, fame_of(entries.scores), entries.scores)
    if not entries.sounds:
        return segment
    written = (entries.sounds.get(entries.texts[at], "") for at in segment.arrays["source"].tolist())
    heard = [[encode(one) for one in sounds.split(",") if one.strip()] for sounds in written]
    return Segment({**segment.arrays, **sound_arrays(heard)})


def cache_path(path: Path) -> Path:
    return cache_folder() / "lists" / f"{hashlib.sha256(bytes(path.resolve())).hexdigest()[:24]}.arrays"


def stamp_of(path: Path) -> list[int]:
    """Numbers that any write to the file changes. Raises OSError."""
    status = path.stat()
    return [status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino]


def compiled(path: Path, read: Callable[[], Entries]) -> Segment:
    """The file's segment from the cache, or else made from what `read` returns. Raises OSError."""
    stamp = stamp_of(path)
    if (arrays := open_arrays(cache_path(path))) is not None and arrays.label == _label(stamp):
        return Segment(arrays)
    segment = segment_of(read())
    keep(path, stamp, segment)
    return segment


def keep(path: Path, stamp: list[int], segment: Segment) -> None:
    """Cache the segment of a file as it was at the stamp. A cache that cannot be written costs only time."""
    cache = cache_path(path)
    with suppress(OSError):
        cache.parent.mkdir(parents=True, exist_ok=True)
        save_arrays(cache, segment.arrays, _label(stamp))
        for litter in cache.parent.glob(f"*{UNFINISHED}"):
            if time.time() - litter.stat().st_mtime > _ABANDONED_SECONDS:
                litter.unlink()


def _label(stamp: list[int]) -> dict[str, object]:
    return {"format": FORMAT, "readers": _READERS, "file": stamp}
