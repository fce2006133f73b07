"""The table of usual steps, and how well each suits a puzzle's wording. `usual.toml` describes the columns."""

import math
import re
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

# In log odds, by judgement: a step whose cue is missing, one that has only a related cue, and a cue that the step
# leaves unexplained.
_MISSING_CUE, _OTHER_CUE, _UNEXPLAINED_CUE = -2.5, -0.8, -1.5
# These cues say where or how many. They are often there for another reason, so they count for less.
_DETAILS = frozenset(
    {"first", "last", "each", "two", "three", "vowel", "consonants", "hidden", "inside", "initials", "names"}
)
_DETAIL_SHARE = 0.2
# These are hardly ever there for another reason.
_PLAIN, _PLAIN_SHARE = frozenset({"anagram", "sound", "rhyme", "reverse", "spooner", "latin"}), 1.8
# Under a step with no freedom, a match of fewer letters than this is chance. By judgement.
_LEAST_LETTERS = 2.6


@dataclass(frozen=True, slots=True)
class Usual:
    name: str
    condition: str
    prior: float
    needs: tuple[str, ...] = ()
    covers: tuple[str, ...] = ()
    change: int | None = None
    draft: str = ""
    exact: str = ""
    keeps: float = 1.0

    @property
    def shortest(self) -> int:
        """The fewest letters for which a match is not sure to be chance."""
        return math.ceil(_LEAST_LETTERS / self.keeps)

    def uses(self, blank: str) -> bool:
        return f"{{{blank}}}" in self.condition

    def weight(self, cues: frozenset[str]) -> float:
        """The log likelihood, up to a constant, that a puzzle with these cues has this step."""
        choices = [need.split("|") for need in self.needs]
        met = sum(0 if own in cues else _OTHER_CUE if cues & {*others} else _MISSING_CUE for own, *others in choices)
        unexplained = cues.difference(self.covers, *choices)
        spare = sum(_DETAIL_SHARE if cue in _DETAILS else _PLAIN_SHARE if cue in _PLAIN else 1 for cue in unexplained)
        return self.prior + met + _UNEXPLAINED_CUE * spare


@cache
def usual_steps() -> tuple[Usual, ...]:
    rows = (
        {key: tuple(cell) if isinstance(cell, list) else cell for key, cell in row.items()} for row in _table()["step"]
    )
    return tuple(Usual(**row) for row in rows)  # type: ignore[arg-type]


def cues_in(text: str) -> frozenset[str]:
    """The kinds of step that a text speaks of."""
    text = " ".join(text.lower().split())
    return frozenset(cue for cue, wording in _table()["cues"].items() if re.search(wording, text))


def names_a_step(text: str) -> bool:
    return bool(cues_in(text) - _DETAILS | cues_in(text) & {"hidden", "inside"})


@cache
def _table() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("usual.toml").read_text(encoding="utf-8"))
