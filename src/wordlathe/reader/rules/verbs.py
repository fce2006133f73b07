"""Finding the verbs of the vocabulary, in each of their forms."""

from functools import cache, lru_cache
from typing import Literal, NamedTuple

from wordlathe.reader.rules.phrasing import anywhere, opening, tidy, whole, within
from wordlathe.reader.rules.vocabulary import IRREGULAR_PARTICIPLES, NOT_VERBS, VERBS

_BE = r"(?:(?:can|may|could|will|must) (?:\w+ )?be|is|are|gets?|ha(?:s|ve) been)(?: then| also| all)?"
_LETTERS = r"(?:{the}|{a}|both|all|\d+) (?:\w+ ){0,3}(?:letters?|vowels?|consonants?|syllables?|‹\w+›s?)"
_FRAMES = (
    (
        rf"(?:away|out|off) {_LETTERS}|(?:it|them|{_LETTERS}|(?:the|that) \w+) (?:away|out|off)(?=$|,| and| of| from|"
        r" to)",
        "drop",
    ),
    (rf"{_LETTERS}(?: of [\w ]+)? (?:over |around |up |back )?to the (?:front|end|start|beginning|back)", "move"),
    (rf"{_LETTERS}(?: of [\w ]+)? (?:to|into|for) (?:an? )?‹\w+›", "change"),
    (r"(?:an?|the letters?) (?:‹\w+›|letter) (?:in|into|inside|on|onto|at|between|before|after)", "put"),
)

Tense = Literal["plain", "gerund", "participle"]


class Verb(NamedTuple):
    family: str
    base: str
    tense: Tense
    rest: str


@cache
def _forms() -> dict[str, tuple[str, str, Tense]]:
    """Each form's family, base and tense. Spellings that no verb has ("droping") do no harm."""
    forms: dict[str, tuple[str, str, Tense]] = {}
    for family, verbs in VERBS.items():
        for verb in verbs:
            head, space, particle = verb.partition(" ")
            for stem in (head.removesuffix("e"), head + head[-1]):
                forms[f"{stem}ing{space}{particle}"] = (family, verb, "gerund")
                forms[IRREGULAR_PARTICIPLES.get(head, f"{stem}ed") + space + particle] = (family, verb, "participle")
            forms[verb] = (family, verb, "plain")
    return forms


def leading_verb(text: str) -> Verb | None:
    """The verb that a text starts with, and what follows it."""
    words = text.split(" ", 3)
    for size in (3, 2, 1):
        if found := _forms().get(" ".join(words[:size]).rstrip(",")):
            return Verb(*found, " ".join(words[size:]))
    return _unlisted(text)


@lru_cache(maxsize=1024)
def _unlisted(text: str) -> Verb | None:
    """A command whose verb is not in the vocabulary, but whose other words show its family."""
    word, _, rest = text.partition(" ")
    if not whole(r"[a-z]{3,}(?<![^s]s)(?<!ed)(?<!ing)(?<!ly)", word) or word in NOT_VERBS:
        return None
    return next((Verb(family, word, "plain", rest) for wording, family in _FRAMES if opening(wording, rest)), None)


def participle(text: str) -> Verb | None:
    """The verb that a text starts with, if it is a step in the form of "removed" or "put"."""
    verb = leading_verb(text)
    if (
        verb
        and verb.family != "give"
        and (verb.tense == "participle" or IRREGULAR_PARTICIPLES.get(verb.base) == verb.base)
    ):
        return verb
    return None


def active(text: str) -> str | None:
    """A passive step, "its letters can be rearranged", as "rearrange its letters"."""
    for found in anywhere(_BE).finditer(text):
        subject, verb = text[: found.start()].strip(), participle(text[found.end() + 1 :])
        if verb and _is_simple(subject) and not whole("what|.* (?:that|which)", subject):
            step = f"{verb.base} {subject} {'each ' * ('each' in found[0])}{verb.rest}"
            return tidy(step) if _acts(verb, subject) else None
    return None


def _is_simple(subject: str) -> bool:
    """Whether the words could be a subject, and hold no clause of their own."""
    if not subject or "," in subject or leading_verb(subject) or opening("you|no|none", subject):
        return False
    return bool(within("left|remains?", subject)) or not within("(?<!of )that|which|who|{verb}", subject[1:])


def _acts(verb: Verb, subject: str) -> bool:
    """Whether a passive is a step. "It is spelled backward" is one, and "it is spelled with a K" is not."""
    if verb.family in ("write", "say") or verb.base in ("use", "make", "leave"):
        return within("{backward}|upside", verb.rest) is not None
    if verb.family in ("take", "change"):
        return bool(within("letters?|‹.›s?", subject) or within("out|off|away|(?:in)?to|by|with", verb.rest))
    return True
