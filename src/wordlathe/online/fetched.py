"""A list as it comes from an outside source."""

from collections.abc import Iterable
from dataclasses import dataclass, field

WIKI_LICENCE = "CC BY-SA 4.0"


@dataclass(frozen=True, slots=True)
class Fetched:
    """`entries` are (text, score from 0 to 100 or None), and may be read only once. `notes` say what was left out."""

    entries: Iterable[tuple[str, int | None]]
    address: str
    licence: str
    notes: list[str] = field(default_factory=list)
