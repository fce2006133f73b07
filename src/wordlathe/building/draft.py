"""The entries and what is known of them, by display form, before they have rows."""

import math
from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

HIDDEN = -math.inf
# Each kind of inflection, with the part of speech that it belongs to.
INFLECTIONS = {
    "plural": "n", "third person": "v", "past": "v", "participle": "v", "gerund": "v",
    "comparative": "a", "superlative": "a",
}  # fmt: skip


@dataclass(slots=True)
class Entry:
    """`standing` is its fame as an answer to "any word": AMI is a well-known French word and an obscure English one."""

    fame: float
    standing: float


class Inflection(NamedTuple):
    """`weight` is 0 for a base's usual form of that kind, and lower for a rival such as BRETHREN."""

    base: str
    kind: str
    form: str
    weight: float = 0.0


@dataclass(slots=True)
class Draft:
    """`parts[pos][base]` says how usual that part of speech is for a base form. `links[name]` is (from, to, weight)."""

    entries: dict[str, Entry] = field(default_factory=dict)
    parts: dict[str, dict[str, float]] = field(default_factory=lambda: {pos: {} for pos in "nvar"})
    inflections: list[Inflection] = field(default_factory=list)
    links: dict[str, list[tuple[str, str, float]]] = field(default_factory=lambda: defaultdict(list))
    abbreviations: set[str] = field(default_factory=set)
    possessives: set[str] = field(default_factory=set)
    listed: set[str] = field(default_factory=set)
    surnames: dict[str, str] = field(default_factory=dict)
    # A form of a name, and the entry that it is short for.
    stands_for: dict[str, str] = field(default_factory=dict)

    def add(self, text: str, fame: float, standing: float | None = None) -> None:
        """Add an entry, or raise the one that is there."""
        standing = fame if standing is None else standing
        if entry := self.entries.get(text):
            entry.fame, entry.standing = max(entry.fame, fame), max(entry.standing, standing)
        else:
            self.entries[text] = Entry(fame, standing)

    def fame(self, text: str, unknown: float = HIDDEN) -> float:
        return entry.fame if (entry := self.entries.get(text)) else unknown

    def part(self, text: str, pos: str) -> float:
        return self.parts[pos].get(text, HIDDEN)
