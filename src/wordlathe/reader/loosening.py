"""Looser readings, for when the exact ones find nothing convincing."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from wordlathe.errors import InputError
from wordlathe.language.checks import check
from wordlathe.language.printer import print_query
from wordlathe.language.tree import Query
from wordlathe.lexicon.lexicon import Lexicon
from wordlathe.reader.reading import WeightedReading
from wordlathe.reader.relaxing import CHEAPEST, RULES

__all__ = ["CHEAPEST", "loosen"]

_MOST_RELAXED = 4


def loosen(readings: Sequence[WeightedReading], lexicon: Lexicon) -> list[WeightedReading]:
    """The best readings, relaxed in one way each, likeliest first."""
    looser = [each for reading in readings[:_MOST_RELAXED] for each in relaxed(reading, lexicon)]
    return sorted(looser, key=lambda reading: -reading.weight)


def relaxed(reading: WeightedReading, lexicon: Lexicon) -> Iterator[WeightedReading]:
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
                query, loosened = print_query(Query(changed)), (*reading.loosened, note)
                yield replace(reading, query=query, weight=reading.weight + cost, loosened=loosened)
