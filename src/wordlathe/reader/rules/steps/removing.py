"""Steps that take letters out."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from wordlathe.folding import fold
from wordlathe.reader.rules.nouns import INDEFINITE
from wordlathe.reader.rules.operands import dropped, operands
from wordlathe.reader.rules.phrasing import opening, splits, whole, within
from wordlathe.reader.rules.pieces import as_one
from wordlathe.reader.rules.places import given
from wordlathe.reader.rules.references import in_hand, referred
from wordlathe.reader.rules.state import Form, Part, Removal, State
from wordlathe.reader.rules.steps.step import edited, objects, one_by_one, operated, places_of

_PARTICLE = r"^(?:out|off|away)(?! of) | (?:out|off|away)(?= from| of|$)(?! of)"


@one_by_one
def drop(state: State, text: str) -> Iterator[State]:
    text = re.sub(r"^(?:the|any) (?:space|hyphen|apostrophe)s? and ", "", re.sub(_PARTICLE, "", text).strip())
    if whole(r"(?:all )?(?:{the} |an? )?(?:spaces?|hyphens?|punctuation|apostrophe)(?: .*)?", text):
        yield replace(state, pending=True)
        return
    if whole(r"(?:{the} letters?|it|them) from (?:both ends|each end)", text):
        text = "the first and last letters"
    if struck := whole(
        r"(?:all )?(?:the )?(?:\d+ )?letters (?:of|(?:that (?:are|appear) )?in) (?:the \w+ )?«([^»]+)»(?: from (.+)|"
        r", which .*)?",
        text,
    ):
        yield from (_less(held, given(fold(struck[1]))) for held in objects(state, struck[2] or ""))
        return
    if len(state.parts) == 2 and within("in common|share", text):
        a, b = (part.form.letters for part in state.parts)
        yield state.stepped(
            (Part(Form(f"({a} + {b} - common({a}, {b}) - common({a}, {b}))"), edited=True, mixed=True),)
        )
        return
    if within(r"duplicat\w+|repeat\w*|(?:appears?|occurs?) (?:twice|more than once)", text) and state.mixing:
        yield from _drop_repeats(state)
        return
    if opening(r"the letters of (?:an?|the name)", text):
        yield from _drop_word(state, text)
        return
    found = False
    for held, places in places_of(state, text):
        found = True
        if state.rest and whole(r"(?:that|those|these|this) letters?", text):
            continue
        if not held.each:
            held, index = as_one(held)
        done = edited(held, partial(dropped, places=places))
        yield done if held.each else replace(done, removal=Removal(held.parts, index, places[0]))
    if state.rest and whole(
        r"(?:it|them|that|this|(?:that|those|these|this|the) (?:\w+ (?!letter|vowel))?\w+)(?: (?:from|of) .+)?", text
    ):
        yield state.stepped((state.rest,))
    elif not found:
        yield from _drop_word(state, text)


def _drop_repeats(state: State) -> Iterator[State]:
    """Either the later copies of each repeated letter go, or a pair of them does."""
    for held in in_hand(state):
        yield operated(held, "bank")
        yield edited(held, lambda form: Form(f"({form.letters} - repeated({form.letters}) - repeated({form.letters}))"))


def _drop_word(state: State, text: str) -> Iterator[State]:
    """Read "drop the first word", or "remove the name of a bird"."""
    what, owner = next(splits("from(?: inside| within)?|out of", text), (text, ""))
    if not opening(f"{INDEFINITE}|the letters of", what) and "«" not in what:
        for held in referred(state, what):
            if held.focus and len(held.focus) < len(held.parts):
                kept = (replace(part, edited=True) for at, part in enumerate(held.parts) if at not in held.focus)
                yield held.stepped(tuple(kept))
        return
    for held in objects(state, owner):
        for new in operands(held, what, "given"):
            yield operated(new.state, "drop", new.form)
            yield _less(new.state, new.form).costing(0 if "letters" in what else 1)


def _less(state: State, struck: Form) -> State:
    """With some letters taken out wherever they stand: in any order, if the rest will be rearranged."""
    if state.mixing and struck.letters:
        return edited(
            state,
            lambda form: Form(
                form.letters and f"({form.letters} - ({struck.letters}))"
                if " + " in str(struck.letters)
                else f"({form.letters} - {struck.letters})"
            ),
        )
    return operated(state, "without", struck)
