"""The categories' part of the store.

A *record* is one reason for membership: a WordNet synset (by its number), a line of a list, or a GeoNames city.
A member's weight is a cost on top of its fame, so a tier costs only what fame has not charged already: an everyday
word that is an obscure fruit pays 2, and an obscure word that is the same fruit pays nothing.

Traits belong to records and not to entries, because the surname Ford stands for both a man and a woman.

| Name | Kind | Holds |
|---|---|---|
| `category_index` | JSON | the lists' headers, the wordings that name them, and the names of traits |
| `category_members` | ragged, by list | `rows` (ascending), `weights`, `records`; with those of the lists below it |
| `category_traits` | ragged, by trait | the records that have it; a bare dimension lists those that have any value |
| `category_nouns` | names | the number of each WordNet noun |
| `category_senses` | ragged, by noun | `synsets`, and the `weights` of those senses |
| `category_lemmas` | ragged, by synset | `rows`, `weights` |
| `category_kinds`, `_wider`, `_parts` | ragged, by synset | hyponyms with instances, hypernyms, meronyms |
| `category_instance`, `_person`, `_size` | by synset | whether it is a name or a person; the lemmas below it |
"""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from wordlathe.building.numbered import rows_of
from wordlathe.building.sources import Sources
from wordlathe.building.sources.knowledge import KnowledgeList, Listed, ancestors
from wordlathe.building.sources.places import City
from wordlathe.building.sources.wordnet import HYPERNYM, HYPONYM, Lemmas, WordNet
from wordlathe.folding import fold
from wordlathe.lexicon.categories.hierarchy import Hierarchy
from wordlathe.lexicon.categories.traits import US, Traits, dimension, key
from wordlathe.lexicon.categories.wording import FAME, NounPhrase, standard, words_of
from wordlathe.lexicon.ragged import json_array, list_arrays, name_arrays, ragged_arrays
from wordlathe.lexicon.segment import Segment
from wordlathe.lexicon.strings import Array

# In tiers of fame, chosen by reading the resulting lists.
SURNAME_ALONE, OTHER_FORM, NO_ARTICLE = -1.5, -0.5, -0.5
UNLISTED = -0.5
LOWEST_TIER = -2.0
SENSE_SHARE = 0.7
_PEOPLE = ("people", "entertainers", "characters")
_NAMED_GROUPS = (*_PEOPLE, "titles", "brands", "places")
_DIMENSIONS = {
    "gender": "gender", "life": "life", "nationality": "country", "country": "country", "continent": "country",
    "state": "state",
}  # fmt: skip
_SUFFIX = re.compile(r",? (Jr\.?|Sr\.?|[IVX]+)$")
_ARTICLE = re.compile(r"^(The|A|An|the|a|an) ")
_LIFE_SPAN = re.compile(r"\d-\d+\??( BC| AD)?\)|died")
_PROPER_WORDS = re.compile(r"[A-Z][a-z]+(?: [A-Z][a-z]+)?")
# (display form, fame as a member, further cost, record)
Member = tuple[str, float, float, int]


class Gathered:
    """What is known of the categories before the entries have rows. `lists` are without their entries."""

    def __init__(self, sources: Sources) -> None:
        self.arrays, self.lemmas = _wordnet_arrays(sources.wordnet), sources.wordnet.lemmas
        self.lists = {name: replace(found, entries=[]) for name, found in sources.knowledge.items()}
        self.roots = {name: _roots(found, sources.wordnet) for name, found in self.lists.items()}
        records = _Records(sources)
        self.own = {name: [_columns(_listed_members(found, records))] for name, found in sources.knowledge.items()}
        cities = defaultdict(list)
        for city in sources.places.cities:
            if fold(city.name) and (name := "U.S. city" if city.state else "world city") in self.own:
                cities[name].append((city.name, _city_fame(city), UNLISTED, records.of_city(city)))
        for name, members in cities.items():
            self.own[name].append(_columns(members))
        self.arrays |= list_arrays("category_traits", list(records.having.values()))
        self.dimensions = records.dimensions()
        self.index: dict[str, Any] = {
            "traits": {trait: number for number, trait in enumerate(records.having)},
            "trait names": records.traits.named,
            "records": records.count,
            "first line": records.first_line,
            "first city": records.first_city,
            **_wordings(list(self.lists.values())),
        }


def category_arrays(gathered: Gathered, rows: dict[str, int], lemmas: Array, segment: Segment) -> dict[str, Array]:
    """`lemmas` holds the row of each of WordNet's."""
    lists, fame = gathered.lists, segment.arrays["fame"]
    arrays = gathered.arrays | _lemma_arrays(gathered.lemmas, lemmas, len(gathered.arrays["category_size"]))
    tables = {
        name: np.vstack([_weighted(_placed(*part, rows), fame) for part in own]) for name, own in gathered.own.items()
    }
    held: dict[str, list[Array]] = defaultdict(list)
    for name, found in lists.items():
        unlisted = _weighted(_unlisted_members(found, gathered.roots[name], Hierarchy(arrays)), fame)
        for wider in ancestors(lists, name):
            held[wider] += [tables[name]] if lists[wider].closed else [tables[name], unlisted]
    members = [_ascending(np.concatenate(held[name])) for name in lists]
    table = np.concatenate(members)
    arrays |= ragged_arrays(
        "category_members",
        len(lists),
        np.repeat(np.arange(len(lists)), [len(part) for part in members]),
        rows=table[:, 0].astype(np.int32),
        weights=table[:, 1].astype(np.float32),
        records=table[:, 2].astype(np.int32),
    )
    headers = [_header(found, part, gathered) for found, part in zip(lists.values(), members, strict=True)]
    return arrays | {"category_index": json_array({"lists": headers, **gathered.index})}


def _columns(members: Iterable[Member]) -> tuple[str, Array]:
    """(the display forms, a line each; the other fields)."""
    found = list(members)
    return "\n".join(member[0] for member in found), np.array([member[1:] for member in found]).reshape(-1, 3)


def _placed(lines: str, fields: Array, rows: dict[str, int]) -> Array:
    found = rows_of(lines.split("\n") if lines else [], rows)
    return np.asarray(np.column_stack([found, fields])[found >= 0])


def _weighted(members: Array, fame: Array) -> Array:
    """Rows of (row, weight, record), from rows of `Member` that have a row for their display form."""
    rows, level, cost, records = members.T
    return np.column_stack([rows, np.minimum(0, level - fame[rows.astype(np.intp)]) + cost, records])


def _ascending(table: Array) -> Array:
    """Rows of (row, weight, record) by row, best first."""
    return table[np.lexsort((-table[:, 1], table[:, 0]))]


def _header(found: KnowledgeList, members: Array, gathered: Gathered) -> dict[str, Any]:
    records = members[:, 2].astype(np.intp)
    listed = np.unique(records[(records >= gathered.index["first line"]) & (records < gathered.index["first city"])])
    # A modifier can choose by a dimension that a fifth of the lines have.
    dimensions = sorted(name for name, having in gathered.dimensions.items() if 5 * having[listed].sum() > len(listed))
    return {
        "name": found.name,
        "group": found.group,
        "aliases": found.aliases,
        "parents": found.parents,
        "closed": found.closed,
        "size": len(np.unique(members[:, 0])),
        "dimensions": dimensions,
        "named": found.group in _NAMED_GROUPS,
        # Bands have no gender, and first names are no one in particular.
        "people": found.group in _PEOPLE and "gender" in dimensions and not found.name.endswith("name"),
    }


def _wordings(lists: list[KnowledgeList]) -> dict[str, Any]:
    """Lists by exact wording, and by head noun and modifiers. A list's own name beats another's alias."""
    exact: dict[str, int] = {}
    heads: dict[str, dict[str, int]] = defaultdict(dict)
    names = [(found.name, number) for number, found in enumerate(lists)]
    for name, number in names + [(alias, number) for number, found in enumerate(lists) for alias in found.aliases]:
        phrase = NounPhrase.of(words_of(name))
        exact.setdefault(key(name), number)
        # Without its filler, "big cat" would claim all cats, and "something to do" all things.
        if phrase.modifiers or FAME.issuperset(key(" ".join(phrase.before + phrase.after)).split()):
            heads[phrase.noun].setdefault(" ".join(sorted(map(standard, phrase.modifiers))), number)
    return {"exact": exact, "heads": heads}


def _listed_members(found: KnowledgeList, records: "_Records") -> Iterator[Member]:
    for entry in found.entries:
        record = records.of_line(found, entry)
        for text, cost in forms_of(found, entry):
            yield text, 1 - entry.tier, cost, record


def forms_of(found: KnowledgeList, entry: Listed) -> Iterator[tuple[str, float]]:
    """Each way to write an entry, and what it costs."""
    for text, cost in [(entry.text, 0.0), *((other, OTHER_FORM) for other in entry.facts.get("also", ()))]:
        yield text, cost
        if article := _ARTICLE.match(text):
            yield text[article.end() :], cost + NO_ARTICLE
    if found.group in _PEOPLE and "gender" in entry.facts and not _ARTICLE.match(entry.text):
        name = _SUFFIX.sub("", entry.text)
        yield name, OTHER_FORM
        # "Catherine the Great" and "Joan of Arc" have no surname.
        last = [] if " the " in name or " of " in name else [name.rpartition(" ")[2]]
        for surname in entry.facts.get("surname", last):
            yield surname, SURNAME_ALONE


def _city_fame(city: City) -> float:
    """A tier for each tenfold fall in population. Cities abroad are a tier less familiar to an American."""
    return min(LOWEST_TIER, math.log10(max(city.population, 1000)) - 8) - (not city.state)


def _roots(found: KnowledgeList, wordnet: WordNet) -> list[int]:
    """The synsets that a list draws on. A list of names that gives no sense has that of its own noun."""
    senses = found.wordnet or ([(found.name, 1)] if found.group in ("people", "entertainers", "places") else [])
    return [root for noun, n in senses for root in wordnet.senses.get((noun.lower(), "n"), ())[n - 1 : n]]


def _unlisted_members(found: KnowledgeList, roots: list[int], hierarchy: Hierarchy) -> Array:
    """What WordNet adds to a list. A list of names takes only names."""
    if found.closed or not roots:
        return np.zeros((0, 4))
    synsets, weights = hierarchy.below(np.array(roots), np.zeros(len(roots)))
    if found.group in _NAMED_GROUPS:
        chosen = hierarchy.instance[synsets] & (hierarchy.person[synsets] | (found.group not in _PEOPLE))
    else:  # Marshal Ney is no occupation, though Sirius is a thing in the sky.
        chosen = ~(hierarchy.instance[synsets] & hierarchy.person[synsets])
    rows, weights, records = hierarchy.members(synsets[chosen], weights[chosen])
    return np.column_stack([rows, np.full(len(rows), LOWEST_TIER), UNLISTED + weights, records])


class _Records:
    """Numbers the records, and notes the traits of each."""

    def __init__(self, sources: Sources) -> None:
        self.traits = _known_places(sources)
        self.having: dict[str, list[int]] = defaultdict(list)
        self.count = self.first_line = len(sources.wordnet.synsets)
        self.first_city = self.count + sum(len(found.entries) for found in sources.knowledge.values())
        self._implied: dict[tuple[tuple[str, str], ...], list[str]] = {}
        # A fact given in one list holds in the others of its group.
        self._facts: dict[tuple[str, str], dict[str, list[str]]] = {}
        for found in sources.knowledge.values():
            for entry in found.entries:
                self._facts[found.group, entry.text] = entry.facts | self._facts.get((found.group, entry.text), {})
        for number, synset in enumerate(sources.wordnet.synsets):
            if synset.is_instance:
                self._note(number, self._facts_in_gloss(synset.definition))

    def of_line(self, found: KnowledgeList, entry: Listed) -> int:
        facts = self._facts[found.group, entry.text] | entry.facts if found.group != "places" else dict(entry.facts)
        if own := {"U.S. state": "state", "country": "country"}.get(found.name):
            facts[own] = [entry.text]
        elif found.name.startswith("U.S. "):
            facts.setdefault("country", ["U.S."])
        return self._add(
            [(_DIMENSIONS[k], value) for k, values in facts.items() if k in _DIMENSIONS for value in values]
        )

    def of_city(self, city: City) -> int:
        return self._add([("state", city.state) if city.state else ("country", city.country)])

    def dimensions(self) -> dict[str, Array]:
        """For each dimension, which records have a value in it."""
        return {name: np.isin(np.arange(self.count), self.having[name]) for name in set(_DIMENSIONS.values())}

    def _add(self, facts: list[tuple[str, str]]) -> int:
        self._note(self.count, facts)
        self.count += 1
        return self.count - 1

    def _note(self, record: int, facts: list[tuple[str, str]]) -> None:
        if (asked := tuple(facts)) not in self._implied:
            self._implied[asked] = self._traits_of(facts)
        for trait in self._implied[asked]:
            self.having[trait].append(record)

    def _traits_of(self, facts: list[tuple[str, str]]) -> list[str]:
        traits: set[str] = set()
        for kind, value in facts:
            traits |= {f"{kind}:{value}"} if kind in ("gender", "life") else self.traits.of(kind, value)
        dimensions = set(map(dimension, traits))
        if "country" in dimensions and US not in traits and traits != {"country:north america"}:
            traits.add("country:foreign")
        return sorted(traits | dimensions)

    def _facts_in_gloss(self, gloss: str) -> list[tuple[str, str]]:
        """WordNet's glosses of names read "French painter (1840-1926)" and "a river in Ohio"."""
        facts = [("life", "past")] if _LIFE_SPAN.search(gloss) else []
        for name in _PROPER_WORDS.findall(gloss):
            if found := [t for t in self.traits.named.get(key(name), ()) if dimension(t) in ("country", "state")]:
                return [*facts, (dimension(found[-1]), name)]
        return facts


def _known_places(sources: Sources) -> Traits:
    traits = Traits()
    for name in sources.places.continents:
        traits.add_place("country", name)
    for country in sources.places.countries:
        traits.add_place("country", country.name, within=[country.continent])
    for entry in sources.knowledge["country"].entries if "country" in sources.knowledge else ():
        other_names = entry.facts.get("demonym", []) + entry.facts.get("also", [])
        traits.add_place("country", entry.text, other_names, entry.facts.get("continent", ()))
    for name in sources.places.states.values():
        traits.add_place("state", name, within=["U.S."])
    return traits


def _wordnet_arrays(wordnet: WordNet) -> dict[str, Array]:
    synsets = wordnet.synsets
    nouns = {noun: senses for (noun, pos), senses in wordnet.senses.items() if pos == "n"}
    count = sum(synset.pos == "n" for synset in synsets)
    arrays = {
        "category_instance": np.isin(np.arange(count), wordnet.pointers.of("@i").source),
        "category_person": np.array([synset.lexname == "noun.person" for synset in synsets[:count]]),
    }
    # WordNet files people under the primates too, and "animal" must not offer them.
    arrays["category_person"][list(wordnet.descendants(nouns["hominid"][0]))] = True
    arrays["category_person"][nouns["person"][0]] = True
    for name, symbols in (("wider", HYPERNYM), ("kinds", HYPONYM), ("parts", ("%p",))):
        found = wordnet.pointers.of(*symbols)
        of_nouns = found.source < count
        arrays |= ragged_arrays(f"category_{name}", count, found.source[of_nouns], items=found.target[of_nouns])
    arrays["category_size"] = _sizes(Hierarchy(arrays), np.array([len(synset.lemmas) for synset in synsets[:count]]))

    numbers: dict[str, int] = {}
    for number, noun in enumerate(nouns):
        numbers.setdefault(noun if noun.isalpha() else " ".join(words_of(noun)), number)
    lemmas = wordnet.lemmas
    tagged = {(lemmas.text[at].lower(), int(lemmas.synset[at])): lemmas.uses[at] for at in np.flatnonzero(lemmas.uses)}
    uses = [
        (n, sense, _used(tagged.get((noun, sense), 0), rank))
        for n, noun in enumerate(nouns)
        for rank, sense in enumerate(nouns[noun])
    ]
    owners, senses, used = np.array(uses).T
    arrays |= ragged_arrays(
        "category_senses", len(nouns), owners, synsets=senses.astype(np.int32), weights=np.log(used).astype(np.float32)
    )
    return arrays | name_arrays("category_nouns", numbers)


def _lemma_arrays(lemmas: Lemmas, members: Array, nouns: int) -> dict[str, Array]:
    """`members` holds the row of each lemma, and the first so many synsets are nouns."""
    used, most = _used(lemmas.uses, lemmas.rank), np.zeros(members.max() + 2)
    np.maximum.at(most, members, used)
    kept = (members >= 0) & (lemmas.synset < nouns)
    weights = (SENSE_SHARE * np.log(used / most[members])).astype(np.float32)
    return ragged_arrays("category_lemmas", nouns, lemmas.synset[kept], rows=members[kept], weights=weights[kept])


def _used(tagged: Any, rank: Any) -> Any:
    """How often a lemma was tagged in one sense, plus a share of one use that falls with the sense's rank."""
    return tagged + 1 / (1 + rank)


def _sizes(hierarchy: Hierarchy, lemmas: Array) -> Array:
    """How many lemmas lie below each synset. One with two paths up counts twice, which an estimate can bear."""
    sizes = np.zeros(len(lemmas))
    reached = np.arange(len(lemmas))
    # WordNet's deepest path has 20 steps; the bound guards against a cycle.
    for _ in range(20):
        origin, reached = hierarchy.follow("wider", reached)
        lemmas = lemmas[origin]
        sizes += np.bincount(reached, lemmas, len(sizes))
    return sizes.astype(np.int32)
