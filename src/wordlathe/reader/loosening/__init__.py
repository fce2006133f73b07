"""Looser readings, for when a step was not understood or the exact readings find nothing convincing."""

import heapq
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from wordlathe.errors import InputError
from wordlathe.folding import fold
from wordlathe.language.checks import check
from wordlathe.language.printer import print_query
from wordlathe.language.tree import Query
from wordlathe.lexicon import categories
from wordlathe.lexicon.lexicon import Lexicon
from wordlathe.reader.cleaning import sentences_of
from wordlathe.reader.loosening.between import GUESSED, between, is_open
from wordlathe.reader.loosening.relax import CHEAPEST, RULES
from wordlathe.reader.loosening.spotting import spotted_things
from wordlathe.reader.loosening.usual import names_a_step
from wordlathe.reader.reading import Reading, Thing, Understanding
from wordlathe.reader.selecting import is_searchable
from wordlathe.reader.standard import standardized

__all__ = ["BEST_WEIGHT", "loosen", "with_stand_ins_owned"]

# No loosened reading weighs more than this.
BEST_WEIGHT = max(CHEAPEST, GUESSED)
_MOST_RELAXED = 3
# More than can be run in a few seconds.
_MOST_GUESSES = 150
# By judgement: things that were only spotted, when they add to the reader's and when they do not.
_SPOTTED, _SPOTTED_AGAIN = -0.7, -2.5
_ONLY_SPOTTED = "used only the kinds of thing that the text names, and not what it says of them"
_MOST_SENTENCES, _LONGEST = 20, 400


def loosen(understanding: Understanding, lexicon: Lexicon) -> list[Reading]:
    """The best readings relaxed in one way each, and the usual steps between the things, likeliest first."""
    sentences = sentences_of(understanding.text)[:_MOST_SENTENCES]
    if not (understanding.understood or _may_be_wordplay(sentences)):
        return []
    readings = [looser for reading in understanding.readings[:_MOST_RELAXED] for looser in relaxed(reading, lexicon)]
    spotted = spotted_things(sentences, lexicon)
    cost = _SPOTTED_AGAIN if _kinds(spotted, lexicon) <= _kinds(understanding.things, lexicon) else _SPOTTED
    unnoted: tuple[str, ...] = ()
    guesses = [(weight, guess, unnoted) for weight, guess in between(understanding.things, understanding)]
    guesses += [(weight + cost, guess, (_ONLY_SPOTTED,)) for weight, guess in between(spotted, understanding)]
    for weight, guess, notes in heapq.nlargest(_MOST_GUESSES, guesses, key=lambda each: each[0]):
        if reading := guess.reading(weight, understanding.ignored):
            readings.append(replace(reading, loosened=reading.loosened + notes))
    return sorted(readings, key=lambda reading: -reading.weight)


def with_stand_ins_owned(understanding: Understanding) -> Understanding:
    """With a note on each reading that takes a thing from all entries, though it has a category."""
    listed = {
        name: thing.description
        for thing in understanding.things
        if thing.domains and not is_open(thing.domains[0].text)
        for name in thing.variables
    }

    def owned(reading: Reading) -> Reading:
        declared = re.findall(r"^(\w+)[\w, ]*: (.+)", reading.query, re.MULTILINE)
        widened = (listed[name] for name, domain in declared if name in listed and is_open(domain))
        notes = tuple(f"let “{description}” be anything, ranked by meaning" for description in dict.fromkeys(widened))
        return replace(reading, loosened=reading.loosened or notes)

    return replace(understanding, readings=tuple(map(owned, understanding.readings)))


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


def _may_be_wordplay(sentences: list[str]) -> bool:
    """Whether a text that the reader could not follow speaks of some step, and asks for what a search can find."""
    return names_a_step(" ".join(sentences)) and is_searchable([standardized(each[:_LONGEST]) for each in sentences])


def _kinds(things: Sequence[Thing], lexicon: Lexicon) -> set[str]:
    """The category of each thing, for telling whether two lists of things are much the same."""
    kinds = set()
    for thing in things:
        named = re.match(r'"([^"]*)"|\w*', thing.domains[0].text if thing.domains else "")
        found = named and categories.describe(lexicon, named[1] or named[0])
        kinds.add(found.name if found else fold(thing.description))
    return kinds
