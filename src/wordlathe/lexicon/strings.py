"""A column of strings, letters or phonemes, as one padded byte matrix. Every method is a few array passes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]

# Joining stops at these: the symbols of one string, which any quoted text fits in, and of one column.
MOST_SYMBOLS, _MOST_CELLS = 1 << 14, 1 << 27
# A table of masks grows with the square of its width.
_WIDEST_TABLE = 256


def padded(length: int) -> int:
    """The row width for strings up to this length: whole 64-bit words, so that rows compare eight bytes at once."""
    return max(8, (length + 7) & ~7)


def greatest(numbers: Array) -> int:
    """The largest of some numbers that are not negative, or 0. It takes a fraction of the time of `max` to start."""
    return numbers.item(numbers.argmax()) if len(numbers) else 0


def runs(counts: Array) -> tuple[Array, Array]:
    """(i, j) for every j below counts[i], in order: the two loop variables of a ragged double loop."""
    outer = np.arange(len(counts)).repeat(counts)
    inner = np.arange(len(outer))
    inner -= (counts.cumsum(dtype=np.intp) - counts).repeat(counts)
    return outer, inner


def distinct(numbers: Array) -> Array:
    """The different numbers, ascending. The first plain `np.unique` of a process imports `numpy.ma`: 13 ms."""
    ordered = np.sort(numbers)
    return np.concatenate([ordered[:1], ordered[1:][ordered[1:] != ordered[:-1]]])


def row_counts(mask: Array) -> Array:
    """How many cells are true in each row of an (n, padded width) mask, counted eight at a time."""
    words = np.bitwise_count(np.ascontiguousarray(mask).view(np.uint64))
    return np.asarray(sum(column.astype(np.intp) for column in words.T))


def _masks(lengths: Array, width: int) -> Array:
    """(n, width): each row keeps its first so many bytes."""
    if width <= _WIDEST_TABLE:
        return _mask_table(width).take(lengths, axis=0)
    return _windows(np.frombuffer(b"\xff" * width + bytes(width), np.uint8), width - lengths, width)


@lru_cache(maxsize=64)
def _mask_table(width: int) -> Array:
    rows = b"".join([b"\xff" * kept + bytes(width - kept) for kept in range(width + 1)])
    return np.frombuffer(rows, np.uint8).reshape(width + 1, width)


def _windows(buffer: Array, starts: Array, width: int) -> Array:
    """(n, width) bytes from each start. Overlapping records of `width` bytes make each row a single copy."""
    records: Array = np.ndarray((len(buffer) - width + 1,), f"V{width}", buffer, 0, (1,))
    return records[starts].view(np.uint8).reshape(len(starts), width)


@dataclass(slots=True)
class Strings:
    """`data` is (n, width) uint8 in C order, zero past each row's length, with a `padded` width."""

    data: Array
    lengths: Array

    @staticmethod
    def of(texts: Sequence[str]) -> "Strings":
        """From folded spellings or encoded pronunciations."""
        lengths = np.fromiter(map(len, texts), np.intp, len(texts))
        return Strings.packed(np.frombuffer("".join(texts).encode("latin-1"), np.uint8), lengths)

    @staticmethod
    def packed(symbols: Array, lengths: Array) -> "Strings":
        """From the symbols of all rows, end to end."""
        buffer = np.concatenate([symbols, np.zeros(padded(int(lengths.max(initial=0))), np.uint8)])
        return Strings.read(buffer, np.cumsum(lengths, dtype=np.intp) - lengths, lengths)

    @staticmethod
    def read(buffer: Array, starts: Array, lengths: Array) -> "Strings":
        """Spans of a flat buffer, which must go on for a padded width past every start."""
        lengths = lengths.astype(np.intp, copy=False)
        width = padded(greatest(lengths))
        data = _windows(buffer, starts, width)
        data &= _masks(lengths, width)
        return Strings(data, lengths)

    @staticmethod
    def stacked(columns: Sequence["Strings"]) -> "Strings":
        """The rows of several columns, one after another."""
        width = max((column.width for column in columns), default=8)
        parts = columns or [Strings.of([])]
        return Strings(np.concatenate([p.fitted(width) for p in parts]), np.concatenate([p.lengths for p in parts]))

    def __len__(self) -> int:
        return len(self.lengths)

    def __getitem__(self, rows: Array | slice) -> "Strings":
        if isinstance(rows, slice):
            return Strings(self.data[rows], self.lengths[rows])
        if rows.dtype == bool:
            rows = rows.nonzero()[0]
        return Strings(self.data.take(rows, axis=0), self.lengths[rows])

    @property
    def width(self) -> int:
        return int(self.data.shape[1])

    def tolist(self) -> list[str]:
        # Widened to 32 bits, each symbol is its own code point.
        texts: list[str] = self.data.astype(np.uint32).view(f"U{self.width}").ravel().tolist()
        return texts

    def fitted(self, width: int) -> Array:
        """The matrix, padded or cut to another width."""
        if width == self.width:
            return self.data
        data = np.zeros((len(self), width), np.uint8)
        data[:, : self.width] = self.data[:, :width]
        return data

    def cut(self, starts: Array, stops: Array, rows: Array | None = None) -> "Strings":
        """Each row's [start:stop], which must lie within it. `rows` names the row that each span is of."""
        rows = np.arange(len(self)) if rows is None else rows
        buffer = np.concatenate([self.data.ravel(), np.zeros(self.width * 2, np.uint8)])
        return Strings.read(buffer, rows * self.width + starts, stops - starts)

    @staticmethod
    def joined(*pieces: "tuple[Strings, Array | int, Array]") -> "Strings":
        """Row by row, each piece's [start:stop], one after another. Raises MemoryError if that would be huge."""
        lengths = np.asarray(sum(stop - start for _, start, stop in pieces))
        width = padded(greatest(lengths))
        if width > MOST_SYMBOLS or width * len(lengths) > _MOST_CELLS:
            raise MemoryError
        rows = np.arange(len(lengths))
        data, at, before = np.zeros((len(rows), width), np.uint8), 0 * lengths, None
        for source, start, stop in pieces:
            if before is None and isinstance(start, int) and not start:
                moved = source.fitted(width)
            else:
                # A window that starts early shifts the piece right. The masks then clear its neighbours' bytes.
                margin = np.zeros(width, np.uint8)
                buffer = np.concatenate([margin, source.data.ravel(), margin])
                moved = _windows(buffer, rows * source.width + (width + start - at), width)
            at = at + (stop - start)
            upto = _masks(at, width)
            data |= moved & (upto if before is None else upto ^ before)
            before = upto
        return Strings(data, lengths)

    def __add__(self, other: "Strings") -> "Strings":
        return Strings.joined((self, 0, self.lengths), (other, 0, other.lengths))

    def reversed(self) -> "Strings":
        width, words = self.width, self.data.view(np.uint64)[:, ::-1].copy()
        buffer = np.concatenate([words.byteswap().view(np.uint8).ravel(), np.zeros(width, np.uint8)])
        return Strings.read(buffer, np.arange(width, words.nbytes + 1, width) - self.lengths, self.lengths)

    def mapped(self, table: Array) -> "Strings":
        """Each symbol replaced through a table of 256 bytes that keeps zero as zero."""
        return Strings(table.take(self.data), self.lengths)

    def kept(self, mask: Array) -> "Strings":
        """Only the symbols where the (n, width) mask is true, closed up."""
        mask = mask & (self.data != 0)
        return Strings.packed(self.data[mask], row_counts(mask))

    def sorted(self) -> "Strings":
        # Subtracting one wraps the padding round to 255, which sorts last.
        return Strings(np.sort(self.data - np.uint8(1), axis=1) + np.uint8(1), self.lengths)

    def equals(self, other: "Strings") -> Array:
        """Whether each row is the same as the other's."""
        same: Array = self.lengths == other.lengths
        mine, theirs = self.data.view(np.uint64), other.data.view(np.uint64)
        for word in range(min(mine.shape[1], theirs.shape[1])):
            same &= mine[:, word] == theirs[:, word]
        return same
