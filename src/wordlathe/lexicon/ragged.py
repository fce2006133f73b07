"""Three ways to keep things in the store: lists of varying length, strings looked up by hash, and JSON."""

import json
from array import array
from collections.abc import Iterable, Mapping, Sequence
from hashlib import blake2b
from typing import Any

import numpy as np

from wordlathe.lexicon.strings import Array


class Ragged:
    """List i is `[first[i] : first[i + 1]]` of each column. The arrays are `NAME_first` and `NAME_COLUMN`."""

    def __init__(self, store: Mapping[str, Array], name: str) -> None:
        self._store, self._name = store, name
        self.first = self["first"]

    def __getitem__(self, column: str) -> Array:
        return self._store[f"{self._name}_{column}"]

    def __len__(self) -> int:
        return len(self.first) - 1

    def span(self, number: int) -> slice:
        return slice(int(self.first[number]), int(self.first[number + 1]))

    def sizes(self, numbers: Array) -> Array:
        return np.asarray(self.first[numbers + 1] - self.first[numbers], np.intp)

    def places(self, numbers: Array) -> tuple[Array, Array]:
        """(which of the numbers, place in the columns) for every item of these lists, in order."""
        sizes = self.sizes(numbers)
        origin = np.repeat(np.arange(len(numbers)), sizes)
        return origin, np.arange(len(origin)) + np.repeat(self.first[numbers] - np.cumsum(sizes) + sizes, sizes)


def ragged_arrays(name: str, count: int, owners: Array, **columns: Array) -> dict[str, Array]:
    """The arrays of `count` lists, from items in any order of owner. The items of one owner keep their order."""
    order = np.argsort(owners, kind="stable")
    first = np.searchsorted(owners[order], np.arange(count + 1)).astype(np.int32)
    return {f"{name}_first": first} | {f"{name}_{column}": values[order] for column, values in columns.items()}


def flattened(lists: Iterable[Sequence[int]]) -> tuple[Array, Array]:
    """(which list, item) for every item."""
    sizes, items = array("i"), array("i")
    for found in lists:
        sizes.append(len(found))
        items.extend(found)
    return np.repeat(np.arange(len(sizes), dtype=np.int32), sizes), np.array(items, np.int32)


def list_arrays(name: str, lists: Sequence[Sequence[int]]) -> dict[str, Array]:
    """The arrays of a `Ragged` whose one column is `items`."""
    owners, items = flattened(lists)
    return ragged_arrays(name, len(lists), owners, items=items)


def _hashes(texts: Iterable[str]) -> Array:
    return np.frombuffer(
        b"".join(blake2b(text.encode(errors="replace"), digest_size=8).digest() for text in texts), "<u8"
    )


def name_arrays(name: str, numbers: Mapping[str, int]) -> dict[str, Array]:
    """A table from strings to numbers, which `look_up` reads without loading it."""
    hashes = _hashes(numbers)
    order = np.argsort(hashes)
    return {f"{name}_hashes": hashes[order], f"{name}_numbers": np.array(list(numbers.values()), np.int32)[order]}


def look_up(store: Mapping[str, Array], name: str, texts: Iterable[str]) -> Array:
    """The number of each string, or -1."""
    hashes, wanted = store[f"{name}_hashes"], _hashes(texts)
    at = np.minimum(np.searchsorted(hashes, wanted), len(hashes) - 1)
    return np.where(hashes[at] == wanted, store[f"{name}_numbers"][at], -1)


def json_array(value: Any) -> Array:
    return np.frombuffer(json.dumps(value, separators=(",", ":")).encode(), np.uint8)


def json_value(stored: Array) -> Any:
    return json.loads(stored.tobytes())
