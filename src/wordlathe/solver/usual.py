"""The table of usual steps. `usual.toml` describes the columns."""

import math
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

# Under a step with no freedom, a match of fewer letters than this is chance. By judgement.
_LEAST_LETTERS = 2.6


@dataclass(frozen=True, slots=True)
class Usual:
    name: str
    condition: str
    prior: float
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


@cache
def usual_steps() -> tuple[Usual, ...]:
    table = tomllib.loads(Path(__file__).with_name("usual.toml").read_text(encoding="utf-8"))
    return tuple(Usual(**row) for row in table["step"])
