"""Steps that choose what is in hand, or how it is written or said."""

import re
from collections.abc import Iterator
from dataclasses import replace

from wordlathe.language.printer import ordinal
from wordlathe.reader.rules.operands import operands
from wordlathe.reader.rules.phrasing import literals, numbers, opening, whole, within, without
from wordlathe.reader.rules.pieces import singled_out
from wordlathe.reader.rules.places import located
from wordlathe.reader.rules.references import in_hand, referred
from wordlathe.reader.rules.state import Form, Part, Removal, State, call, part_of
from wordlathe.reader.rules.steps.adding import put
from wordlathe.reader.rules.steps.removing import drop
from wordlathe.reader.rules.steps.step import edited, objects, operated, taken_up

_TOGETHER = (
    r"together|(?:1 )?(?:right )?after (?:the other|another)|side by side|next to (?:each other|1 another)|end to end|"
    r"back to back|in a row|consecutively|as 1 word|into 1 word|in sequence"
)


def give(state: State, text: str) -> Iterator[State]:
    for new in operands(state, text, "given"):
        if new.new:
            yield taken_up(new)


def take(state: State, text: str) -> Iterator[State]:
    if within(r"^(?:out|off|away)|(?:out|off|away)(?= of| from| the| its?| his| her| and|,|$)", text) and not opening(
        "(?:an?|the name) (?!letter|‹|vowel)", text
    ):
        yield from drop(state, text)
    elif (
        found := whole(r"(?:only )?(?:some of )?(?:the )?letters (?:of|from|in) (.+)", text)
        if within("^letters|^only|^some", text)
        else None
    ):
        yield from (replace(held, pending=True, link="fits") for held in objects(state, found[1]))
    elif within("where (?:it is|they are)|in place|the same|unchanged|as (?:it )?is|intact", text) and within(
        "letters?", text
    ):
        yield state
    elif state.parts and within("from", text) and (done := list(drop(state, text))):
        yield from done
        ends = re.sub(r"\b(\d+)(?: letters)? from the (?:start|front|beginning)", r"the first \1 letters", text)
        yield from keep(state, re.sub(r"\b(\d+)(?: letters)? from the end", r"the last \1 letters", ends))
    else:
        yield from list(keep(state, text.removeprefix("only "))) or give(state, text)


def in_given_order(state: State, text: str) -> Iterator[State]:
    """Read "take its letters in the order 3, 2, 1"."""
    if found := within(r"in the order,? \d+(?:(?:, |-| )\d+)+", text):
        spots = [ordinal(number) for number in numbers(found[0])]
        for held in in_hand(state):
            yield edited(held, lambda form: call("+", *(call("take", Form(form.letters), spot) for spot in spots)))


def keep(state: State, text: str) -> Iterator[State]:
    """Read "take the first three letters", "take their first names"."""
    for piece in (
        operands(state, text, "given") if state.parts and opening("{the}|letters|each|every|alternate", text) else ()
    ):
        if piece.new:
            continue
        if piece.parts == piece.state.focused:
            yield singled_out(piece.state)
            continue
        places = next((places for _, places in located(state, text)), None)
        held = piece.state.stepped(piece.parts)
        removal = Removal(piece.state.parts, piece.state.indexes[0], places[0]) if places else None
        yield replace(held, rest=piece.state.rest, removal=removal, source=piece.state.parts)


def write(state: State, text: str) -> Iterator[State]:
    """Read "write it in capitals" as nothing, and "write down a city" as giving one."""
    text = re.sub(
        r"^(?:down|out) | (?:down|out)$| ?(?:in|using) (?:all )?(?:capital|upper|lower|block|small).*", "", text
    )
    yield from list(objects(state, text)) or keep(state, text.removeprefix("only "))


def promise(state: State, text: str) -> Iterator[State]:
    """Read "keeping the A and Y together"."""
    given = literals(text)
    if given and within("together|adjacent|pair|next to|side by side|consecutive", text):
        orders = dict.fromkeys(("".join(given), "".join(reversed(given))))
        for at, order in enumerate(orders):
            yield replace(state, promises=(*state.promises, f'contains(@, "{order}")')).costing(at)


def respace(state: State, _: str) -> Iterator[State]:
    yield replace(state, pending=True)


def join(state: State, text: str) -> Iterator[State]:
    """Read "put the two names together", "combine it with a bird"."""
    if len(state.parts) == 1 and len(state.things) == 2 and opening("them", text) and not state.pending:
        state = state.holding(tuple(map(part_of, state.things)))
    if len(state.parts) == 1 and within("overlapping", text):
        state = next(referred(state, "the 2 names" if state.things[0].person else "the 2 words"), state)
    if (found := within(r"overlap\w*(?: (?:by|in|on) (\d+))?", text)) and len(state.parts) == 2:
        joined = call("overlap", state.parts[0].form, state.parts[1].form, found[1] or "1..5")
        yield state.stepped((Part(joined, edited=True),))
        return
    text = re.sub(r"^1$", "them", without(_TOGETHER, text))
    if (found := whole(r"(.*?) ?(?:with|to|and) ((?:an?|another|the name|some\w+) .+)", text)) and any(
        referred(state, found[1])
    ):
        yield from put(state, found[2])
    for held in objects(state, text):
        yield held.stepped(held.focused if len(held.indexes) > 1 else held.parts)
    if within("letters?|syllables?", text) and not any(referred(state, text)):
        yield from keep(state, text)


def together(state: State, text: str) -> Iterator[State]:
    """As `join`, for verbs that mean it only with "together" or "one after the other"."""
    if within(_TOGETHER, text):
        yield from join(state, text)


def squeeze(state: State, text: str) -> Iterator[State]:
    if within("letters|{letter}", text) and not any(
        held for held in referred(state, without(_TOGETHER, text)) if len(held.parts) > 1
    ):
        yield from (operated(held, "merge") for held in in_hand(state))


def weave(state: State, text: str) -> Iterator[State]:
    """Read "interlace their letters"."""
    for split in referred(state, "the 2 names" if within("names", text) else "the 2 words"):
        if len(split.parts) == 2:
            yield replace(split.stepped(split.parts), link="weave")


def in_new_order(state: State, text: str) -> Iterator[State]:
    """Read what follows the verb of "say the last name before the first"."""
    if whole(r"{the} .+ (?:(?:before|after|ahead of) {the} .+|first|last)", text):
        yield from put(state, text)


def say(state: State, text: str) -> Iterator[State]:
    if found := whole(r"(.*?) ?in(?:to)? [Pp]ig Latin", text):
        for held in objects(state, found[1]):
            yield edited(held, lambda form: Form(None, f"pig_latin({form.letters})"))
        return
    text = without(rf"{_TOGETHER}|quickly|fast|slowly", text)
    for held in list(objects(state, text)) or in_hand(state):
        yield replace(held, pending=True, aloud=True)
