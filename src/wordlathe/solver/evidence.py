"""One scale for the solutions of different readings: the log odds that a solution is the puzzle's answer.

A reading that is right holds the answer. One that is wrong holds only chance matches, and holds more of them the
wider its categories, the freer its step and the shorter its words. Each sign below measures one side of that, and
`evidence.json` holds its weight, as `benchmarks/fit_evidence.py` fitted it.
"""

import json
import math
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cache
from itertools import combinations
from pathlib import Path

import numpy as np

from wordlathe.engine.results import Outcome, Solution
from wordlathe.folding import fold, folded_words
from wordlathe.language import tree
from wordlathe.language.checks import COMPOSED, FREE_DOMAINS
from wordlathe.lexicon.basic import BASIC
from wordlathe.lexicon.lexicon import Lexicon
from wordlathe.lexicon.strings import Strings
from wordlathe.reader.reading import Reading, Understanding

WEIGHTS_FILE = Path(__file__).with_name("evidence.json")
# Chance matches of more letters than this are so rare that a longer one says no more.
_ENOUGH_LETTERS = 10
# The solutions that stand for a reading. The rest hold little of its weight.
_LEADERS = 8
# The share of their letters that two spellings of one name have in common.
_ALIKE = 0.8
_MOST_UNSURE = 4.0
# Each sign, and the part of an answer's explained score under which it is shown.
SIGNS = {
    "base": "reading",
    "prior": "reading",  # the reading's own weight
    "doubt": "reading",  # the part of that weight which comes from the English, negated
    "unsure": "reading",  # minus the log of the model's probability for its best translation
    "loosened": "reading",
    "ignored": "reading",  # whether it leaves out any of the text
    "half": "reading",  # whether it uses one word of a thing and not the other
    "fit": "fit",  # the engine's score: familiarity, categories and clues
    "clues": "fit",  # how many clues that score was charged for
    "fame": "reading",  # how well known the terms of its best solutions are, if no clue ranks them
    "rarest": "reading",
    "rivals": "rivals",  # minus the log of its share of the reading's solutions
    "crowd": "rivals",  # the log of how many matches the reading has
    "slack": "rivals",  # the log of how many solutions differ from it in one term only
    "open": "coincidence",  # how many variables range over all words, and not over a category
    "composed": "coincidence",
    "shortest": "coincidence",  # the letters in its shortest term
    "longest": "coincidence",
    "lone": "coincidence",  # whether it has one term only
    "echo": "wording",  # whether a term that was searched for is a word of the puzzle
    "kindred": "wording",  # whether two terms share a whole word or a stem
    "same": "wording",  # whether two terms have the same letters, a final S aside
    "variant": "wording",  # whether a term is another with its words turned round, or respelled to sound the same
    "lengths": "wording",  # the share of the lengths in the puzzle that it does not have
}


@dataclass(frozen=True, slots=True)
class Puzzle:
    """What is known of a puzzle, however it is read: its longer words, its lengths, and how hard it was to read."""

    words: frozenset[str]
    lengths: frozenset[int]
    unsure: float
    is_list: bool

    @staticmethod
    def of(understanding: Understanding) -> "Puzzle":
        words = frozenset(word for word in folded_words(understanding.text) if len(word) > 3)
        return Puzzle(words, understanding.lengths, min(-understanding.sureness, _MOST_UNSURE), understanding.is_list)


@cache
def weights() -> dict[str, float]:
    return dict(json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))["weights"])


def signs(
    reading: Reading, query: tree.Query, outcome: Outcome, puzzle: Puzzle, lexicon: Lexicon
) -> list[dict[str, float]]:
    """For each solution of a reading, the signs that it is, or is not, the answer."""
    if not (solutions := outcome.solutions):
        return []
    mass = float(np.logaddexp.reduce([solution.score for solution in solutions]))
    shared = _of_query(query) | {
        "base": 1.0,
        "prior": reading.weight,
        "doubt": reading.doubt,
        "unsure": puzzle.unsure,
        "loosened": bool(reading.loosened),
        "ignored": bool(reading.ignored),
        "half": _uses_half(reading.query),
        "crowd": math.log(max(outcome.found, len(solutions))),
    }
    given = frozenset(folded_words(re.sub(r"\W", " ", reading.query)))
    # Where clues rank the solutions, a rare word that fits them well may be the very point of the puzzle.
    shared |= {"fame": 0.0, "rarest": 0.0} if shared["clues"] else _of_fame(lexicon, solutions[:_LEADERS])
    if puzzle.is_list:  # No setter chose among them, so they keep the engine's order.
        shared |= {"slack": 0.0, "variant": 0.0} | _of_terms(solutions[0], puzzle, given)
        return [shared | {"fit": each.score, "rivals": mass - each.score} for each in solutions]
    return [
        shared
        | {"fit": each.score, "rivals": mass - each.score, "slack": slack}
        | _of_terms(each, puzzle, given)
        | {"variant": _has_variants(each.terms, "sound(" in reading.query)}
        for each, slack in zip(solutions, _slack(solutions), strict=True)
    ]


def log_odds(seen: Mapping[str, float]) -> float:
    return sum(weights()[sign] * value for sign, value in seen.items())


def parts(seen: Mapping[str, float], own: Mapping[str, float]) -> dict[str, float]:
    """The log odds in labelled parts, with the engine's own parts in place of the fit if it gave any."""
    shown = {label: weights()["fit"] * value for label, value in own.items()}
    for sign, value in seen.items():
        if value and (sign != "fit" or not own):
            label = "reading" if own and SIGNS[sign] == "fit" else SIGNS[sign]
            shown[label] = shown.get(label, 0.0) + weights()[sign] * value
    return shown


def _uses_half(query: str) -> bool:
    steps = "\n".join(line for line in query.splitlines() if re.search(" [=~] [a-z]", line))
    return bool(re.search(r"first_name|word\(\w+, first", steps)) != bool(
        re.search(r"last_name|word\(\w+, (?:\d|last)", steps)
    )


def _has_variants(terms: tuple[str, ...], by_sound: bool) -> bool:
    spellings = [fold(term) for term in terms]
    if any(len(words := folded_words(term)) > 1 and "".join(words[::-1]) in spellings for term in terms):
        return True
    return by_sound and any(SequenceMatcher(None, a, b).ratio() > _ALIKE for a, b in combinations(spellings, 2))


def _of_query(query: tree.Query) -> dict[str, float]:
    seen = {"clues": 0.0, "open": 0.0, "composed": 0.0}
    for statement in query.statements:
        if isinstance(statement, tree.Declare):
            names = {part.name for part in tree.walk(statement.domain) if isinstance(part, tree.Category)}
            count = len(statement.names)
            seen["clues"] += count * (statement.clue is not None)
            seen["composed"] += count * (COMPOSED in names)
            seen["open"] += count * (bool(names - FREE_DOMAINS.keys()) and names <= {*BASIC, COMPOSED})
        elif isinstance(statement, tree.Require):
            calls = (part.name for part in tree.walk(statement.condition) if isinstance(part, tree.Call))
            seen["clues"] += sum(name in ("means", "related", "natural", "synonyms", "antonyms") for name in calls)
    return seen


def _of_fame(lexicon: Lexicon, leaders: list[Solution]) -> dict[str, float]:
    """How well known a reading's best solutions are. Within a reading, the engine has already weighed fame."""
    _, ids = lexicon.find(Strings.of([fold(term) for each in leaders for term in each.terms]))
    fame = dict(zip(lexicon.texts(ids), lexicon.column("fame", ids).tolist(), strict=True)) if len(ids) else {}
    known = [[fame.get(term, 0.0) for term in each.terms] or [0.0] for each in leaders]
    shares = [math.exp(each.score - leaders[0].score) for each in leaders]
    total, rarest = np.average([(sum(own), min(own)) for own in known], axis=0, weights=shares)
    return {"fame": float(total), "rarest": float(rarest)}


def _slack(solutions: list[Solution]) -> list[float]:
    """A setter's answer is tight: none of its terms could as well be another."""
    rests = [list(combinations(each.terms, len(each.terms) - 1)) if len(each.terms) > 1 else [] for each in solutions]
    counts = Counter(rest for own in rests for rest in own)
    return [math.log(max((counts[rest] for rest in own), default=1)) for own in rests]


def _of_terms(solution: Solution, puzzle: Puzzle, given: frozenset[str]) -> dict[str, float]:
    spellings = [fold(term) for term in solution.terms] or [""]
    words = [folded_words(term) for term in solution.terms]
    sizes = [len(spelling) for spelling in spellings]
    had = {*sizes, sum(sizes), sum(sizes[:2]), sum(sizes[-2:]), *(len(word) for term in words for word in term)}
    stems = [stem for term in words for stem in {word[:5] for word in term if len(word) > 3}]
    return {
        "same": any(a.removesuffix("s") == b.removesuffix("s") for a, b in combinations(spellings, 2)),
        "shortest": min(*sizes, _ENOUGH_LETTERS),
        "longest": min(max(sizes), _ENOUGH_LETTERS),
        "lone": len(spellings) == 1,
        "echo": any(spelling in puzzle.words and spelling not in given for spelling in spellings),
        "kindred": len(set(stems)) < len(stems),
        "lengths": len(puzzle.lengths - had) / max(1, len(puzzle.lengths)),
    }
