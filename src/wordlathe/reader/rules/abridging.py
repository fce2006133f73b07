"""Shorter forms of a clause that no rule reads whole, each with the cost of what it leaves out."""

import re
from collections.abc import Iterator

from wordlathe.reader.rules.clauses import Clause
from wordlathe.reader.rules.gist import gist_of_step
from wordlathe.reader.rules.phrasing import tidy, whole, within

Abridged = tuple[float, str]

# Judgements: the cost of each stretch that is cut from the end, and of keeping only the gist, or only the verb.
CUT, _GIST, _BARE_GIST = 0.5, 1.2, 1.8
# Passing over words inside a clause: doing it at all, each plain word, and each word that says where or what.
_SKIP, _PLAIN_WORD, _TELLING_WORD = 0.3, 0.15, 0.9
_LONGEST_SKIP, _DEAREST_SKIP = 6, 1.5
# In words. A longer clause has too many runs to try, and is seldom saved by losing one.
_LONGEST_CLAUSE = 24
_TELLING = (
    r"{signal}|{nth}|{letter}|{backward}|{mixed}|middle|front|end|start|beginning|names?|words?|sounds?|each|both|"
    r"every|before|after|inside|not?|same"
)


def shortenings(clause: Clause) -> Iterator[Abridged]:
    """The clause, then the clause with more and more cut from its end, and its gist."""
    text = _unbracketed(clause.text)
    yield 0, clause.text
    if text != clause.text:
        yield 0, text
    joints = "and|but|so|when|which" + ("|to|in|of|from|that|with|as" if clause.kind == "step" else "")
    stops = [found.start() for found in re.finditer(f",| (?:{joints}) ", text)]
    for stop in reversed(stops[-6:]):
        yield CUT * (1 + (text[stop] != ",") + (within("{signal}", text[stop:]) is not None)), text[:stop]
    if gist := gist_of_step(clause.verb, text):
        yield _BARE_GIST if gist.startswith(("a letter", "2 letters")) else _GIST, gist


def skippings(clause: Clause) -> Iterator[Abridged]:
    """The clause without one run of its words, as "his last name" of "his whole last name"."""
    words = re.findall(r"(?:«[^»]*»|\S)+", _unbracketed(clause.text))
    if len(words) > _LONGEST_CLAUSE:
        return
    costs = [_TELLING_WORD if whole(_TELLING, word.rstrip(",")) else _PLAIN_WORD for word in words]
    for start in range(len(words) - 1):
        for stop in range(start + 1, min(len(words) - 1, start + _LONGEST_SKIP) + 1):
            if (cost := _SKIP + sum(costs[start:stop])) <= _DEAREST_SKIP:
                yield cost, tidy(" ".join(words[:start] + words[stop:]))


def _unbracketed(text: str) -> str:
    return " ".join(re.sub(r"\([^)]*\)", " ", text).split())
