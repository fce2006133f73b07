"""The wording of a puzzle's descriptions, such as "something you might see on a farm".

A crossword clue defines its answer. A description only places it among many others, so it has weights of its own.
"""

import re

from wordlathe.lexicon.categories.wording import word_set

# As a vector, one of these is close to every list of things, so a clue with one goes by its telling words alone.
VAGUE = word_set("something something's anything thing things what you you'd word term adjective describing")
_OPENINGS = word_set("a an the some certain someone somebody people person where somewhere how related associated")
# Model-written: the words of a description that say nothing of its answer.
_FRAME = word_set(
    "that's what's who's you're you'll they're find found seen same other another many most much lots lot plenty "
    "particular familiar everyday version form first second latter former describing describe describes related "
    "associated connected don't wouldn't can't isn't not no nobody never get receive word term adjective "
    "meaning means"
)
_ANYONE = word_set("people person someone somebody everyone everybody")
_SIZE = re.compile(r"\b(?:\d+|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)[- ]letter\b ?", re.IGNORECASE)
_ANY_THING = r"(?:something|anything|(?:an? |\w+ )?things?|what)\b"
# The first that matches gives the parts of speech.
_PARTS = [
    (re.compile(pattern), parts)
    for pattern, parts in {
        r"(?:an? |the )?(?:[\w-]+ )?(?:adjective|(?:word|term)s? (?:\w+ ){0,3}describ)|describing ": "a",
        r"how .*\b(?:feels?|looks?|tastes?|sounds?|seems?|like)\b|(?:an? \w+ thing|something \w+) to be$": "a",
        r"what .* (?:is|are|might be|should be)$": "a",
        r"(?:an? |the )?(?:[\w-]+ )?verb\b": "v",
        r"(?:an? |the )?(?:[\w-]+ )?(?:word|term|phrase|expression)s?\b|.*\b(?:having|something) to do with ": "",
        r"(?:related|associated) |.*\b(?:say|says|said|tell)\b": "",
        _ANY_THING + r".*\b(?:do|does|did)\b": "v",
        r"(?:an? |\w+ )?(?:\w+ )?ways? (?:to|of) ": "nv",
        _ANY_THING + r"|(?:an?|the|some|certain|someone|somebody|people|person|where|somewhere) ": "n",
    }.items()
]


def is_description(words: list[str]) -> bool:
    """Of a clue's words, in lower case."""
    return len(words) > 1 and (words[0] in _OPENINGS or not VAGUE.isdisjoint(words))


def without_sizes(text: str) -> str:
    """Without the "five-letter" by which one description points to another."""
    return _SIZE.sub("", text)


def is_telling(word: str, opening: str) -> bool:
    """Whether a word says anything of the answer. "People" does in "people who vote", but not in "what people do"."""
    return word not in _FRAME and not (word in _ANYONE and opening in VAGUE | {"where", "how"})


def parts_asked(text: str) -> str:
    """The parts of speech that a description allows, as letters of `PARTS_OF_SPEECH`. Empty if it does not say."""
    return next((parts for pattern, parts in _PARTS if pattern.match(text.lower())), "")
