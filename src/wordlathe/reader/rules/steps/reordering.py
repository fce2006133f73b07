"""Steps that keep the letters and change their order."""

import re
from collections.abc import Iterator
from dataclasses import replace

from wordlathe.language.printer import ordinal
from wordlathe.reader.rules.operands import operands
from wordlathe.reader.rules.phrasing import numbers, opening, splits, whole, within, without
from wordlathe.reader.rules.places import Places, located, places_in
from wordlathe.reader.rules.references import in_hand, referred
from wordlathe.reader.rules.state import Form, State, call, merged
from wordlathe.reader.rules.steps.adding import moved, put
from wordlathe.reader.rules.steps.step import objects, operated, places_of


def move(state: State, text: str) -> Iterator[State]:
    if state.removal and opening("it|them", text):
        yield from put(state, text)
        return
    for what, _ in splits("to|into|in|at|after|before|around|between|from|up|over|onto", text):
        where = re.sub(r"^from .+? (?=(?:to|into) )", "", text[len(what) :].strip(" ,"))
        for held, places in places_of(state, what):
            if whole(r"(?:first|last) letter", what.partition(" ")[2]) or not text[len(what) :].startswith(" from "):
                for place in _as_run(places):
                    yield from moved(held, place, where)
        if not places_in(what):
            yield from put(state, text) if any(held.focus for held in referred(state, what)) else ()
    if found := whole(
        r"(.+?) (\d+) (?:places?|spaces?|positions?|spots?) (?:to the )?(left|right|later|earlier|forward|"
        r"back)(?: in the \w+)?",
        text,
    ):
        for held, places in places_of(state, found[1]) if "alphabet" not in text else ():
            start = numbers(places[0].letters or "") or [1] * (places[0].letters == "first")
            step = int(found[2]) * (-1 if found[3] in ("left", "earlier", "back") else 1)
            gap = ordinal(start[0] + step) if start and start[0] + step > 0 else "any"
            yield operated(held, "move", places[0], gap)
    for held, places in places_of(state, text):
        yield from moved(held, places[0], "elsewhere")


def _as_run(places: Places) -> list[Form]:
    """Several syllables move as one run, whose length is not known."""
    if len(places) == 1:
        return [places[0]]
    return [Form(f"{side}(2..9)", f"{side}(2..9)") for side in ["first" if "first" in str(places[0]) else "last"]]


def _spots(places: Places) -> list[Form]:
    """The two places that a phrase such as "the 2nd and 4th letters" names."""
    text = places[0].letters or ""
    if len(places) == 2:
        return list(places)
    if found := whole(r"\[(\w+), (\w+)\]|(\w+)\.\.(\w+)", text):
        return [Form(spot, spot if places[0].sounds else None) for spot in found.groups() if spot]
    pairs = {
        "first(2)": ("first", "2nd"), "last(2)": ("2nd_last", "last"), "some(2)": ("any", "any"),
        "some(2, vowel)": ("vowel", "vowel"), "every(vowel)": ("vowel", "vowel"),
        "some(2, consonant)": ("consonant", "consonant"),
    }  # fmt: skip
    return [Form(spot) for spot in pairs.get(text, ())]


def swap(state: State, text: str) -> Iterator[State]:
    if any(opening(r"an?|another|\d|its(?! {nth})", new) for _, new in splits("for", text)):
        return
    text = without(r"^(?:around|the (?:order|positions?|places) of)|around$|with each other", text)
    if whole(r"{the} (?:2 |first and (?:last|2nd) )?(?:halves|parts)(?: of .+)?", text) and len(state.parts) == 1:
        yield operated(state, "move", "first(2..9)", "last")
        return
    found = False
    for done in (*_swap_within(state, text), *_swap_across(state, text)):
        found = True
        yield done
    for held in () if found else referred(state, text or "the 2 words"):
        if len(held.indexes) > 1:
            turned = dict(zip(held.indexes, reversed(held.focused), strict=True))
            yield held.stepped(tuple(replace(turned.get(at, part), edited=True) for at, part in enumerate(held.parts)))


def _swap_within(state: State, text: str) -> Iterator[State]:
    if whole(r"(?:{the}|its) (?:2 )?syllables(?: .*)?", text):
        for held in in_hand(state):
            yield operated(held, "move", "syllable(first)", "last")
    for held, places in places_of(state, text):
        if len(held.indexes) == 2 and places == (Form("middle(2)"),) and "2" not in text:
            yield _traded(held, (held.indexes[0], Form("middle")), (held.indexes[1], Form("middle")))
        elif len(places) == 1 and places[0].letters in ("any(2)", "middle(2)"):
            yield operated(held, "reverse", places[0])
        elif spots := _spots(places):
            yield operated(held, "swap", *spots)
        elif len(places) == 1 and re.search(r"letters|sounds|initials|consonants|vowels|syllables", text):
            for split in [held] if len(held.indexes) == 2 else referred(held, "the 2 words"):
                if len(split.indexes) == 2:
                    yield _traded(split, (split.indexes[0], places[0]), (split.indexes[1], places[0]))


def _swap_across(state: State, text: str) -> Iterator[State]:
    for left, right in splits("and|with|for", text):
        for one, here in located(state, left):
            for other, there in located(one, right):
                if other.parts != one.parts or ('"' in (there[0].letters or "") and "an " in right[:3]):
                    continue
                if len(one.indexes) == len(other.indexes) == 1 and one.indexes != other.indexes:
                    yield _traded(other, (one.indexes[0], here[0]), (other.indexes[0], there[0]))
                elif one.indexes == other.indexes and not opening("an?", right):
                    yield operated(other, "swap", here[0], there[0])


def _traded(state: State, one: tuple[int, Form], other: tuple[int, Form]) -> State:
    (first, here), (second, there) = sorted((one, other), key=lambda spot: spot[0])
    a, b = state.parts[first], state.parts[second]
    if here.letters == there.letters == "onset" or here.letters is None:
        traded = call("trade", a.form, here, b.form, there)
        return replace(state.stepped((replace(merged((a, b)), form=traded, edited=True),)), aloud=True)
    parts = list(state.parts)
    for at, part, place, piece in (
        (first, a, here, call("take", b.form, there)),
        (second, b, there, call("take", a.form, here)),
    ):
        rest = call("drop", part.form, place)
        ways = {"first": call("+", piece, rest), "last": call("+", rest, piece)}
        parts[at] = replace(
            part, form=ways.get(place.letters or "", call("replace", part.form, place, piece)), edited=True
        )
    return state.stepped(tuple(parts))


def spoonerize(state: State, text: str) -> Iterator[State]:
    for held in objects(state, text.partition(",")[0]):
        for split in [held] if len(held.parts) == 2 else referred(held, "the 2 words"):
            if len(split.parts) == 2:
                onset = Form("onset", "onset")
                yield _traded(split, (0, onset), (1, onset))


def reverse(state: State, text: str) -> Iterator[State]:
    ordered = opening("the (?:order|positions?) of", text)
    text = text[ordered.end() + 1 :] if ordered else without("the order$", text)
    if within("words|names|syllables|halves|parts", text) and not within("letters?", text):
        yield from swap(state, text)
        if ordered or "syllables" in text:
            return
    targets = [] if any(referred(state, text)) else list(located(state, text))
    for held, places in targets:
        if (places[0].letters or "").startswith(("[", "every")) or len(places) == 2:
            yield from _swap_within(state, text)
        else:
            yield operated(held, "reverse", places[0])
    for held in () if targets else objects(state, text):
        yield operated(held, "reverse")


def backward(state: State, text: str) -> Iterator[State]:
    """Read "read it backward", "put the words in the opposite order"."""
    if found := whole(r"(.*?),? ?(?:in (?:the )?(reverse|opposite) order|{backward})", text):
        yield from reverse(state, f"the order of {found[1]}" if found[2] and found[1] else found[1])


def turn_round(state: State, text: str) -> Iterator[State]:
    if within("around|round", text) or not within("to|into", text):
        yield from reverse(state, without("around|round", text))


def alphabetize(state: State, text: str) -> Iterator[State]:
    if found := whole(r"(.*?) ?(?:in(?:to)? alphabetical order|alphabetically)", text):
        yield from (operated(held, "sorted") for held in referred(state, found[1]))


def rearrange(state: State, text: str) -> Iterator[State]:
    text = without(r"(?<=, )\d+ letters in all", text)
    text = without(r"^(?:up|around)|(?:up|around|together|again|only|a bit|slightly)$", text)
    known = (
        list(objects(state, text)) if any(referred(state, text)) or "«" in text or opening("an?|another", text) else []
    )
    for held in known:
        parts = [replace(p, mixed=True, edited=True) if at in held.indexes else p for at, p in enumerate(held.parts)]
        yield replace(held.stepped(tuple(parts), held.focus), separately=held.each)
    for piece in () if known else operands(state, text, "given"):
        if not piece.new or opening(r"the letters (?:of|in) an?", text):
            held = piece.state.stepped((replace(merged(piece.parts), mixed=True),))
            yield replace(held, rest=piece.state.rest, source=piece.state.parts)
