"""Looser readings, for when a step was not understood or the exact readings find nothing convincing."""

import heapq
from collections.abc import Iterator

from wordlathe.errors import InputError
from wordlathe.language.checks import check
from wordlathe.language.printer import print_query
from wordlathe.language.tree import Query
from wordlathe.lexicon.lexicon import Lexicon
from wordlathe.reader.loosening.between import GUESSED, between
from wordlathe.reader.loosening.relax import CHEAPEST, RULES
from wordlathe.reader.reading import Reading, Understanding

__all__ = ["BEST_WEIGHT", "loosen"]

# No loosened reading weighs more than this.
BEST_WEIGHT = max(CHEAPEST, GUESSED)
_MOST_RELAXED = 3
# More than can be run in a few seconds.
_MOST_GUESSES = 150


def loosen(understanding: Understanding, lexicon: Lexicon) -> list[Reading]:
    """The best readings relaxed in one way each, and the usual steps between the things, likeliest first."""
    if not understanding.understood:
        return []
    readings = [looser for reading in understanding.readings[:_MOST_RELAXED] for looser in relaxed(reading, lexicon)]
    guesses = heapq.nlargest(_MOST_GUESSES, between(understanding), key=lambda guess: guess[0])
    readings += filter(None, (guess.reading(weight, understanding.ignored) for weight, guess in guesses))
    return sorted(readings, key=lambda reading: -reading.weight)


def relaxed(reading: Reading, lexicon: Lexicon) -> Iterator[Reading]:
    """The reading under each rule, where the result is still a sound query."""
    try:
        statements = reading.tree().statements
    except InputError:
        return
    for rule in RULES:
        for cost, note, changed in rule(statements, lexicon):
            try:
                check(Query(changed))
            except InputError:
                continue
            if changed != statements:
                loosened = (*reading.loosened, note)
                yield Reading(
                    print_query(Query(changed)), reading.weight + cost, reading.summary, reading.ignored, loosened
                )
