"""The basic categories, stored whole so that opening one costs nothing.

`basic_NAME_ids` and `basic_NAME_weights` are a category's `Members` without slurs and obscenities, and
`basic_offensive NAME_*` are the members left out.
"""

from collections.abc import Mapping

import numpy as np

from wordlathe.lexicon.stack import Members
from wordlathe.lexicon.strings import Array

BASIC = (
    "entry", "word", "common word", "playable", "phrase", "name", "composable",
    "noun", "verb", "adjective", "adverb", "plural", "singular", "past tense",
)  # fmt: skip


def basic_members(store: Mapping[str, Array], name: str, offensive: bool) -> Members:
    def stored(name: str) -> Members:
        return Members(store[f"basic_{name}_ids"], store[f"basic_{name}_weights"])

    return union([stored(name), stored(f"offensive {name}")]) if offensive else stored(name)


def union(parts: list[Members]) -> Members:
    """The members of any part, each with its best weight."""
    if len(parts) == 1:
        return parts[0]
    return Members.best_of(np.concatenate([p.ids for p in parts]), np.concatenate([p.weights for p in parts]))
