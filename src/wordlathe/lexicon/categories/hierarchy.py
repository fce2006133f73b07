"""WordNet's nouns as categories: the kinds, instances and parts of a sense, read from the store."""

from collections.abc import Mapping

import numpy as np

from wordlathe.lexicon.ragged import Ragged, look_up
from wordlathe.lexicon.strings import Array

# In tiers of fame, chosen by reading the resulting lists.
_EACH_LEVEL = -0.1
_PART_OF_A_PART, _INHERITED_PART, _KIND_OF_A_PART = -0.7, -0.3, -1.5
_RAREST_SENSE = -3.5
# A sense with many kinds is likelier to be meant as a category: one asks for a "fowl", and not for the meat.
_SIZE_SHARE = 0.5
_SIZE_ENOUGH = 100


class Hierarchy:
    def __init__(self, store: Mapping[str, Array]) -> None:
        self.store = store
        self.instance, self.person = store["category_instance"], store["category_person"]

    def senses(self, noun: str, for_parts: bool = False) -> tuple[Array, Array]:
        """(synsets, weights) for the likely senses of a noun that have members, best first."""
        number = int(look_up(self.store, "category_nouns", [noun])[0])
        if number < 0:
            return np.zeros(0, np.intp), np.zeros(0)
        table = Ragged(self.store, "category_senses")
        synsets, weights = table["synsets"][table.span(number)], table["weights"][table.span(number)]
        if not for_parts:
            sizes = self.store["category_size"][synsets]
            weights = weights[sizes > 0] + _SIZE_SHARE * np.log(np.minimum(sizes[sizes > 0], _SIZE_ENOUGH))
            synsets = synsets[sizes > 0]
        order = np.argsort(-weights, kind="stable")
        synsets, weights = synsets[order], weights[order] - weights.max(initial=-np.inf)
        likely = (weights > _RAREST_SENSE) & (self.person[synsets] <= self.person[synsets[:1]])
        return synsets[likely], weights[likely]

    def follow(self, relation: str, synsets: Array) -> tuple[Array, Array]:
        """(which synset, target) along `kinds`, `wider` or `parts`."""
        table = Ragged(self.store, f"category_{relation}")
        origin, at = table.places(synsets)
        return origin, table["items"][at]

    def below(self, roots: Array, weights: Array) -> tuple[Array, Array]:
        """(synsets, weights) of all kinds and instances. People lie only below people."""
        synsets, weights = self._closure("kinds", roots, weights, _EACH_LEVEL)
        wanted = slice(None) if self.person[roots].any() else ~self.person[synsets]
        return synsets[wanted], weights[wanted] - _EACH_LEVEL

    def parts(self, wholes: Array, weights: Array) -> tuple[Array, Array]:
        """(synsets, weights) of the parts, with those that all things of a wider kind have: a truck has a brake."""
        wholes, weights = _joined((wholes, weights), self._closure("wider", wholes, weights, _INHERITED_PART, 3))
        parts, weights = self._closure("parts", wholes, weights - _PART_OF_A_PART, _PART_OF_A_PART, 3)
        return _joined((parts, weights), self._closure("kinds", parts, weights, _KIND_OF_A_PART, 1))

    def members(self, synsets: Array, weights: Array) -> tuple[Array, Array, Array]:
        """(rows, weights, synsets) for the lemmas, each weighted by how usual that sense of it is."""
        table = Ragged(self.store, "category_lemmas")
        origin, at = table.places(synsets)
        return table["rows"][at], weights[origin] + table["weights"][at], synsets[origin]

    def _closure(
        self, relation: str, synsets: Array, weights: Array, step: float, most_steps: int = 20
    ) -> tuple[Array, Array]:
        levels = [(synsets[:0], weights[:0])]
        while len(synsets) and len(levels) <= most_steps:
            origin, synsets = self.follow(relation, synsets)
            weights = weights[origin] + step
            levels.append((synsets, weights))
        return _joined(*levels)


def _joined(*parts: tuple[Array, Array]) -> tuple[Array, Array]:
    return np.concatenate([part[0] for part in parts]), np.concatenate([part[1] for part in parts])
