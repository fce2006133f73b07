"""A word list file in place of the built-in words: one entry to a line, plain or `word;score`."""

import hashlib
import math
from pathlib import Path

import numpy as np

from wordlathe.errors import InputError
from wordlathe.lexicon.arrayfile import open_arrays, save_arrays
from wordlathe.lexicon.folders import cache_folder, writing_in
from wordlathe.lexicon.segment import Segment, make_segment
from wordlathe.lexicon.store import FORMAT

# A list's lowest possible score ranks like the rarest built-in word, and its highest like an everyday one.
_FAME_RANGE = 6.0


def open_word_list(name_or_path: str | Path) -> Segment:
    """The list as a segment, compiled once and reused until the file changes."""
    path = Path(name_or_path).expanduser().resolve()
    compiled = cache_folder() / "lists" / f"{hashlib.sha256(bytes(path)).hexdigest()[:24]}.arrays"
    try:
        status = path.stat()
        if not path.is_file():
            raise InputError(f"The word list {name_or_path} is not a file.")
        label = {"format": FORMAT, "file": [status.st_size, status.st_mtime_ns, status.st_ctime_ns]}
        if (arrays := open_arrays(compiled)) is not None and arrays.label == label:
            return Segment(arrays)
        content = path.read_bytes()
    except OSError as error:
        raise InputError(f"Cannot read the word list {name_or_path}: {error.strerror}.") from None
    if b"\0" in content:
        raise InputError(f"The word list {name_or_path} is not a text file.")
    segment = _compile(content)
    if not len(segment):
        raise InputError(f"The word list {name_or_path} has no entries.")
    with writing_in(compiled.parent, "the compiled word list"):
        save_arrays(compiled, segment.arrays, label)
    return segment


def _compile(content: bytes) -> Segment:
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = content.decode("latin-1")
    scores = dict(map(_entry, text.splitlines()))
    score = np.fromiter(scores.values(), np.float32, len(scores))
    top = np.nanmax(score, initial=1)
    return make_segment(list(scores), np.nan_to_num(_FAME_RANGE * (score.clip(0) / top - 1)), score)


def _entry(line: str) -> tuple[str, float]:
    text, semicolon, rest = line.partition(";")
    try:
        score = float(rest.partition(";")[0]) if semicolon else math.nan
    except ValueError:
        return line.strip(), math.nan
    return text.strip(), score if abs(score) < 1e30 else math.nan
