"""Entries and facts from the project's own lists and from GeoNames."""

import math
from itertools import product

from wordlathe.building.draft import HIDDEN, Draft
from wordlathe.building.fame import GAME_ONLY, OBSCURE, fame_of
from wordlathe.building.sources import Sources
from wordlathe.building.sources.knowledge import Listed, ancestors
from wordlathe.building.words import looks_abbreviated
from wordlathe.folding import plain

# These columns describe an entry; they lead to no other.
_NOT_LINKS = ("gender", "life", "surname", "also", "borders")
_ABBREVIATING = ("abbreviation", "symbol")
_FOREIGN_LISTS = {"foreign word"}
_ABBREVIATION_LISTS = {
    "texting abbreviation",
    "abbreviation",
    "airport code",
    "chemical symbol",
    "postal abbreviation",
    "Roman numeral",
}
# How far a list can raise a dictionary word as an answer to "any word": MU is a famous letter, yet a rare word.
_MOST_RAISED = 1.5
_FACT_VALUE = -2.0
_NAMESAKE = -1.5


def add_places(draft: Draft, sources: Sources) -> None:
    places = sources.places
    for name in (*places.continents, *places.states.values()):
        draft.add(name, 0.0)
    for country in places.countries:
        draft.add(country.name, _place_fame(sources, country.name, country.population, -1.5))
        for link, value in (("capital", country.capital), ("continent", country.continent)):
            if value:
                draft.add(value, -3.5)
                draft.links[link].append((country.name, value, -0.5))
    seen = set()
    for city in places.cities:
        draft.add(city.name, _place_fame(sources, city.name, city.population, 0.0 if city.state else -1.7))
        for link, value in (("state", city.state), ("country", city.country)):
            if value:
                draft.links[link].append((city.name, value, _NAMESAKE if (link, city.name) in seen else -0.2))
                seen.add((link, city.name))


def _place_fame(sources: Sources, name: str, population: int, abroad: float) -> float:
    """By eye: an American city of a million is at -0.5, and of 15,000 at -3.2. A name seldom written is rarer still."""
    by_size = min(-0.5, -0.5 + abroad + 1.5 * (math.log10(max(population, 1)) - 6))
    written = min(sources.zipf.get(word, 0) for word in plain(name).replace("-", " ").split() or [""])
    return max(OBSCURE, min(by_size, fame_of(written) + 0.5))


def add_listed(draft: Draft, sources: Sources) -> None:
    texts = (entry.text for found in sources.knowledge.values() for entry in found.entries)
    words = draft.entries.keys() & {text for text in texts if text.islower() and text.isalpha()}
    dictionary = {word: draft.entries[word].standing for word in words}
    for name, found in sources.knowledge.items():
        within = ancestors(sources.knowledge, name)
        foreign, abbreviated = _FOREIGN_LISTS.intersection(within), _ABBREVIATION_LISTS.intersection(within)
        for entry in found.entries:
            text, fame = entry.text, 1.0 - entry.tier
            if foreign:
                draft.add(text, fame, dictionary.get(text, GAME_ONLY))
                continue
            # A list of abbreviations may hold one that is spelled like a word: RADAR stays a word.
            is_word = text in dictionary and text not in draft.abbreviations
            if not is_word and (abbreviated or (text not in draft.entries and looks_abbreviated(text))):
                draft.abbreviations.add(text)
            draft.add(text, fame, min(fame, max(dictionary.get(text, 0.0) + _MOST_RAISED, -2.5)))
            draft.listed.add(text)
            for category in within:
                draft.links["kind"].append((text, category, 0.0 if category == name else -0.5))
    for found in sources.knowledge.values():
        for entry in found.entries:
            _add_facts(draft, entry)
        _add_borders(draft, found.entries)


def _add_facts(draft: Draft, entry: Listed) -> None:
    for column, values in entry.facts.items():
        if column in _NOT_LINKS:
            continue
        for place, value in enumerate(values):
            if value not in draft.entries:
                if column in _ABBREVIATING or looks_abbreviated(value):
                    draft.abbreviations.add(value)
                draft.add(value, _FACT_VALUE, HIDDEN if column in ("translation", "value") else None)
            draft.links[column].append((entry.text, value, -0.3 * (place > 0)))
            if column == "synonym":
                draft.links[column].append((value, entry.text, -0.3))


def _add_borders(draft: Draft, places: list[Listed]) -> None:
    """No neighbour comes before another, and a place has its neighbours under each of its names."""
    names = {place.text: (place.text, *place.facts.get("also", ())) for place in places if "borders" in place.facts}
    for place in places:
        for neighbour in place.facts.get("borders", ()):
            pairs = product(names[place.text], names.get(neighbour, ()))
            draft.links["borders"] += [(one, other, -0.3 * (other != neighbour)) for one, other in pairs]
