"""Finding the verbs of the vocabulary, in each of their forms."""

from functools import cache
from typing import Literal, NamedTuple

from wordlathe.reader.vocabulary import IRREGULAR_PARTICIPLES, VERBS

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
    return None


def participle(text: str) -> Verb | None:
    """The verb that a text starts with, if it is a step in the form of "removed" or "put"."""
    verb = leading_verb(text)
    if verb and verb.family != "give" and (verb.tense == "participle" or IRREGULAR_PARTICIPLES.get(verb.base) == verb.base):
        return verb
    return None
