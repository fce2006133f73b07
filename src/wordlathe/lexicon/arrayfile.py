"""Named arrays in one file, which is written atomically and read by memory-mapping.

| Bytes | Hold |
|---|---|
| 8 | `WLARRAY1` |
| 4, 4 | the header's size and CRC-32, little-endian |
| header | JSON: the caller's `label`, the `seal`, the body's `size` and `crc`, each array's dtype, shape and offset |
| body | the arrays in C order. The body and each array start at a multiple of 64 |

Checking the body reads all of it, which is too slow for every start. So a finished file is *sealed*: its modification
time is set to the header's `seal`. Any later write breaks the seal, and only then is the body checked.
"""

import json
import mmap
import os
import struct
import time
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from wordlathe.folders import replacing
from wordlathe.lexicon.strings import Array

_MAGIC = b"WLARRAY1"
_LEAD = struct.Struct("<8sII")
_ALIGNMENT = 64


class ArrayFile(Mapping[str, Array]):
    """Read-only arrays. Only the pages that are touched are read from disk."""

    def __init__(self, label: dict[str, Any], layout: dict[str, Any], body: memoryview) -> None:
        self.label = label
        self._layout, self._body = layout, body
        self._arrays: dict[str, Array] = {}

    def __getitem__(self, name: str) -> Array:
        if name not in self._arrays:
            dtype, shape, offset = self._layout[name]
            self._arrays[name] = np.ndarray(shape, dtype, self._body, offset)
        return self._arrays[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._layout)

    def __len__(self) -> int:
        return len(self._layout)


def save_arrays(path: Path, arrays: Mapping[str, Array], label: Mapping[str, Any]) -> None:
    """Write the arrays with a label of JSON values. Readers see the old file or the whole new one. Raises OSError."""
    layout, pieces, size, crc = {}, [], 0, 0
    for name, array in arrays.items():
        layout[name] = (array.dtype.str, array.shape, size)
        for piece in (np.ascontiguousarray(array).reshape(-1).view(np.uint8).data, _padding(array.nbytes)):
            pieces.append(piece)
            size, crc = size + len(piece), zlib.crc32(piece, crc)
    # In the past, so that no later write has the same time; and even, which every file system can record.
    seal = int(time.time()) // 2 * 2 - 10
    header = json.dumps({"label": dict(label), "seal": seal, "size": size, "crc": crc, "arrays": layout}).encode()
    header += b" " * len(_padding(_LEAD.size + len(header)))
    with replacing(path) as file:
        file.writelines([_LEAD.pack(_MAGIC, len(header), zlib.crc32(header)), header, *pieces])
    os.utime(path, (seal, seal))


def publish_arrays(folder: Path, name: str, arrays: Mapping[str, Array], label: Mapping[str, Any]) -> None:
    """Save a new version and delete the older. Its file is a new one, since Windows cannot replace a mapped file."""
    older = versions(folder, name)
    save_arrays(folder / f"{name}.{time.time_ns():x}.arrays", arrays, label)
    discard(older)


def find_arrays(folder: Path, name: str, label: Mapping[str, Any]) -> ArrayFile | None:
    """The newest sound version whose label has these values. Older ones, which were in use till now, are deleted."""
    paths = versions(folder, name)
    for at, path in enumerate(paths):
        if (arrays := open_arrays(path)) is not None and label.items() <= arrays.label.items():
            discard(paths[at + 1 :] if label else [])
            return arrays
    return None


def versions(folder: Path, name: str) -> list[Path]:
    """The files that were published under this name, newest first."""
    try:
        files = [file for file in os.listdir(folder) if file.startswith(f"{name}.") and file.endswith(".arrays")]
    except OSError:
        return []
    return [folder / file for file in sorted(files, key=lambda file: (len(file), file), reverse=True)]


def discard(paths: Iterable[Path]) -> None:
    """Delete the files that the system lets go of."""
    for path in paths:
        with suppress(OSError):
            path.unlink()


def open_arrays(path: Path) -> ArrayFile | None:
    """The file's arrays, or None if it is missing, unreadable or damaged."""
    try:
        with path.open("rb") as file:
            modified = os.fstat(file.fileno()).st_mtime
            content = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        magic, header_size, header_crc = _LEAD.unpack_from(content)
    except (OSError, ValueError, struct.error):
        return None
    written, body = content[_LEAD.size :][:header_size], content[_LEAD.size + header_size :]
    if magic != _MAGIC or not written or zlib.crc32(written) != header_crc:
        return None
    header = json.loads(bytes(written))
    if len(body) != header["size"]:
        return None
    if modified != header["seal"]:
        if zlib.crc32(body) != header["crc"]:
            return None
        with suppress(OSError):  # A read-only copy is still good, only slower to open.
            os.utime(path, (header["seal"], header["seal"]))
    return ArrayFile(header["label"], header["arrays"], body)


def _padding(size: int) -> memoryview:
    return memoryview(bytes(-size % _ALIGNMENT))
