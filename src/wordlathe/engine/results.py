"""What a search returns."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, replace


@dataclass(frozen=True, slots=True)
class Step:
    """One line of the working, with what is needed to draw it.

    `before` and `after` are folded letters or, if `sounds` is set, ARPAbet. `marks` are the spans of `before[0]` that
    the step acted on, counted in letters or phonemes. A condition has no `after`.
    """

    operation: str
    text: str
    before: tuple[str, ...] = ()
    after: str = ""
    marks: tuple[tuple[int, int], ...] = ()
    sounds: bool = False


@dataclass(slots=True)
class Solution:
    """`parts` add up to the score. `variants` are the terms of lesser forms of the same solution, such as plurals.

    `list_scores` has the score that the user's list gives each term, or None. It is empty if no list gives any.
    """

    terms: tuple[str, ...]
    score: float
    explanation: str = ""
    bindings: Mapping[str, str] = field(default_factory=dict)
    parts: Mapping[str, float] = field(default_factory=dict)
    steps: tuple[Step, ...] = ()
    variants: tuple[tuple[str, ...], ...] = ()
    work_out: Callable[["Solution"], None] | None = field(default=None, repr=False, compare=False)
    list_scores: tuple[float | None, ...] = field(default=(), kw_only=True)

    def explained(self) -> "Solution":
        """The solution with its explanation, steps and parts filled in."""
        if self.work_out is None:
            return self
        full = replace(self, work_out=None)
        self.work_out(full)
        return full

    def __getstate__(self) -> tuple[None, dict[str, object]]:
        """What a pickle or a copy keeps: all but the tie to the search, which holds the whole lexicon."""
        return None, {each.name: getattr(self, each.name) for each in fields(self)} | {"work_out": None}


@dataclass(slots=True)
class Outcome:
    """`stopped` is why the search ended early, if it did. `found` counts the matches seen, repeats included."""

    solutions: list[Solution]
    complete: bool
    stopped: str | None = None
    found: int = 0
    notes: list[str] = field(default_factory=list)
    search_ms: float = 0.0
