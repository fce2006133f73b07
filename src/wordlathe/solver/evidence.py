"""One scale for the solutions of different readings: the log odds that a solution is the puzzle's answer.

A reading that is right holds the answer. One that is wrong holds only chance matches, and holds more of them the
wider its categories, the freer its step and the shorter its words. Each sign below measures one side of that, and
`evidence.json` holds its weight, as `benchmarks/fit_evidence.py` fitted it.
"""

import json
import math
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cache
from itertools import combinations, groupby
from pathlib import Path

import numpy as np

from wordlathe.engine.results import Outcome, Solution
from wordlathe.folding import fold, folded_words
from wordlathe.language import tree
from wordlathe.language.checks import COMPOSED
from wordlathe.lexicon.lexicon import Lexicon
from wordlathe.reader.plain import RANKING, nodes
from wordlathe.reader.reading import Understanding, WeightedReading
from wordlathe.solver.aptness import aptness, categories_of, is_listed
from wordlathe.solver.usage import Usage

WEIGHTS_FILE = Path(__file__).with_name("evidence.json")
# Chance matches of more letters than this are so rare that a longer one says no more.
_ENOUGH_LETTERS = 10
# The share of their letters that two spellings of one name have in common.
_ALIKE = 0.8
_MOST_UNSURE, _MOST_TERMS = 4.0, 4
_APT = "familiarity and fit"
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
    "clued": _APT,  # how many of its terms only a clue describes
    "misfit": _APT,  # how badly they fit their clues
    "phrases": _APT,  # how many of them have several words
    "unrelated": _APT,  # how far apart the things are that should be linked in meaning
    "fame": _APT,  # how well known its terms are
    "excused": _APT,  # their rarity, as far as a clue or a link in meaning is sure of them
    "rivals": "rivals",  # minus the log of its share of the reading's solutions
    "place": "rivals",  # the log of its place among them
    "crowd": "rivals",  # the log of how many matches the reading has
    "slack": "rivals",  # the log of how many solutions differ from it in one term only
    "listed": "coincidence",  # how many variables range over a category, and not over all words
    "composed": "coincidence",
    "sounded": "coincidence",  # whether it compares sounds, which match more freely than letters
    "shortest": "coincidence",  # the fewest letters that any of its things lends to the steps
    "terms": "coincidence",  # how many it has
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
    reading: WeightedReading, query: tree.Query, outcome: Outcome, puzzle: Puzzle, lexicon: Lexicon
) -> list[dict[str, float]]:
    """For each solution of a reading, the signs that it is, or is not, the answer."""
    if not (solutions := outcome.solutions):
        return []
    mass = float(np.logaddexp.reduce([solution.score for solution in solutions]))
    usage, by_sound = Usage(query), "sound(" in reading.query
    shared = _of_query(query) | {
        "base": 1.0,
        "prior": reading.weight,
        "doubt": reading.doubt,
        "unsure": puzzle.unsure,
        "loosened": bool(reading.loosened),
        "ignored": bool(reading.ignored),
        "half": usage.is_half,
        "sounded": by_sound,
        "crowd": math.log(max(outcome.found, len(solutions))),
    }
    given = frozenset(folded_words(re.sub(r"\W", " ", reading.query)))
    # No setter chose among the rows of a plain list, so they keep the engine's order.
    judged = solutions[:1] if puzzle.is_list else solutions
    own = [
        fit
        | _of_terms(each, puzzle, given)
        | {"slack": slack, "variant": _has_variants(each.terms, by_sound)}
        | {"shortest": min(usage.fewest_letters(each.bindings), _ENOUGH_LETTERS)}
        for each, fit, slack in zip(judged, aptness(query, judged, lexicon), _slack(judged), strict=True)
    ]
    return [
        shared | own[at % len(own)] | {"fit": each.score, "rivals": mass - each.score, "place": math.log(place)}
        for at, (each, place) in enumerate(zip(solutions, _places(solutions), strict=True))
    ]


def is_ranked_by_meaning(query: tree.Query) -> bool:
    clues = (each.clue for each in query.statements if isinstance(each, tree.Declare))
    calls = (part.name for part in nodes(query.statements) if isinstance(part, tree.Call))
    return any(clues) or any(name in RANKING for name in calls)


def log_odds(seen: Mapping[str, float]) -> float:
    return sum(weights()[sign] * value for sign, value in seen.items())


def parts(seen: Mapping[str, float], own: Mapping[str, float]) -> dict[str, float]:
    """The log odds in labelled parts, with the engine's own parts in place of the fit if it gave any."""
    shown = {label: weights()["fit"] * value for label, value in own.items()}
    for sign, value in seen.items():
        if value and (sign != "fit" or not own):
            shown[SIGNS[sign]] = shown.get(SIGNS[sign], 0.0) + weights()[sign] * value
    return shown


def _has_variants(terms: tuple[str, ...], by_sound: bool) -> bool:
    spellings = [fold(term) for term in terms]
    if any(len(words := folded_words(term)) > 1 and "".join(words[::-1]) in spellings for term in terms):
        return True
    return by_sound and any(SequenceMatcher(None, a, b).ratio() > _ALIKE for a, b in combinations(spellings, 2))


def _of_query(query: tree.Query) -> dict[str, float]:
    seen = {"listed": 0.0, "composed": 0.0}
    for statement in query.statements:
        if isinstance(statement, tree.Declare):
            seen["composed"] += len(statement.names) * (COMPOSED in categories_of(statement))
            seen["listed"] += len(statement.names) * is_listed(statement)
    return seen


def _places(solutions: list[Solution]) -> Iterator[float]:
    """Counted from 1. Solutions that tie share the middle of their places, since their order says nothing."""
    before = 0
    for _, tied in groupby(each.score for each in solutions):
        count = len(list(tied))
        yield from [before + (count + 1) / 2] * count
        before += count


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
        "terms": min(len(spellings), _MOST_TERMS),
        "echo": any(spelling in puzzle.words and spelling not in given for spelling in spellings),
        "kindred": len(set(stems)) < len(stems),
        "lengths": len(puzzle.lengths - had) / max(1, len(puzzle.lengths)),
    }
