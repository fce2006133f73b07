"""The weighted members of an `Interpretation`."""

import numpy as np

from wordlathe.lexicon.base import BaseLexicon
from wordlathe.lexicon.categories.catalogue import Catalogue
from wordlathe.lexicon.categories.reading import Interpretation
from wordlathe.lexicon.categories.traits import US, dimension
from wordlathe.lexicon.categories.wording import singular, words_of
from wordlathe.lexicon.stack import Members
from wordlathe.lexicon.strings import Array

# In tiers of fame, chosen by reading the resulting lists.
WRONG_TRAIT, UNKNOWN_TRAIT = -5.0, -3.0
PLURAL_UNASKED, SINGULAR_UNASKED = -2.0, -0.5
KINDS_UNASKED, NAMES_UNASKED = -1.0, -3.0
# The share of a clue's score that counts: for words that only colour a category, and for words that are all there is.
_HINT_SHARE, _CLUE_SHARE = 0.4, 0.8
# A few very close fits must not push all the fair ones down.
_HINT_RANGE = (-10, -2)
Found = tuple[Array, Array, Array]


def members_of(lexicon: BaseLexicon, catalogue: Catalogue, reading: Interpretation, hints: bool = True) -> Members:
    """Without `hints`, the words that were not understood are ignored, and no vector is read."""
    if reading.source in ("basic", "anything"):
        members = lexicon.category(reading.name if reading.source == "basic" else "noun")
    else:
        rows, weights = _with_traits(catalogue, reading, *_found(catalogue, reading))
        members = _with_plurals(lexicon, catalogue, reading, Members.best_of(rows, weights))
    if not (hints and reading.leftover and len(members)):
        return members
    vague = reading.source in ("basic", "anything") or reading.name == "person"
    clue = " ".join(reading.phrase.words if vague else reading.leftover)
    fit = np.clip(lexicon.clue_odds(clue, members.ids), *_HINT_RANGE)
    weights = members.weights + (_CLUE_SHARE if vague else _HINT_SHARE) * (fit - fit.max())
    return Members(members.ids, (weights - weights.max()).astype(np.float32))


def _found(catalogue: Catalogue, reading: Interpretation) -> Found:
    """(rows, weights, records), before any modifier."""
    hierarchy = catalogue.hierarchy
    if reading.source == "parts":
        return hierarchy.members(*hierarchy.parts(*hierarchy.senses(reading.name, for_parts=True)))
    if reading.source == "kinds":
        wants = "names" if reading.traits else "kinds" if reading.name == "person" else reading.wants
        return _in_wordnet(catalogue, reading.name, wants, or_else_all=True)
    listed, header = catalogue.listed(reading.number), catalogue.headers[reading.number]
    people = header["people"]
    if not header["named"] or reading.wants == "names" or reading.traits:
        return listed
    if reading.wants == "both" and (not people or header["closed"]):
        return listed
    noun = _noun_of(reading)
    number = catalogue.list_of_kinds(words_of(noun))
    kinds = _in_wordnet(catalogue, noun, "kinds", or_else_all=False) if number is None else catalogue.listed(number)
    if reading.wants == "both":
        return _mixed(listed, kinds, KINDS_UNASKED)
    if not len(kinds[0]):
        return listed
    # A kind of car may be a Ford, but no kind of musician is Mozart.
    return kinds if people else _mixed(kinds, listed, 0 if header["group"] == "brands" else NAMES_UNASKED)


def _noun_of(reading: Interpretation) -> str:
    """The noun that the description used for a list, with all its modifiers: "tennis player", and not "player"."""
    words = [word for word in reading.phrase.modifiers if word not in reading.leftover]
    return " ".join([*words, singular(reading.phrase.words[reading.phrase.head])])


def _in_wordnet(catalogue: Catalogue, noun: str, wants: str, or_else_all: bool) -> Found:
    hierarchy = catalogue.hierarchy
    synsets, weights = hierarchy.below(*hierarchy.senses(noun))
    chosen = hierarchy.instance[synsets] == (wants == "names")
    if wants != "both" and (chosen.any() or not or_else_all):
        synsets, weights = synsets[chosen], weights[chosen]
    return hierarchy.members(synsets, weights)


def _mixed(first: Found, second: Found, cost: float) -> Found:
    return np.append(first[0], second[0]), np.append(first[1], second[1] + cost), np.append(first[2], second[2])


def _with_traits(
    catalogue: Catalogue, reading: Interpretation, rows: Array, weights: Array, records: Array
) -> tuple[Array, Array]:
    for traits in reading.traits:
        fits = catalogue.have(records, traits)
        # Whoever has a country and no state is known to be in no state.
        known = catalogue.have(records, tuple({dimension(trait).replace("state", "country") for trait in traits}))
        weights = weights + np.where(fits, 0, np.where(known, WRONG_TRAIT, UNKNOWN_TRAIT))
        # What one record denies is not let in by another that is silent.
        denied = known | np.isin(rows, rows[known & ~fits])
        kept = fits | (~denied | _is_arguable(catalogue, reading, traits)) & (records < catalogue.first_city)
        rows, weights, records = rows[kept], weights[kept], records[kept]
    return rows, weights


def _is_arguable(catalogue: Catalogue, reading: Interpretation, traits: tuple[str, ...]) -> bool:
    """A star "of the past" may be alive, and an "American" one born abroad, so those who disagree only rank lower."""
    people = reading.source != "list" or catalogue.headers[reading.number]["people"]
    return dimension(traits[0]) == "life" or (people and US in traits)


def _with_plurals(lexicon: BaseLexicon, catalogue: Catalogue, reading: Interpretation, members: Members) -> Members:
    """With the plurals of common nouns. Capitalised ones, such as nationalities, have plurals only if asked."""
    named = reading.source == "list" and catalogue.headers[reading.number]["named"]
    countable = members if reading.plural and not named else members[~lexicon.store["capital"][members.ids]]
    origin, plurals, weights = lexicon.links("plural", countable.ids)
    if not len(plurals):
        return members
    singulars = members.weights.copy()
    if reading.plural:
        singulars[np.searchsorted(members.ids, countable.ids[origin])] += SINGULAR_UNASKED
    weights = countable.weights[origin] + weights + (0 if reading.plural else PLURAL_UNASKED)
    return Members.best_of(np.append(members.ids, plurals), np.append(singulars, weights))
