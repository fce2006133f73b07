"""Things that a text names, spotted by their words alone. This needs no sentence to be understood."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from wordlathe.language.printer import quoted
from wordlathe.lexicon import categories
from wordlathe.lexicon.categories.catalogue import Catalogue, catalogue_of
from wordlathe.lexicon.categories.wording import FAME, KINDS, LINKS, content, exact_key, word_set, words_of
from wordlathe.lexicon.lexicon import Lexicon
from wordlathe.reader.reading import Domain, Thing

NUMBERS = {
    name: number
    for number, name in enumerate(
        "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen".split(),  # noqa: SIM905
        2,
    )
}
# These name lists, but in a puzzle they nearly always speak of the wordplay itself.
_OF_WORDPLAY = frozenset({
    *word_set("name phrase expression order sound part pair work side string letter word answer challenge listener"),
    "first name", "last name", "surname", "new word", "compound word", "hyphenated word", "letter name", "saying",
    "trade", "relation", "acronym", "position", "puzzle", "term", "sense", "figure", "group", "middle name",
    "full name", "space", "piece",
})  # fmt: skip
_ARTICLES = word_set("a an another some what which the two three four certain one")
_LONGEST_NAME, _MOST_MODIFIERS, _MOST_WORDS = 6, 5, 200
# A clue runs to the next stop, or to where the sentence turns to the wordplay.
_TURN = r"is an anagram|are anagrams|sounds? like|can be \w+ed|becomes|turns into|by \w+ing|has \w+ letters"
_CLUE_TEXT = rf'(?:(?! (?:{_TURN}))[^.,;:?!("])'
_CLUE = re.compile(
    r"\b(?:(?:something(?! in common)|someone|(?:two|three) things"
    rf"|(?<=\w )(?:what|where) (?:you(?! get| see| have)|an?|some|many|lots|people|the|this)\b){_CLUE_TEXT}{{6,80}}"
    rf"|(?:word|phrase|term|expression)s? (?:for|meaning|that means?) \"?(?P<meaning>{_CLUE_TEXT}{{3,80}}))"
)
_GIVEN = re.compile(
    r"\b[A-Z]{3,}(?: [A-Z]{2,})+\b|\b[A-Z]{4,}\b|(?:(?<=letters in \")|(?<=letters of \"))[A-Za-z ]{4,30}"
)
_CLOSES = re.compile(r"(?i)(?:wh\w+|can you)\b.{,60}\?|(?:name|give) (?:the|both|all|them)\b.{,60}")
_WORD = re.compile(r"\b(?:an?|what) (?:\w+ )?(?:(\w+) letter word|word (?:of|in) (\w+) letters)\b")
_EXAMPLE = re.compile(r"\bfor (example|instance)\b|\be\.g\.", re.IGNORECASE)
# By judgement: the cost of a phrase in no dictionary, and the confidence at which a clue is taken as a category.
_COMPOSED, _SURE = -2.0, 0.45


@dataclass(frozen=True, slots=True)
class Spot:
    """The run of words that names a list."""

    start: int
    stop: int
    name: str
    people: bool


def lists_named(catalogue: Catalogue, words: Sequence[str]) -> Iterator[Spot]:
    """The longest run that names a list, from each word on."""
    start = 0
    while start < min(len(words), _MOST_WORDS):
        for stop in range(min(len(words), start + _LONGEST_NAME), start, -1):
            run = tuple(words[start:stop])
            if (key := exact_key(run)) in catalogue.exact and content(run[:1]) and content(run[-1:]):
                header = catalogue.headers[catalogue.exact[key]]
                if key not in _OF_WORDPLAY and not key.endswith((" first name", " last name")):
                    yield Spot(start, stop, header["name"], header["people"])
                start = stop - 1
                break
        start += 1


def spotted_things(sentences: Sequence[str], lexicon: Lexicon) -> tuple[Thing, ...]:
    """The things in order. Those of the first sentence that has any are given, and the rest are results."""
    things: list[Thing] = []
    for sentence in sentences:
        if _EXAMPLE.search(sentence) or (things and _CLOSES.fullmatch(sentence)):
            continue
        first = not things
        for thing in _in_sentence(lexicon, sentence, {thing.description for thing in things}):
            names = tuple(f"thing{len(things) + 1}{'abcd'[at] * bool(at)}" for at in range(len(thing.variables)))
            things.append(replace(thing, variables=names, role="given" if first else "result"))
    return tuple(things)


def _in_sentence(lexicon: Lexicon, sentence: str, known: set[str]) -> Iterator[Thing]:
    if not sentence.isupper():
        yield from (Thing((), given, "given", literal=given) for given in _GIVEN.findall(sentence))
    yield from _described_in(lexicon, sentence.lower(), known)


def _described_in(lexicon: Lexicon, text: str, known: set[str]) -> Iterator[Thing]:
    clue = _CLUE.search(text)
    words = words_of(text[: clue.start()] if clue else text)
    if (word := _WORD.search(" ".join(words))) and (length := _number(word[1] or word[2])):
        yield Thing(("",), f"word of {length} letters", "given", (Domain(f"word({length})"),), (), (length,))
    for spot in lists_named(catalogue_of(lexicon.store), words):
        opening = _opening(words, spot.start)
        is_only_a_name = spot.name == "title" and (opening[:1] == ("the",) or words[spot.stop :][:1] == ("of",))
        if opening and not is_only_a_name and not (opening[0] == "the" and spot.name in known):
            yield _listed(spot, opening, words)
    if clue:
        yield _clued(lexicon, (clue["meaning"] or clue[0]).strip())
        yield from _described_in(lexicon, text[clue.end() :], known)


def _clued(lexicon: Lexicon, meaning: str) -> Thing:
    """Any entry, or any two words, that fits a clue; and first, the category that the clue names, if it does."""
    domains = [Domain("entry", meaning), Domain("composed(2)", meaning, _COMPOSED)]
    found = categories.describe(lexicon, meaning)
    if found and found.confidence >= _SURE and found.name not in categories.VAGUE:
        domains.insert(0, Domain(quoted(meaning)))
    counted = re.match(r"(two|three) things", meaning)
    return Thing(("",) * (NUMBERS[counted[1]] if counted else 1), meaning, "given", tuple(domains))


def _number(word: str) -> int:
    """A length in words or digits, or 0."""
    return NUMBERS.get(word) or (int(word) if word.isdigit() and len(word) < 3 else 0)


def _opening(words: Sequence[str], start: int) -> Sequence[str]:
    """The article and modifiers before a noun, or nothing if it has no article."""
    for at in range(start - 1, max(-1, start - 2 - _MOST_MODIFIERS), -1):
        counts_letters = words[at + 1] in ("letter", "word", "syllable")
        if words[at] in _ARTICLES and not counts_letters:
            is_where = at and words[at - 1] in ("in", "on", "at", "where") and words[at] != "which"
            is_where = is_where and words[max(0, at - 2)] not in ("letters", "hidden", "hiding", "appears", "found")
            is_distance = words[start] in ("place", "places") and words[at] in ("one", *NUMBERS)
            return () if is_where or is_distance else words[at:start]
        if words[at] in LINKS and words[at - 1] not in (*KINDS, "make", "brand"):
            break
    return ()


def _listed(spot: Spot, opening: Sequence[str], words: Sequence[str]) -> Thing:
    near = " ".join([*opening, "*", *words[spot.stop : spot.stop + 3]])
    size = re.search(r"(\w+) letter .*\*|\* (?:in|of|with) (\w+) letters", near)
    length = _number(size[1] or size[2]) if size else 0
    count = NUMBERS.get(opening[0], 1)
    of_kinds = len(opening) > 2 and opening[-1] == "of" and opening[-2] in KINDS
    wording = " ".join(words[spot.start - 2 * of_kinds : spot.stop])
    domain = quoted(f"famous {wording}" if FAME & set(opening) else wording) + (f"({length})" if length else "")
    lengths = (length,) if length else ()
    return Thing(("",) * count, spot.name, "given", (Domain(domain),), (), lengths, spot.people)
