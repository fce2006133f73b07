"""What a description says: what sort of entry it is, its clue, and the category that it names, if any."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from wordlathe.lexicon import categories
from wordlathe.lexicon.categories.catalogue import catalogue_of
from wordlathe.lexicon.categories.wording import KINDS, NounPhrase, content, exact_key, singular, word_set, words_of
from wordlathe.lexicon.lexicon import Lexicon

# Heads that say only what sort of entry a thing is.
_SORTS = {
    "word": "word", "synonym": "word", "noun": "noun", "verb": "verb", "adjective": "adjective", "adverb": "adverb",
    "plural": "plural", "phrase": "phrase", "expression": "phrase", "saying": "phrase", "sentence": "phrase",
    **dict.fromkeys(("term", "name", "description", "one", "thing", "something", "answer", "way", "item"), "entry"),
}  # fmt: skip
# Words that do not narrow a description.
_EMPTY = word_set(
    "a an the another other different new certain common familiar everyday ordinary well known famous english single "
    "very fairly else also too same such some particular simple short long shorter longer good regular perfectly "
    "entirely completely totally still yet more second third fourth similar own just exact compound or and unrelated "
    "uncapitalized unhyphenated lowercase valid real letter two three four five six seven eight nine ten"
)
_AFTER_CORE = re.compile(
    r"(?<!common)(?<!familiar)(?<!famous)(?<!-known)[,:]|(?<=\w) (?:that|this|these|which|who|whom|where|when|you|"
    r"you'd|we|I|he|she|they|it|out of|below|above|(?:\w+ly |often |best |well )?(?:\w+ed|held|written|worn|seen|"
    r"found|known|made|sold|eaten|sung|born|having) (?:by|in|with|for|on|at|to|from|as|around|above|below|under|near|"
    r"inside)|(?:at|in|on|for|with|to|from|by) (?:which|whom)|in the news|an? \w+ (?:\w+ )?(?:might|can|would))\b"
)
_DEFINED = re.compile(
    r"(?:[\w-]+,? )*?(?P<head>word|term|synonym|expression|phrase|saying|noun|verb|adjective|adverb|name|plural)s?,? "
    r"(?:(?P<names>for|naming|that names?|which names|denoting|that is(?= an? )|that are(?: both| all)?|each of which "
    r"is|(?:describing|that describes)(?= an? (?:kind|type|sort) of ))|that (?:\w+ )?be (?:defined|described|clued) as|"
    r"(?:each of which|that|which|this one|both) (?:means?|meaning|describes?)|meaning|describing|of(?<=synonym of)|"
    r"of(?<=synonyms of)) (?P<clue>.+)"
)
_SORTED = re.compile(
    r"(?:(?:common|familiar|everyday|[Ee]nglish|well-known),? )*(word|phrase|expression|verb|adjective|noun)s?,? (.+)"
)
_NO_CATEGORY = re.compile(
    r"(?:what|where|how|who|that(?! \w+'s)|which|in|from|(?:\w+ed|held|heard|built) (?:with|to|in|by|on|at))\b"
)
# Heads that mean little without what follows them.
_TOO_GENERAL = re.compile(
    r"(?:an? )?(?:someone|somebody|persons?|people|places?|(?:certain |common |familiar )?(?:part|piece|kind|type|"
    r"member|way|form|set|bit)s?)"
)
# These name lists, but in a description they nearly always speak of the wording itself.
_OF_WORDING = word_set(
    "name phrase expression order sound part work side word saying position term figure group piece "
    "letter answer pair result consonant vowel"
)
_LONGEST_NAME = 6
# Judgements, checked against the ranks of known answers.
EACH_CUT, _LEAST_CONFIDENCE, _MODIFIED = 0.69, 0.35, 0.7


@dataclass(frozen=True, slots=True)
class Description:
    """`sort` is a basic category. `kind` are the words that may name a narrower one."""

    sort: str
    clue: str | None = None
    kind: str | None = None


def described(text: str) -> Description:
    words = [singular(word) for word in re.findall(r"\w+", text.lower()) if not word.isdigit()]
    if all(word in _EMPTY or word in _SORTS for word in words):
        sorts = [_SORTS[word] for word in words if word in _SORTS]
        sort = min(sorts, key=lambda each: (each == "entry", each == "word"), default="word")
        is_common = sort == "word" and {"common", "everyday", "ordinary", "uncapitalized"}.intersection(words)
        return Description("common word" if is_common else sort)
    text = re.sub(r"(?<= of )(?:another|a different) ", "a ", text)
    if found := re.fullmatch(r"(?:.* )?(?:first name|nickname|name) for an? (boy|girl|man|woman)", text):
        text = f"{found[1]}'s {'nickname' if 'nickname' in text else 'name'}"
    elif found := _DEFINED.fullmatch(text):
        names_a_kind = found["names"] and found["head"] != "synonym"
        return Description(_SORTS[found["head"]], found["clue"], found["clue"] if names_a_kind else None)
    if found := _SORTED.fullmatch(text):
        sort = "entry" if found[2].startswith("of ") else _SORTS[found[1]]
        return Description(sort, re.sub(r"^(?:that|which) (?:is |are )?", "", found[2]))
    return Description("entry", text, text)


def category_in(lexicon: Lexicon, description: str) -> tuple[str, categories.Resolution | None]:
    """The description, or as much of its start as names a category well, and that category."""
    if _NO_CATEGORY.match(description):
        return "", None
    core = core_of(description)
    cuts = [core[: found.start()] for found in re.finditer(" (?:in|of|from|with|on|at|for|and) ", core)]
    starts = [start for start in (core, *reversed(cuts)) if not _TOO_GENERAL.fullmatch(start)]
    known = {start: categories.describe(lexicon, start) for start in (description, *starts)}
    usable = [(start, found) for start, found in known.items() if found and found.name not in categories.VAGUE]
    if not usable:
        return "", None
    # Each cut loses some meaning, so a shorter wording has to be understood clearly better.
    wording, best = max(usable, key=lambda pair: pair[1].confidence * EACH_CUT ** list(known).index(pair[0]))
    # Words that are left over cast no doubt on a list that the bare head names for certain.
    confidence = max([best.confidence, *(1 for _, found in usable if (found.name, found.confidence) == (best.name, 1))])
    heads = (categories.describe(lexicon, " ".join(wording.split()[-size:])) for size in (1, 2))
    if any(found and (found.name, found.confidence) == (best.name, 1) for found in heads):
        confidence = max(confidence, _MODIFIED)
    return (wording, replace(best, confidence=confidence)) if confidence >= _LEAST_CONFIDENCE else ("", None)


def lists_named(lexicon: Lexicon, words: tuple[str, ...]) -> Iterator[tuple[int, str]]:
    """(where, list) for the longest run that names a list, from each word on."""
    catalogue = catalogue_of(lexicon.store)
    for start in range(len(words)):
        for stop in range(min(len(words), start + _LONGEST_NAME), start, -1):
            run = words[start:stop]
            if (key := exact_key(run)) in catalogue.exact and content(run[:1]) and content(run[-1:]):
                if key not in _OF_WORDING:
                    yield start, catalogue.headers[catalogue.exact[key]]["name"]
                break


def core_of(description: str) -> str:
    """A description up to its first clause or aside: "job" of "job held by an actor"."""
    found = _AFTER_CORE.search(description)
    return description[: found.start()] if found else description


def head_of(description: str) -> str:
    phrase = NounPhrase.of(words_of(core_of(description)))
    if phrase.noun in (*KINDS, "name", "piece") and (inner := phrase.complement()):
        phrase = inner
    return phrase.noun
