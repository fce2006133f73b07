"""A description as a head noun and a set of modifiers, so that "make of car" and "car make" are the same thing."""

import re
from dataclasses import dataclass
from functools import lru_cache

from wordlathe.folding import plain

THING, PERSON = "thing", "person"


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Words that ask for names, where the head alone could also mean kinds: "famous musician".
FAME = word_set(
    "famous wellknown noted notable celebrated renowned legendary prominent eminent famed acclaimed popular"
)
FILLER = FAME | word_set(
    "a an the some any certain particular one another other two three several each every this these those same "
    "common commonly familiar ordinary everyday typical typically usual usually generally often frequently sometimes "
    "major large big great important leading top very fairly quite most many much lot really widely known best "
    "you your we our i my they their it its he his she her everyone everybody ones youd youll "
    "might may can could would will should do does is are was were be been being has have had "
    "find found see seen get keep kept also and once now"
)
# What follows one of these is not the head: "city in Ohio", "something that you wear".
LINKS = word_set(
    "of in on at from for to with by around inside within near along that which who whose whom where when you we "
    "youd often commonly usually found seen used worn made sold eaten played kept known having meaning "
    "about behind under during between through into without against starring featuring "
    "spoken taught written built held heard served grown sung born located based associated nobody everyone"
)
KINDS = ("kind", "type", "sort", "variety", "genre", "style", "breed", "species", "form")
_SAME_PHRASES = {
    "well known": "wellknown", "best known": "wellknown", "world famous": "famous", "united states of america": "us",
    "united states": "us", "united kingdom": "uk", "great britain": "uk", "motion picture": "movie",
    "present day": "living", "modern day": "living", "old time": "past", "no longer living": "past",
    "no longer alive": "past", "no longer with us": "past", "still living": "living", "still alive": "living",
    "hall of fame": "famous", "mens": "man", "womens": "woman", "of all time": "", "at one time": "",
    "in the world": "", "of the world": "", "in the news": "living", "human body": "body",
}  # fmt: skip
_SAME_PHRASE = re.compile(rf"\b({'|'.join(sorted(_SAME_PHRASES, key=len, reverse=True))})\b")
_SAME_WORDS = {
    "something": THING, "anything": THING, "item": THING, "object": THING, "someone": PERSON, "somebody": PERSON,
    "television": "tv", "film": "movie", "usa": "us", "automobile": "car", "auto": "car",
    "worn": "wear", "eaten": "eat", "played": "play", "used": "use", "geographic": "geographical",
}  # fmt: skip
_IRREGULAR = {
    "people": "person", "men": "man", "women": "woman", "children": "child", "feet": "foot", "teeth": "tooth",
    "mice": "mouse", "geese": "goose", "knives": "knife", "wives": "wife", "leaves": "leaf", "wolves": "wolf",
    "elves": "elf", "dwarves": "dwarf", "fungi": "fungus", "cacti": "cactus", "buses": "bus", "gases": "gas",
    "viruses": "virus", "heroes": "hero", "superheroes": "superhero", "volcanoes": "volcano", "potatoes": "potato",
    "tomatoes": "tomato", "movies": "movie", "cookies": "cookie", "pies": "pie", "ties": "tie", "aches": "ache",
}  # fmt: skip
_NOT_PLURAL = word_set(
    "series species news gas clothes pants politics christmas texas kansas arkansas was has does its"
)


@lru_cache(maxsize=4096)
def singular(word: str) -> str:
    """The singular, by rule. Names and descriptions both pass through it, so it need only be consistent."""
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    if word.endswith("smen"):
        return word[:-2] + "an"
    if len(word) < 4 or word in _NOT_PLURAL or word[-1] != "s" or word.endswith(("ss", "us", "is")):
        return word
    if word.endswith("ies"):
        return word[:-3] + "y"
    return word[:-2] if word.endswith(("sses", "shes", "ches", "xes")) else word[:-1]


def words_of(text: str) -> tuple[str, ...]:
    """The words in lower case, without punctuation, and with one spelling for each set phrase."""
    spaced = " ".join(re.findall(r"[a-z0-9]+", re.sub(r"[.']", "", plain(text))))
    return tuple(_SAME_PHRASE.sub(lambda match: _SAME_PHRASES[match[0]], spaced).split())


def standard(word: str) -> str:
    """The one form that stands for a word, its plural and its synonyms."""
    word = singular(word)
    return _SAME_WORDS.get(word, word)


def exact_key(words: tuple[str, ...]) -> str:
    """The same for two wordings that differ only in articles, plurals and synonyms."""
    return " ".join(standard(word) for word in words if word not in ("a", "an", "the"))


def content(words: tuple[str, ...]) -> tuple[str, ...]:
    """The words that narrow a category."""
    return tuple(word for word in words if word not in FILLER and (word not in LINKS or word in _SAME_WORDS))


@dataclass(frozen=True, slots=True)
class NounPhrase:
    """`words[head]` is the head noun. The head is -1 if there are only filler words."""

    words: tuple[str, ...]
    head: int

    @staticmethod
    def of(words: tuple[str, ...]) -> "NounPhrase":
        head = -1
        for place, word in enumerate(words):
            if head >= 0 and word in LINKS:
                break
            if content((word,)):
                head = place
                if word in ("something", "anything", "someone", "somebody"):
                    break
        return NounPhrase(words, head)

    @property
    def noun(self) -> str:
        return standard(self.words[self.head]) if self.head >= 0 else ""

    @property
    def before(self) -> tuple[str, ...]:
        return self.words[: max(0, self.head)]

    @property
    def after(self) -> tuple[str, ...]:
        return self.words[self.head + 1 :]

    @property
    def modifiers(self) -> tuple[str, ...]:
        return content(self.before + self.after)

    @property
    def plural(self) -> bool:
        return self.head >= 0 and singular(self.words[self.head]) != self.words[self.head]

    def complement(self) -> "NounPhrase | None":
        """The X of "kind of X", with the modifiers that stood before "kind"."""
        if self.after[:1] != ("of",):
            return None
        inner = NounPhrase.of(self.after[1:])
        return NounPhrase(self.before + inner.words, len(self.before) + inner.head) if inner.head >= 0 else None
