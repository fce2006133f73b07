"""Links between built-in entries: synonyms, inflections, other forms of a name, and the lists' facts.

`link_NAME_from` holds rows in ascending order, `link_NAME_to` the row that each leads to, and `link_NAME_weights`
how good a link it is. The links of one row are best first.
"""

from collections.abc import Mapping

import numpy as np

from wordlathe.errors import InputError
from wordlathe.lexicon.strings import Array, runs


def link_names(store: Mapping[str, Array]) -> list[str]:
    return sorted(name[5:-5] for name in store if name.startswith("link_") and name.endswith("_from"))


def follow(store: Mapping[str, Array], name: str, rows: Array) -> tuple[Array, Array, Array]:
    """(which row, the row it leads to, weight) for every link of this name. Row -1 has none."""
    if f"link_{name}_from" not in store:
        raise InputError(f"There is no link called {name!r}. The links are {', '.join(link_names(store))}.")
    starts = store[f"link_{name}_from"]
    rows = rows.astype(starts.dtype)  # Otherwise the search would convert the whole table.
    first = np.searchsorted(starts, rows)
    origin, inner = runs(np.searchsorted(starts, rows, side="right") - first)
    at = first[origin] + inner
    return origin, store[f"link_{name}_to"][at].astype(np.int64), store[f"link_{name}_weights"][at].astype(np.float32)


def link_arrays(name: str, starts: Array, targets: Array, weights: Array) -> dict[str, Array]:
    """The stored form of some links, given in any order. A pair keeps its best weight."""
    # One sort of whole numbers does for a sort by several keys: 23 bits for a row, 16 for a weight, 24 for a place.
    ranks = np.clip((4 - weights) * 4096, 0, 65535).astype(np.int64)
    pairs = starts.astype(np.int64) << 24 | targets
    kept = np.argsort(pairs << 16 | ranks)
    kept = kept[np.diff(pairs[kept], prepend=-1) != 0]
    kept = np.sort((starts[kept].astype(np.int64) << 16 | ranks[kept]) << 24 | kept) & (1 << 24) - 1
    return {
        f"link_{name}_from": starts[kept].astype(np.int32),
        f"link_{name}_to": targets[kept].astype(np.int32),
        f"link_{name}_weights": weights[kept].astype(np.float16),
    }
