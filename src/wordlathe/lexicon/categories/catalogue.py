"""The lists in the store: their headers, the wordings that name them, their members and the members' traits."""

from collections.abc import Mapping

import numpy as np

from wordlathe.lexicon.base import CategoryInfo
from wordlathe.lexicon.categories.hierarchy import Hierarchy
from wordlathe.lexicon.categories.wording import KINDS, content, standard
from wordlathe.lexicon.ragged import Ragged, json_value
from wordlathe.lexicon.strings import Array


class Catalogue:
    """A list is known by its place in `headers`. `building.categories` describes the arrays."""

    def __init__(self, store: Mapping[str, Array]) -> None:
        index = json_value(store["category_index"])
        self.store = store
        self.hierarchy = Hierarchy(store)
        self.members = Ragged(store, "category_members")
        self.headers = index["lists"]
        self.exact: dict[str, int] = index["exact"]
        self.heads: dict[str, dict[str, int]] = index["heads"]
        self.trait_names: dict[str, list[str]] = index["trait names"]
        self.first_line: int = index["first line"]
        self.first_city: int = index["first city"]
        self._traits: dict[str, int] = index["traits"]
        self._records: int = index["records"]

    def info(self, number: int) -> CategoryInfo:
        header = self.headers[number]
        aliases, parents = tuple(header["aliases"]), tuple(header["parents"])
        return CategoryInfo(header["name"], header["group"], header["size"], aliases, parents, header["closed"])

    def listed(self, number: int) -> tuple[Array, Array, Array]:
        """(rows, weights, records) of a list. Rows ascend, and may repeat."""
        span = self.members.span(number)
        return self.members["rows"][span], self.members["weights"][span], self.members["records"][span]

    def list_of_kinds(self, words: tuple[str, ...]) -> int | None:
        """The list of the kinds of something, where that is not the list of its names: "music genre"."""
        noun = [standard(word) for word in content(words)]
        found = [self.heads.get(kind, {}).get(" ".join(sorted(noun))) for kind in KINDS]
        found.append(self.exact.get(" ".join([*noun, "by kind"])))
        return next((number for number in found if number is not None), None)

    def have(self, records: Array, traits: tuple[str, ...]) -> Array:
        """Whether each record has any of the traits."""
        table, marked = Ragged(self.store, "category_traits"), np.zeros(self._records, bool)
        for trait in traits:
            if trait in self._traits:
                marked[table["items"][table.span(self._traits[trait])]] = True
        return np.asarray(marked[records])


_last: list[Catalogue] = []


def catalogue_of(store: Mapping[str, Array]) -> Catalogue:
    """The store's catalogue. The last one is kept, since a process has one store."""
    for known in _last:
        if known.store is store:
            return known
    catalogue = Catalogue(store)
    _last[:] = [catalogue]
    return catalogue
