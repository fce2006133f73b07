"""Holding a thing as its words or halves, and running pieces together again."""

from collections.abc import Iterator
from dataclasses import replace

from wordlathe.reader.rules.describing import word_of
from wordlathe.reader.rules.state import Form, Mention, Part, Parts, State, call, merged, part_of, spoken

# Judgements: the cost of the less likely of two things that a reference may mean.
LESS_LIKELY, UNLIKELY = 0.4, 1.0
# The cost of going back to a thing as it was given, which makes the last step pointless.
_WASTEFUL = 3.0


def as_words(state: State, least: int, as_name: bool) -> Iterator[State]:
    """With the thing that is being worked on held as its words."""
    for cost, parts in _workpieces(state):
        if len(parts) > 1 and parts[0].word:
            yield state.holding(parts).costing(cost)
        elif len(parts) == 1 and parts[0].bare and not as_name and _is_compound(state.thing(parts[0].owner)):
            yield from (cut.holding(cut.parts).costing(cost) for cut in as_halves(state.holding(parts), 0, False))
        elif (
            len(parts) == 1
            and (parts[0].bare or (parts[0].word and not parts[0].edited))
            and state.thing(parts[0].owner).words != 1
        ):
            thing = state.thing(parts[0].owner)
            if thing.literal is not None and " " not in thing.literal:
                continue
            if as_name:
                words: Parts = (word_of(thing.name, 1, True), word_of(thing.name, -1, True))
                yield state.with_thing(replace(thing, whole=True, person=True)).holding(words).costing(cost)
            else:
                count = max(thing.words or len((thing.literal or "").split()), least, *(at for at, _ in thing.sizes))
                words = tuple(word_of(thing.name, at + 1) for at in range(count))
                assumed = thing.assumed or not (thing.words or thing.sizes or thing.literal)
                named = state.with_thing(replace(thing, words=count, whole=True, assumed=assumed)).costing(cost)
                yield named.holding(words)
                if thing.fixed:
                    yield named.holding(tuple(word for word in words if word.word not in thing.fixed))


def _is_compound(thing: Mention) -> bool:
    return thing.words == 1 or any("compound word" in text for text in (thing.description, *thing.conditions))


def _workpieces(state: State) -> Iterator[tuple[float, Parts]]:
    """What may be meant by a part's name, with its cost: what is in hand, or what was before the last result."""
    first = next((thing for thing in state.things if thing.role == "given"), None)
    is_result = bool(state.source) and not state.pending
    was_split = len(state.source) > 1 and bool(state.source[0].word)
    yield (UNLIKELY * 2 if was_split else LESS_LIKELY) if is_result else 0, state.parts
    if is_result and was_split:
        yield 0, state.source
    elif first and (is_result or (all(part.edited for part in state.parts) and len(state.parts) == 1)):
        yield _WASTEFUL * state.pending, (part_of(first),)


def is_fixed(state: State, part: Part) -> bool:
    return bool(part.owner) and part.word in state.thing(part.owner).fixed


def as_halves(state: State, index: int, equal: bool) -> Iterator[State]:
    """With the letters in hand cut in two: in the middle, or else into two words."""
    part = state.parts[0]
    length = state.thing(part.owner).length if part.bare else None
    if equal and length and length % 2 == 0:
        forms = [call("take", Form(part.form.letters), f"{side}({length // 2})") for side in ("first", "last")]
    else:
        state, front = state.free("front", "letters(2..)" if equal else '"common word"')
        state, back = state.free("back", "letters(2..)" if equal else '"common word"')
        state = state.requiring(
            f"{part.form.letters} = {front} + {back}", *[f"len({front}) = len({back})"] * equal, links=0
        )
        forms = [spoken(front), spoken(back)]
    halves = tuple(Part(form, part.owner, at, edited=True) for at, form in zip((1, -1), forms, strict=True))
    yield state.holding(halves, (index % 2,))


def singled_out(state: State) -> State:
    """With the parts that are not in focus set aside, so that what follows is about the others."""
    parts = tuple(replace(part, spent=part.spent or at not in state.indexes) for at, part in enumerate(state.parts))
    return state.holding(parts, state.focus, state.each)


def as_one(state: State) -> tuple[State, int]:
    """With the parts in focus run together, and the index of the part that they make."""
    indexes = state.indexes
    if len(indexes) == 1:
        return state, indexes[0]
    one = merged(state.focused)
    if one.owner and not one.edited and len(indexes) == len(state.parts) and state.parts[0].word:
        one = part_of(state.thing(one.owner))
    others = [part for index, part in enumerate(state.parts) if index not in indexes]
    return state.holding((*others[: indexes[0]], one, *others[indexes[0] :]), (indexes[0],)), indexes[0]
