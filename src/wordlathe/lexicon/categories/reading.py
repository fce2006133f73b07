"""From a description to an `Interpretation`: where its members come from, and what narrows them. None is touched."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from wordlathe.lexicon.basic import BASIC
from wordlathe.lexicon.categories.catalogue import Catalogue
from wordlathe.lexicon.categories.traits import dimension
from wordlathe.lexicon.categories.wording import (
    FAME,
    KINDS,
    PERSON,
    THING,
    NounPhrase,
    content,
    exact_key,
    singular,
    standard,
    words_of,
)

# Longer than any real description, and short enough that trying each run of words costs nothing.
MOST_WORDS = 40
_FAMOUS_PERSON = "famous person"
_NAMING = ("name", "title", "example")
_PARTS = ("part", "piece", "component", "section")
# These say nothing more of a thing that has no such fact: "classic TV show", "former president".
_HARMLESS = ("classic", "old", "modern", "current", "today", "past", "former", "contemporary", "human", "real", "name")
_BASIC_NOUNS = {"expression": "phrase", "term": "entry"}


@dataclass(frozen=True, slots=True)
class Interpretation:
    """`source` says what `name` is the name of. `traits` holds, for each modifier, the traits that satisfy it."""

    source: Literal["list", "kinds", "parts", "basic", "anything"]
    name: str
    phrase: NounPhrase
    number: int = -1
    wants: Literal["kinds", "names", "both"] = "both"
    plural: bool = False
    traits: tuple[tuple[str, ...], ...] = ()
    leftover: tuple[str, ...] = ()


def read(catalogue: Catalogue, description: str) -> list[Interpretation]:
    """One reading for each side of an "or". None at all if any side names no category."""
    words = words_of(description)
    if len(words) > MOST_WORDS:
        return []
    phrases = [NounPhrase.of(words)] if exact_key(words) in catalogue.exact else _alternatives(catalogue, words)
    readings = [_read_phrase(catalogue, phrase) for phrase in phrases]
    return [reading for reading in readings if reading] if all(readings) else []


def _alternatives(catalogue: Catalogue, words: tuple[str, ...]) -> list[NounPhrase]:
    """The sides of "French painter or sculptor", "male or female singer" or "city in Ohio or Iowa", each made whole."""
    words = words[words[:1] == ("either",) :]
    if "or" not in words[1:-1]:
        return [NounPhrase.of(words)]
    at = words.index("or", 1)
    left, others = NounPhrase.of(words[:at]), _alternatives(catalogue, words[at + 1 :])
    right = others[0]
    if exact_key(left.words[-1:]) in catalogue.trait_names or left.head < 0:
        if left.after:
            return [left, *(NounPhrase.of((*left.words[: left.head + 2], *other.words)) for other in others)]
        if right.before:
            return [NounPhrase.of(left.words + right.words[right.head :]), *others]
    if right.before and not left.before and exact_key((left.noun, right.noun)) in catalogue.exact:
        return [NounPhrase.of((left.noun, *right.words[right.head :])), *others]
    shared = tuple(word for word in left.before if word in FAME or word in catalogue.trait_names or word in KINDS)
    others = [other if content(other.before) else NounPhrase.of(shared + other.words) for other in others]
    return [NounPhrase(left.words + (() if left.after else right.after), left.head), *others]


def _read_phrase(catalogue: Catalogue, phrase: NounPhrase) -> Interpretation | None:
    wants: Literal["names", "both"] = "names" if FAME & set(phrase.words) else "both"
    if (number := catalogue.exact.get(exact_key(phrase.words))) is not None and _is_plain(catalogue, phrase, number):
        return Interpretation("list", catalogue.headers[number]["name"], phrase, number, wants, phrase.plural)
    if phrase.head < 0:
        return None
    readings = [_narrowed(catalogue, reading) for reading in _candidates(catalogue, phrase)]
    # The earliest of those that leave the fewest words unexplained.
    best = min(readings, key=lambda reading: len(reading.leftover), default=None)
    if (inner := phrase.complement()) and (best is None or best.source != "list" or best.leftover):
        found = _read_complement(catalogue, phrase.noun, inner)
        if found and (best is None or len(found.leftover) <= len(best.leftover)):
            return replace(found, plural=found.plural or (phrase.plural and found.source == "parts"))
    return best and replace(best, wants=wants, plural=phrase.plural)


def _is_plain(catalogue: Catalogue, phrase: NounPhrase, number: int) -> bool:
    """False for a list that a basic category of the same name holds, with more besides."""
    return catalogue.headers[number]["name"] not in BASIC or _BASIC_NOUNS.get(phrase.noun, phrase.noun) not in BASIC


def _read_complement(catalogue: Catalogue, noun: str, inner: NounPhrase) -> Interpretation | None:
    """The reading of "kind of X", "name of X" or "part of X"."""
    if noun in _PARTS:
        return next((_narrowed(catalogue, reading) for reading in _in_wordnet(catalogue, inner, "parts")), None)
    if noun in KINDS:
        if (number := catalogue.list_of_kinds(inner.words)) is not None:
            return Interpretation("list", catalogue.headers[number]["name"], inner, number)
        found = _read_phrase(catalogue, inner)
        return found and replace(found, wants="kinds")
    return _read_phrase(catalogue, inner) if noun in _NAMING else None


def _candidates(catalogue: Catalogue, phrase: NounPhrase) -> Iterator[Interpretation]:
    """Each category that has the phrase's head, the likeliest first. `leftover` holds the modifiers that it lacks."""
    noun, modifiers = phrase.noun, phrase.modifiers
    basic = _BASIC_NOUNS.get(noun, noun)
    if basic in BASIC:
        compound = [word for word in phrase.before if f"{word} {basic}" in BASIC or word in BASIC]
        name = next((n for word in compound for n in (f"{word} {basic}", word) if n in BASIC), basic)
        yield Interpretation(
            "basic", name, phrase, leftover=tuple(word for word in modifiers if word not in compound[:1])
        )
    if noun == PERSON and not FAME & set(phrase.words):
        # "Someone who works with actors" is a word far more often than a name, but "person from France" is not.
        yield (
            Interpretation("kinds", PERSON, phrase, leftover=modifiers) if modifiers else _famous(catalogue, phrase, ())
        )
    yield from _in_lists(catalogue, phrase)
    if noun == THING:
        yield Interpretation("anything", THING, phrase, leftover=modifiers)
        return
    if _names_people(catalogue, phrase):
        yield _famous(catalogue, phrase, content(phrase.words))
    yield from _in_wordnet(catalogue, phrase, "kinds")
    if noun in _PARTS and phrase.before:
        yield from _in_wordnet(catalogue, NounPhrase.of(phrase.before), "parts")


def _names_people(catalogue: Catalogue, phrase: NounPhrase) -> bool:
    """Whether the head is itself a trait of people, as in "living American" or "famous woman"."""
    traits = catalogue.trait_names.get(phrase.noun, ())
    if any(dimension(trait) == "gender" for trait in traits):
        return bool(FAME & set(phrase.words)) or any(word in catalogue.trait_names for word in phrase.modifiers)
    return any(dimension(trait) == "country" and trait != f"country:{phrase.noun}" for trait in traits)


def _famous(catalogue: Catalogue, phrase: NounPhrase, leftover: tuple[str, ...]) -> Interpretation:
    return Interpretation("list", _FAMOUS_PERSON, phrase, catalogue.exact[_FAMOUS_PERSON], leftover=leftover)


def _in_lists(catalogue: Catalogue, phrase: NounPhrase) -> Iterator[Interpretation]:
    given = set(map(standard, phrase.modifiers))
    named = ((set(modifiers.split()), number) for modifiers, number in catalogue.heads.get(phrase.noun, {}).items())
    for needed, number in sorted((pair for pair in named if pair[0] <= given), key=lambda pair: -len(pair[0])):
        leftover = tuple(word for word in phrase.modifiers if standard(word) not in needed)
        yield Interpretation("list", catalogue.headers[number]["name"], phrase, number, leftover=leftover)


def _in_wordnet(
    catalogue: Catalogue, phrase: NounPhrase, source: Literal["kinds", "parts"]
) -> Iterator[Interpretation]:
    """The runs of words round the head that are nouns of WordNet, longest first: "body of water", then "body"."""
    words, head = phrase.words, phrase.head
    if head < 0:
        return
    starts, stops = range(max(0, head - 2), head + 1), range(head + 1, min(len(words), head + 3) + 1)
    for start, stop in sorted(((a, b) for a in starts for b in stops), key=lambda run: run[0] - run[1]):
        for form in dict.fromkeys((singular(words[head]), words[head], words[head].removesuffix("s"))):
            noun = " ".join((*words[start:head], form, *words[head + 1 : stop]))
            senses, weights = catalogue.hierarchy.senses(noun, for_parts=source == "parts")
            if len(senses) and (source == "kinds" or len(catalogue.hierarchy.parts(senses, weights)[0])):
                yield Interpretation(source, noun, phrase, leftover=content(words[:start] + words[stop:]))
                break


def _narrowed(catalogue: Catalogue, reading: Interpretation) -> Interpretation:
    """With each run of leftover words that names a trait of its members moved to `traits`."""
    known = _dimensions(catalogue, reading)
    words, traits, leftover = reading.leftover, [], []
    while words:
        for size in range(min(4, len(words)), 0, -1):
            named = catalogue.trait_names.get(exact_key(words[:size]), ())
            if usable := tuple(trait for trait in named if dimension(trait) in known):
                traits.append(usable)
                break
        else:
            leftover += [] if words[0] in _HARMLESS else [words[0]]
        words = words[size:]
    return replace(reading, traits=tuple(traits), leftover=tuple(leftover))


def _dimensions(catalogue: Catalogue, reading: Interpretation) -> list[str]:
    if reading.source == "list":
        return list(catalogue.headers[reading.number]["dimensions"])
    if reading.source == "kinds" and reading.name != PERSON:
        hierarchy = catalogue.hierarchy
        senses = hierarchy.senses(reading.name)[0][:1]
        if hierarchy.instance[hierarchy.follow("kinds", senses)[1]].sum() > 3:
            return ["country", "life" if hierarchy.person[senses[0]] else "state"]
    return []
