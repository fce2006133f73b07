"""What all steps share. A step is a rule that gives the states to which its clause may lead."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from wordlathe.language.operations import OPERATIONS
from wordlathe.reader.rules.nouns import INDEFINITE
from wordlathe.reader.rules.operands import Operand, operands
from wordlathe.reader.rules.phrasing import opening, splits, whole, within
from wordlathe.reader.rules.pieces import as_one
from wordlathe.reader.rules.places import Places, located, places_in
from wordlathe.reader.rules.references import referred
from wordlathe.reader.rules.state import Form, State, call, spoken

Step = Callable[[State, str], Iterator[State]]


def edited(state: State, change: Callable[[Form], Form]) -> State:
    """With a change made to what is in focus: to each part, or to all as one."""
    if not state.each:
        state = as_one(state)[0]
    parts = [
        replace(p, form=change(p.form), edited=True) if at in state.indexes else p for at, p in enumerate(state.parts)
    ]
    return replace(state.stepped(tuple(parts), state.focus), separately=state.each)


def operated(state: State, name: str, *args: Form | str) -> State:
    """With an operation of the language applied to what is in focus."""
    of_sounds = OPERATIONS[name].parameters[0].type == "text"
    return edited(state, lambda form: call(name, form if of_sounds else Form(form.letters), *args))


def looked_up(state: State, link: str) -> State:
    """With what is in focus exchanged for an entry that the lexicon links it to."""
    return edited(state, lambda form: spoken(f"{link}({form.letters})"))


def objects(state: State, text: str) -> Iterator[State]:
    """The states with a step's object in focus: something already named, or a new thing that is then in hand."""
    if known := list(referred(state, text)):
        yield from known
    elif (text and not places_in(text)) or "«" in text:
        for new in operands(state, text, "given"):
            if new.new and ((opening(INDEFINITE, text) and not opening("1 of|what", text)) or "«" in text):
                yield taken_up(new)
            elif (
                not new.new
                and all(part.edited or not part.owner or (part.word and len(new.parts) > 1) for part in new.parts)
                and not whole("{letters}", text)
            ):
                mixed = tuple(replace(part, mixed=part.mixed or new.link == "~") for part in new.parts)
                yield replace(new.state.stepped(mixed), rest=new.state.rest, source=new.state.parts)


def taken_up(new: Operand) -> State:
    """With new things in hand, beside any that are still waiting to be used."""
    state = new.state
    kept = state.parts if state.pending or not (state.source or state.links) else ()
    focus = tuple(range(len(kept), len(kept) + len(new.parts))) if kept else ()
    held = replace(state.holding(kept + new.parts, focus), source=state.source if kept else ())
    return replace(held, origin=state.origin or new.parts)


def places_of(state: State, text: str) -> Iterator[tuple[State, Places]]:
    """As `located`, where the thing may also be a new one: "a letter from the word PLANET"."""
    if known := list(located(state, text)):
        yield from known
        return
    for place, owner in splits("of|from|in", text):
        if (places := places_in(place)) and not state.pending and not within("‹.›", owner):
            yield from ((held, places) for held in objects(state, owner))


def one_by_one(step: Step) -> Step:
    """A step that may have several objects: "the first letter of one word and the last of the other"."""

    def each(state: State, text: str) -> Iterator[State]:
        halves = splits("and(?: also)?", text) if _is_twofold(text) else ()
        found = [done for first, second in halves for half in step(state, first) for done in step(half, second)]
        yield from found or step(state, text)

    return each


def _is_twofold(text: str) -> bool:
    halves = list(splits("and(?: also)?", text))
    joint = (
        "of|from|to|into|with|at|before|after|in|on|steps?|places?|behind|between|anywhere|degrees|(?<=\\S )an? ‹\\w+›$"
    )
    return any(
        within(joint, first)
        and within(joint, second)
        and not opening(r"last|{nth} letters|at the|\d+ (?:of|in)|{nth}", second)
        for first, second in halves
    )
