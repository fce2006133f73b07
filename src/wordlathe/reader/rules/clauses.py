"""From a standardized sentence to clauses, in the order in which they act.

A clause gives things ("name a bird"), takes a step ("drop its last letter"), gets things ("you'll have a fish"), or
states something ("the first name is a color").
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import accumulate, islice
from typing import Literal

from wordlathe.reader.rules.joints import GETS, bare, breaks, is_step
from wordlathe.reader.rules.phrasing import opening, tidy, whole, within
from wordlathe.reader.rules.places import places_in
from wordlathe.reader.rules.rephrasing import rephrased
from wordlathe.reader.rules.verbs import active, leading_verb

# Twice as many as any real sentence has.
MOST_CLAUSES = 12


@dataclass(frozen=True, slots=True)
class Clause:
    """For a step, `verb` is the verb's family, `word` is the verb itself, and `text` is what follows it."""

    kind: Literal["give", "step", "get", "state"]
    text: str
    verb: str = ""
    word: str = ""


@lru_cache(maxsize=64)
def clauses_of(sentence: str) -> tuple[Clause, ...]:
    questions = (
        re.split(r",? and (?=(?:what|which) other )", sentence) if opening("what|which", sentence) else [sentence]
    )
    pieces = re.split(r" ?[|;] ", " | ".join(map(rephrased, questions)))
    clauses = islice((clause for piece in pieces for clause in _clauses(piece)), MOST_CLAUSES)
    return tuple(accumulate(clauses, _with_implied_verb))


def _with_implied_verb(before: Clause, clause: Clause) -> Clause:
    """In "drop the first letter, then the last", the second clause has the first one's verb."""
    is_bare_object = before.kind == "step" and clause.kind == "state" and places_in(clause.text)
    return replace(before, text=clause.text) if is_bare_object else clause


def _clauses(text: str) -> Iterator[Clause]:
    """The first clause ends where the earliest other one starts."""
    for _ in range(MOST_CLAUSES):
        text = _condition_first(bare(text))
        first, text = next(breaks(text), (text, ""))
        if piece := tidy(first):
            yield from _classified(piece)
        if not text:
            return


def _condition_first(text: str) -> str:
    """Reword "it becomes a fish when you drop a letter" as "drop a letter, you get a fish"."""
    found = whole(
        r"(it|they|each \w+|{the} \w+(?: name)?) (?:will |can |would )?(?:be \w+ed (?:in)?to|{is}|"
        r"(sounds? like)) (.+?),? (?:when|if|by|after|once|provided) (.+)",
        text,
    )
    if not found or not is_step(step := bare(found[4])) or within("(?:before|after|front of) «.*", step):
        return text
    focus = "" if found[1] in ("it", "they") else f"in {found[1]}, "
    if verb := leading_verb(step):
        step = f"{verb.base} {verb.rest}"
    return f"{focus}{active(step) or step}, {'it sounds like' if found[2] else 'you get'} {found[3]}"


def _classified(text: str) -> Iterator[Clause]:
    if result := opening(GETS, text):
        yield Clause("get", tidy(text[result.end() :]))
        return
    verb = leading_verb(text) or leading_verb(active(text) or "")
    if not verb or (verb.tense == "participle" and within("{verb}", verb.rest)):
        yield Clause("state", text)
    elif verb.family == "drop" and within(r"in(?:to)? (?:half|\d+ (?:words|parts|pieces))", verb.rest):
        yield Clause("step", verb.rest, "space", verb.base)
    elif verb.family == "give":
        yield Clause("give", verb.rest)
    elif verb.family in ("rearrange", "space") and (into := within("(?:so as )?(?:into|as|to)", verb.rest)):
        yield Clause("step", tidy(verb.rest[: into.start()]), verb.family, verb.base)
        if not whole(r" \d+ (?:words|parts|pieces)", verb.rest[into.end() :]) or verb.family != "space":
            yield Clause("get", tidy(verb.rest[into.end() :]))
    else:
        yield Clause("step", verb.rest, verb.family, verb.base)
