"""Which of the user's lists a description asks for: by their names, or by the built-in category that they extend."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from wordlathe.lexicon.base import BaseLexicon
from wordlathe.lexicon.basic import BASIC
from wordlathe.lexicon.categories import describe
from wordlathe.lexicon.categories.catalogue import Catalogue, catalogue_of
from wordlathe.lexicon.categories.reading import MOST_WORDS, Interpretation, read
from wordlathe.lexicon.categories.wording import KINDS, PERSON, THING, NounPhrase, content, exact_key, words_of
from wordlathe.lists.files import slug
from wordlathe.lists.listfile import ListInfo

# The user's entries have no traits, so one of their singers may or may not be a "French singer": two tiers of fame.
_UNKNOWN_TRAIT = -2.0
# A list called "words" or "things" must not take over every puzzle that speaks of a word or a thing.
_VAGUE = frozenset((*BASIC, THING, PERSON, "list", "letter", "answer", "result"))
_NAMING = frozenset((*KINDS, "name", "title", "example", "member"))
_BASIC_BY_SLUG = {slug(name): name for name in BASIC}


@dataclass(frozen=True, slots=True)
class Asked:
    """`costs` has each list's segment number and the cost of its entries. `alone` lists are the whole category."""

    costs: dict[int, float] = field(default_factory=dict)
    alone: bool = False
    leftover: tuple[str, ...] = ()
    plural: bool = False


def basic_home(info: ListInfo) -> str | None:
    """The basic category that a list extends, if it extends one."""
    return _BASIC_BY_SLUG.get(slug(info.extends or info.name))


def asked_of_basic(infos: Mapping[int, ListInfo], category: str) -> Asked:
    """The lists that extend a basic category. `entry` holds what the others hold, and shares its words and phrases."""

    def extends(home: str | None) -> bool:
        return home is not None and (
            category in (home, "entry") or (home == "entry" and category in ("word", "phrase"))
        )

    return Asked({number: 0.0 for number, info in infos.items() if extends(basic_home(info))})


def asked_by(infos: Mapping[int, ListInfo], catalogue: Catalogue, description: str) -> Asked:
    """The lists that a description names, unless a built-in category fits it better or is the very same."""
    readings = read(catalogue, description)
    extending: dict[int, float] = {}
    for reading in readings:
        extending |= _extending(infos, catalogue, reading, description)
    fits = {n: fit for n, info in infos.items() if (fit := _leftover(info.name, description)) is not None}
    if not fits:
        return Asked(extending)
    leftover = min(fits.values(), key=len)
    named = [number for number, fit in fits.items() if fit == leftover]
    builtin_fits_better = readings and sum(len(reading.leftover) for reading in readings) < len(leftover)
    if builtin_fits_better or any(n in extending and _is_namesake(infos[n], catalogue) for n in named):
        return Asked(extending)
    exactly = [number for number in named if slug(infos[number].name) == slug(description)]
    return Asked(dict.fromkeys(exactly or named, 0.0), True, leftover, NounPhrase.of(words_of(description)).plural)


def adds_members(info: ListInfo, catalogue: Catalogue) -> bool:
    """Whether a list adds to a built-in category other than the basic ones."""
    return not basic_home(info) and bool(info.extends or _homes(info, catalogue))


def namesake_notes(info: ListInfo, lexicon: BaseLexicon) -> list[str]:
    """What a list does to a built-in category by its name alone, if anything, and how to undo that."""
    found = None if info.extends else describe(lexicon, basic_home(info) or info.name, own=False)
    if found is None or found.leftover:
        return []
    alone = not basic_home(info) and asked_by({1: info}, catalogue_of(lexicon.store), info.name).alone
    # The built-in reader passes over "my" in "my cheeses", but that list leaves cheese as it is.
    if alone and _leftover(info.name, found.name) is None:
        return []
    return [
        f'Your list "{info.name}" has the name of the built-in category "{found.name}", and '
        f"{'stands in its place' if alone else 'adds its entries to it'}. "
        f'To keep them apart, run `wordlathe lists rename "{info.name}" "my {info.name}"`.'
    ]


def _key(text: str) -> str:
    return exact_key(words_of(text))


def _leftover(name: str, description: str) -> tuple[str, ...] | None:
    """The words of a description that a list's name does not explain. None if it is not of that list."""
    if slug(name) == slug(description):
        return ()
    words, key = words_of(description), _key(name)
    if not key or key in _VAGUE or len(words) > MOST_WORDS:
        return None
    if exact_key(words) == key:
        return ()
    own, phrase = NounPhrase.of(words_of(name)), NounPhrase.of(words)
    if phrase.noun in _NAMING and phrase.noun != own.noun:
        phrase = phrase.complement() or phrase
    wanted = key.split()
    in_order = f" {key} " in f" {exact_key(phrase.words)} " and phrase.noun in wanted
    # "Ohio bird" is "birds of Ohio", but "bird" is not "my birds".
    modifiers = set(exact_key(own.modifiers).split())
    reworded = phrase.noun == own.noun and modifiers and modifiers <= set(exact_key(phrase.modifiers).split())
    return tuple(w for w in content(phrase.words) if exact_key((w,)) not in wanted) if in_order or reworded else None


def _is_namesake(info: ListInfo, catalogue: Catalogue) -> bool:
    """Whether the list has the name of the category that it extends, and so cannot be asked for apart from it."""
    if not info.extends:
        return True
    lists = [catalogue.exact.get(_key(text), _key(text)) for text in (info.name, info.extends)]
    return lists[0] == lists[1]


def _extending(
    infos: Mapping[int, ListInfo], catalogue: Catalogue, reading: Interpretation, description: str
) -> dict[int, float]:
    cost = _UNKNOWN_TRAIT if reading.traits or reading.leftover else 0.0
    if reading.source == "basic":
        return dict.fromkeys(asked_of_basic(infos, reading.name).costs, cost)
    costs = {}
    for number, info in infos.items():
        if info.extends and _key(info.extends) == _key(description):
            costs[number] = 0.0
        elif (reading.source, reading.name) in _homes(info, catalogue):
            costs[number] = cost
    return costs


def _homes(info: ListInfo, catalogue: Catalogue) -> set[tuple[str, str]]:
    """(source, name) of what a list extends, with the built-in lists above it: a new bird is a new animal.

    A name alone extends only a built-in list. WordNet has kinds of nearly everything, "mine" and "test" too.
    """
    named = not info.extends and _key(info.name) in catalogue.exact and _key(info.name) not in _VAGUE
    readings = read(catalogue, info.extends or info.name) if info.extends or named else []
    homes: set[tuple[str, str]] = {(reading.source, reading.name) for reading in readings}
    waiting = [reading.number for reading in readings if reading.source == "list"]
    while waiting:
        for parent in catalogue.info(waiting.pop()).parents:
            if ("list", parent) not in homes and _key(parent) in catalogue.exact:
                homes.add(("list", parent))
                waiting.append(catalogue.exact[_key(parent)])
    return homes
