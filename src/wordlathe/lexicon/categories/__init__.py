"""One category system over the lists, WordNet and GeoNames. docs/meanings.md says how a description is read."""

from collections.abc import Iterator

import numpy as np

from wordlathe.errors import InputError
from wordlathe.folding import printable
from wordlathe.lexicon.base import BaseLexicon, CategoryInfo, Resolution
from wordlathe.lexicon.basic import BASIC, union
from wordlathe.lexicon.categories.catalogue import Catalogue, catalogue_of
from wordlathe.lexicon.categories.members import members_of
from wordlathe.lexicon.categories.reading import Interpretation, read
from wordlathe.lexicon.categories.wording import content, exact_key, words_of
from wordlathe.lexicon.stack import Members
from wordlathe.lexicon.strings import Array

__all__ = ["CategoryInfo", "Resolution", "describe", "lists_holding", "of_entry", "resolve", "search"]

# Judgements, not measurements: a list holds what people mean, and WordNet often holds less or something else.
_CONFIDENCE = {"list": 1.0, "basic": 1.0, "kinds": 0.8, "parts": 0.6, "anything": 0.3}
EACH_LEFTOVER = 0.7
# Categories so wide that belonging to one says nothing of what an entry means.
VAGUE = (*BASIC, "thing", "person")
_SMALL_CATEGORY = 20


def resolve(lexicon: BaseLexicon, description: str, hints: bool = True) -> Members:
    """The weighted members. With `hints`, words that name no category or trait weight the members by meaning."""
    catalogue = catalogue_of(lexicon.store)
    if readings := read(catalogue, description):
        return union([members_of(lexicon, catalogue, reading, hints) for reading in readings])
    near = [info.name for info in search(lexicon, description)[:4]] if content(words_of(description)) else []
    advice = f"Did you mean {', '.join(near)}?" if near else "`wordlathe categories WORD` finds categories."
    raise InputError(f"There is no category called {printable(description[:80])!r}. {advice}")


def describe(lexicon: BaseLexicon, description: str, own: bool = True) -> Resolution | None:
    """How `Lexicon.category` would read a description, without finding its members. None if it would refuse.

    Without `own`, the user's lists are left out, as they are from `resolve`.
    """
    if own and lexicon.own:
        return lexicon.own.describe(lexicon, description, describe(lexicon, description, own=False))
    catalogue = catalogue_of(lexicon.store)
    if not (readings := read(catalogue, description)):
        return None
    sizes = [_size(catalogue, reading) for reading in readings]
    return Resolution(
        name=" or ".join(dict.fromkeys(f"part of {r.name}" if r.source == "parts" else r.name for r in readings)),
        confidence=min(map(_confidence, readings, sizes)),
        leftover=tuple(dict.fromkeys(word for reading in readings for word in reading.leftover)),
        people=all(_is_people(catalogue, reading) for reading in readings),
        plural=any(reading.plural for reading in readings),
        size=sum(sizes),
    )


def search(lexicon: BaseLexicon, words: str) -> list[CategoryInfo]:
    """The categories that the words name, then those whose names hold them, or else those spelt much like them."""
    catalogue = catalogue_of(lexicon.store)
    known = lexicon.own.catalogue() if lexicon.own else []
    known += [CategoryInfo(name, "basic", len(lexicon.store[f"basic_{name}_ids"])) for name in BASIC]
    known += sorted(
        map(catalogue.info, range(len(catalogue.headers))), key=lambda info: (info.group, info.name.lower())
    )
    wanted = exact_key(content(words_of(words[:200])) or words_of(words[:200])).split()
    if not wanted:
        return [] if words.strip() else known
    found = lexicon.own.named(lexicon, words) if lexicon.own else []
    found += [
        catalogue.info(reading.number) if reading.source == "list" else _wordnet_info(catalogue, reading)
        for reading in read(catalogue, words)
        if reading.source in ("list", "kinds", "parts")
    ]
    keys = {info: [exact_key(words_of(name)) for name in (info.name, *info.aliases)] for info in known}
    for names in (slice(1), slice(1, None)):
        found += [info for info in known if any(_holds(name, wanted) for name in keys[info][names])]
    if not found:
        from difflib import get_close_matches

        by_key = {name: info for info in reversed(known) for name in keys[info]}
        for text in dict.fromkeys((" ".join(wanted), wanted[-1])):
            found += [by_key[name] for name in get_close_matches(text, by_key, 5, 0.7)]
    return list(dict.fromkeys(found))


def of_entry(lexicon: BaseLexicon, entry: int) -> list[str]:
    """The names of the lists that hold an entry, smallest first. Those that have it from WordNet come last."""
    catalogue = catalogue_of(lexicon.store)
    at = np.flatnonzero(catalogue.members["rows"] == lexicon.builtin(np.array([entry]))[0])
    lists = np.searchsorted(catalogue.members.first, at, side="right") - 1
    unsure = catalogue.members["records"][at] < catalogue.first_line
    order = np.lexsort(([catalogue.headers[number]["size"] for number in lists], unsure))
    own = lexicon.own.holding(lexicon.letters(np.array([entry]))) if lexicon.own else []
    return list(dict.fromkeys([*own, *(catalogue.headers[number]["name"] for number in lists[order])]))


def lists_holding(lexicon: BaseLexicon, entries: Array) -> Iterator[tuple[str, int, Array]]:
    """(name, size, which of the entries it holds) for each built-in list that holds more than one of them."""
    catalogue, rows = catalogue_of(lexicon.store), lexicon.builtin(entries)
    at = np.flatnonzero(np.isin(catalogue.members["rows"], rows))
    lists = np.searchsorted(catalogue.members.first, at, side="right") - 1
    for number in np.flatnonzero(np.bincount(lists) > 1).tolist():
        header = catalogue.headers[number]
        yield header["name"], header["size"], np.isin(rows, catalogue.members["rows"][at[lists == number]])


def _holds(name: str, wanted: list[str]) -> bool:
    return all(f" {word}" in f" {name}" for word in wanted)


def _wordnet_info(catalogue: Catalogue, reading: Interpretation) -> CategoryInfo:
    name = f"part of {reading.name}" if reading.source == "parts" else reading.name
    return CategoryInfo(name, "WordNet", _size(catalogue, reading))


def _size(catalogue: Catalogue, reading: Interpretation) -> int:
    hierarchy = catalogue.hierarchy
    match reading.source:
        case "list":
            return int(catalogue.headers[reading.number]["size"])
        case "kinds":
            return int(catalogue.store["category_size"][hierarchy.senses(reading.name)[0]].sum())
        case "parts":
            return len(hierarchy.parts(*hierarchy.senses(reading.name, for_parts=True))[0])
    return len(catalogue.store[f"basic_{reading.name if reading.source == 'basic' else 'noun'}_ids"])


def _confidence(reading: Interpretation, size: int) -> float:
    thin = reading.source != "list" and size < _SMALL_CATEGORY
    return _CONFIDENCE[reading.source] * EACH_LEFTOVER ** (len(reading.leftover) + 2 * thin)


def _is_people(catalogue: Catalogue, reading: Interpretation) -> bool:
    """Whether the members are chiefly names of people or characters."""
    if reading.source == "list":
        return catalogue.headers[reading.number]["people"] and reading.wants != "kinds"
    if reading.source != "kinds" or not (reading.wants == "names" or reading.traits):
        return False
    return bool(catalogue.hierarchy.person[catalogue.hierarchy.senses(reading.name)[0][0]])
