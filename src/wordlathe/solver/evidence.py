"""One scale for the solutions of different readings: the log odds that a solution is the puzzle's answer.

A reading that is right holds the answer. One that is wrong holds only chance matches, and holds more of them the
wider its categories, the freer its step and the shorter its words. Each sign below measures one side of that, and
`evidence.json` holds its weight, as `benchmarks/fit_evidence.py` fitted it.
"""

import json
import math
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from wordlathe.engine.results import Outcome, Solution
from wordlathe.folding import fold
from wordlathe.reader.reading import Reading

WEIGHTS_FILE = Path(__file__).with_name("evidence.json")
# Chance matches of more letters than this are so rare that a longer one says no more.
_ENOUGH_LETTERS = 9
# The part of a solution's explained score under which each sign is shown.
PARTS = {
    "base": "reading",
    "prior": "reading",
    "loosened": "reading",
    "fit": "fit",
    "rivals": "rivals",
    "crowd": "rivals",
    "shortest": "coincidence",
    "longest": "coincidence",
}


@cache
def weights() -> dict[str, float]:
    return dict(json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))["weights"])


def signs(reading: Reading, outcome: Outcome) -> list[dict[str, float]]:
    """For each solution of a reading, the signs that it is, or is not, the answer."""
    if not outcome.solutions:
        return []
    best = max(solution.score for solution in outcome.solutions)
    mass = best + math.log(sum(math.exp(solution.score - best) for solution in outcome.solutions))
    shared = {
        "base": 1.0,
        "prior": reading.weight,
        "loosened": float(bool(reading.loosened)),
        "crowd": math.log(max(outcome.found, len(outcome.solutions))),
    }
    return [shared | {"fit": s.score, "rivals": mass - s.score} | _lengths(s) for s in outcome.solutions]


def log_odds(seen: Mapping[str, float]) -> float:
    return sum(weights()[sign] * value for sign, value in seen.items())


def parts(seen: Mapping[str, float], own: Mapping[str, float]) -> dict[str, float]:
    """The log odds in labelled parts, with the engine's own parts in place of the fit if it gave any."""
    shown = {label: weights()["fit"] * value for label, value in own.items()}
    for sign, value in seen.items():
        if sign != "fit" or not own:
            shown[PARTS[sign]] = shown.get(PARTS[sign], 0.0) + weights()[sign] * value
    return shown


def _lengths(solution: Solution) -> dict[str, float]:
    lengths = [min(len(fold(term)), _ENOUGH_LETTERS) for term in solution.terms] or [0]
    return {"shortest": min(lengths), "longest": max(lengths)}
