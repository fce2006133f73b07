"""The parts of a score, in plain words."""

import re
from collections.abc import Mapping
from typing import Any

from wordlathe.engine.results import Solution

_PARTS = {
    "familiarity and fit": "How familiar the words are, and how well they fit their categories",
    "fit": "How familiar the words are, and how well they fit the clues",
    "trivial": "So little changes that it is hardly a puzzle",
    "reading": "How likely this reading of the puzzle is",
    "rivals": "How many other answers fit as well",
    "coincidence": "How hard it is for words this long to fit by chance",
    "wording": "How well it agrees with the puzzle’s own words and lengths",
    "surprise": "How surprising the link is",
    "longest": "Longer comes first",
    "shortest": "Shorter comes first",
}
# Other parts are named by the statement that they score.
_STATEMENTS = (
    (r'(.+) means "(.*)"', "How well {0} fits “{1}”"),
    (r"related\((.+), (.+)\)", "How closely {0} and {1} are related in meaning"),
    (r"synonyms\((.+), (.+)\)", "How nearly {0} and {1} mean the same"),
    (r"antonyms\((.+), (.+)\)", "How nearly {0} and {1} are opposites"),
    (r"(?:kind|part)_of\((.+), (.+)\)", "How surely {0} belongs to {1}"),
    (r"natural\((.+)\)", "How natural {0} is as a phrase"),
    (r"prefer (.+)", "The preference that {0}"),
)


def reasons(solution: Solution) -> list[dict[str, Any]]:
    """Each part's words and points, those that help the most first. The points add up to the score."""
    parts = sorted(solution.parts.items(), key=lambda part: -part[1])
    return [{"words": _words(label, solution.bindings), "points": round(float(points), 2)} for label, points in parts]


def _words(label: str, bindings: Mapping[str, str]) -> str:
    def value(name: re.Match[str]) -> str:
        return bindings[name[0]].upper() if name[0] in bindings else name[0]

    # Quoted texts are matched whole, so that a word of a clue is never taken for a variable.
    filled = re.sub(r'"(?:\\.|[^"\\])*"|\w+\(?', value, label)
    for pattern, wording in _STATEMENTS:
        if found := re.fullmatch(pattern, filled):
            return wording.format(*found.groups())
    return _PARTS.get(label, label[:1].upper() + label[1:])
