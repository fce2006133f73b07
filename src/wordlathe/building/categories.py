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
from collections.abc import Iterator
from typing import Any

import numpy as np

from wordlathe.building.sources import Sources
from wordlathe.building.sources.knowledge import KnowledgeList, Listed, ancestors
from wordlathe.building.sources.places import City
from wordlathe.building.sources.wordnet import HYPERNYM, HYPONYM, WordNet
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
# (row, fame as a member, further cost, record)
Member = tuple[int, float, float, int]


def category_arrays(sources: Sources, rows: dict[str, int], segment: Segment) -> dict[str, Array]:
    lists, fame = sources.knowledge, segment.arrays["fame"]
    arrays = _wordnet_arrays(sources.wordnet, rows)
    records = _Records(sources)
    own = {name: list(_listed_members(found, rows, records)) for name, found in lists.items()}
    for city in sources.places.cities:
        if city.name in rows and (name := "U.S. city" if city.state else "world city") in own:
            own[name].append((rows[city.name], _city_fame(city), UNLISTED, records.of_city(city)))
    tables = {name: _weighted(np.array(members, float).reshape(-1, 4), fame) for name, members in own.items()}
    held: dict[str, list[Array]] = defaultdict(list)
    for name, found in lists.items():
        unlisted = _weighted(_unlisted_members(found, sources.wordnet, Hierarchy(arrays)), fame)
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
    index = {
        "lists": [_header(found, part, records) for found, part in zip(lists.values(), members, strict=True)],
        "traits": {trait: number for number, trait in enumerate(records.having)},
        "trait names": records.traits.named,
        "records": records.count,
        "first line": records.first_line,
        "first city": records.first_city,
        **_wordings(list(lists.values())),
    }
    return (
        arrays | list_arrays("category_traits", list(records.having.values())) | {"category_index": json_array(index)}
    )


def _weighted(members: Array, fame: Array) -> Array:
    """Rows of (row, weight, record), from rows of `Member`."""
    rows, level, cost, records = members.T
    return np.column_stack([rows, np.minimum(0, level - fame[rows.astype(np.intp)]) + cost, records])


def _ascending(table: Array) -> Array:
    """Rows of (row, weight, record) by row, best first."""
    return table[np.lexsort((-table[:, 1], table[:, 0]))]


def _header(found: KnowledgeList, members: Array, records: "_Records") -> dict[str, Any]:
    listed = members[(members[:, 2] >= records.first_line) & (members[:, 2] < records.first_city), 2]
    dimensions = records.dimensions_of(np.unique(listed).astype(np.intp))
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


def _listed_members(found: KnowledgeList, rows: dict[str, int], records: "_Records") -> Iterator[Member]:
    for entry in found.entries:
        record = records.of_line(found, entry)
        for text, cost in forms_of(found, entry):
            if text in rows:
                yield rows[text], 1 - entry.tier, cost, record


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


def _unlisted_members(found: KnowledgeList, wordnet: WordNet, hierarchy: Hierarchy) -> Array:
    """What WordNet adds to a list. A list of names takes only names, and those of its own noun if it names no sense."""
    named = found.group in _NAMED_GROUPS
    senses = found.wordnet or ([(found.name, 1)] if found.group in ("people", "entertainers", "places") else [])
    roots = [root for noun, n in senses for root in wordnet.senses.get((noun.lower(), "n"), [])[n - 1 : n]]
    if found.closed or not roots:
        return np.zeros((0, 4))
    synsets, weights = hierarchy.below(np.array(roots), np.zeros(len(roots)))
    if named:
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
        self._implied: dict[tuple[str, str], set[str]] = {}
        self._masks: dict[str, Array] = {}
        # A fact given in one list holds in the others of its group.
        self._facts: dict[tuple[str, str], dict[str, list[str]]] = {}
        for found in sources.knowledge.values():
            for entry in found.entries:
                self._facts[found.group, entry.text] = entry.facts | self._facts.get((found.group, entry.text), {})
        for number, synset in enumerate(sources.wordnet.synsets):
            if synset.targets("@i"):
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

    def dimensions_of(self, records: Array) -> list[str]:
        """The dimensions that enough of these records have for a modifier to choose by: a fifth of them."""
        for name in set(_DIMENSIONS.values()) - set(self._masks):
            self._masks[name] = np.bincount(np.array(self.having[name], int), minlength=self.count) > 0
        return sorted(name for name, mask in self._masks.items() if 5 * mask[records].sum() > len(records))

    def _add(self, facts: list[tuple[str, str]]) -> int:
        self._note(self.count, facts)
        self.count += 1
        return self.count - 1

    def _note(self, record: int, facts: list[tuple[str, str]]) -> None:
        traits: set[str] = set()
        for fact in facts:
            if fact not in self._implied:
                self._implied[fact] = (
                    {f"{fact[0]}:{fact[1]}"} if fact[0] in ("gender", "life") else self.traits.of(*fact)
                )
            traits |= self._implied[fact]
        dimensions = set(map(dimension, traits))
        if "country" in dimensions and US not in traits and traits != {"country:north america"}:
            traits.add("country:foreign")
        for trait in sorted(traits | dimensions):
            self.having[trait].append(record)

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


def _wordnet_arrays(wordnet: WordNet, rows: dict[str, int]) -> dict[str, Array]:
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

    # A sense's use is how often it was tagged, plus a share of one use that falls with its rank.
    lemmas, members = wordnet.lemmas, wordnet.lemmas.rows(rows)
    used, most = lemmas.uses + 1 / (1 + lemmas.rank), np.zeros(len(rows) + 1)
    np.maximum.at(most, members, used)
    kept = (members >= 0) & (lemmas.synset < count)
    weights = (SENSE_SHARE * np.log(used / most[members])).astype(np.float32)
    arrays |= ragged_arrays("category_lemmas", count, lemmas.synset[kept], rows=members[kept], weights=weights[kept])

    numbers: dict[str, int] = {}
    for number, noun in enumerate(nouns):
        numbers.setdefault(" ".join(words_of(noun)), number)
    uses = [
        (n, sense, _uses(wordnet, noun, sense, rank))
        for n, noun in enumerate(nouns)
        for rank, sense in enumerate(nouns[noun])
    ]
    owners, senses, used = np.array(uses).T
    arrays |= ragged_arrays(
        "category_senses", len(nouns), owners, synsets=senses.astype(np.int32), weights=np.log(used).astype(np.float32)
    )
    return arrays | name_arrays("category_nouns", numbers)


def _uses(wordnet: WordNet, lemma: str, number: int, rank: int) -> float:
    """How often a lemma was tagged in one sense, plus a share of one use that falls with the sense's rank."""
    synset = wordnet.synsets[number]
    tagged = max((count for text, count in zip(synset.lemmas, synset.counts, strict=True) if text.lower() == lemma))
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
