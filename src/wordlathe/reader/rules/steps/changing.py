"""Steps that change letters or words into others."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from wordlathe.reader.rules.nouns import INDEFINITE
from wordlathe.reader.rules.operands import operands
from wordlathe.reader.rules.phrasing import numbers, opening, splits, whole, within
from wordlathe.reader.rules.places import Places, located, new_letters, places_in
from wordlathe.reader.rules.references import referred
from wordlathe.reader.rules.state import Form, Part, State, call, merged, spoken
from wordlathe.reader.rules.steps.adding import put_instead, replaced
from wordlathe.reader.rules.steps.step import edited, looked_up, objects, one_by_one, operated, places_of

_ALONG = (
    r"(?:(?:forwards?|ahead|backwards?|back|up|down) )?(?:by )?(?:(?:\d+|an?) (?:more )?(?:places?|spaces?|steps?|"
    r"positions?|letters?|spots?|notch(?:es)?)"
    r"(?: (?:later|earlier|forwards?|ahead|backwards?|back|further|along|down|up|on))*(?: (?:in |of |along |"
    r"through )?the alphabet)?|"
    r"by \d+|(?:by )?(?:the same|a certain|an equal|a fixed) (?:number of \w+|distance|amount)[\w ]*|"
    r"(?:(?:to|with|into|by) )?(?:the|its) (?:next|following|previous|preceding|prior)(?: letters?| 1|"
    r" ones)?(?: (?:in|of) the alphabet)?|"
    r"(?:to|with|into|by) the (?:letter|1) (?:that )?(?:comes )?(?:(?:\d+) \w+ )?(?:before|after|preced\w+|follow\w+|"
    r"later|earlier)(?: it)?(?: in the alphabet| alphabetically)?)"
)

# A judgement: "up" and "down" the alphabet mostly mean toward Z.
_EITHER_WAY = 0.7
_LINKS = {
    "synonym": "synonym",
    "opposite": "antonym",
    "nickname": "nickname",
    "plural": "plural",
    "singular": "singular",
    "past tense": "past",
}
_RELATIVES = ("homophone", "rhym", "anagram", *_LINKS)


@one_by_one
def shift(state: State, text: str) -> Iterator[State]:
    """Read "move the first letter three places later in the alphabet"."""
    if not (found := whole(rf"(.+?)(?: each)? ({_ALONG})(?:,.*| \(.*)?", text)):
        return
    if whole(r"(?:by )?(?:\d+|an?) letters?", found[2]):
        return
    steps = (numbers(re.sub(r"(?:next|the|previous) 1\b", "", found[2])) or [1])[0]
    back = within("back|backwards?|earlier|previous|preced\\w+|prior|before", found[2])
    targets = list(places_of(state, found[1])) or [(held, (Form("all"),)) for held in referred(state, found[1])]
    distance = "1..25" if within("number|distance|amount", found[2]) else str(-steps if back else steps)
    for held, places in targets:
        yield operated(held, "shift", places[0], distance)
        if within("up|down", found[2]):
            yield operated(held, "shift", places[0], str(-steps)).costing(_EITHER_WAY)


@one_by_one
def change(state: State, text: str) -> Iterator[State]:
    """Read "change the first letter to a P", "make the P an S", "change one letter"."""
    text = text.removeprefix("out ")
    if found := whole(r"(.+?) from (.+? to .+)", text):
        host = whole(r".+ (?:of|in) (.+)", found[1])
        is_position = within("{nth}|middle", found[1]) and not within("sound", text)
        pair = re.sub(r"›(?! sound)", "› sound", found[2]) if "sound" in found[1] else found[2]
        text = (
            f"{found[1]} to {pair.partition(' to ')[2]}" if is_position else pair + (f" in {host[1]}" if host else "")
        )
    if state.noted:
        text = re.sub(
            r"^it(?= (?:to|into) (?:an? )?‹| (?:to |into )?a(?:nother| different) .*letter)", state.noted, text
        )
    cuts = [*splits("to|into|with|by|for", text)]
    cuts += [(found[1], found[2])] if (found := whole(r"(.+?) ((?:an? )?‹\w+›|a different .*letter)", text)) else []
    for old, new in cuts:
        if state.removal and whole("it|them", old) and (instead := list(put_instead(state, new))):
            yield from instead
            return
        new = new.removesuffix(" instead")
        if inner := list(_change_inner(state, old, new)):
            yield from inner
            return
        new, _, owner = new.partition(" in ") if not new_letters(new) else (new, "", "")
        if news := new_letters(new):
            for held, places in places_of(state, f"{old} in {owner}" if owner else old):
                yield from replaced(held, places, news)
            for named in referred(state, old) if state.rest and not places_in(old) else ():
                if named.parts != state.parts:
                    yield from replaced(state, (merged(named.focused).form,), news)
        else:
            yield from _change_word(state, old, new)
            yield from _change_to_word(state, old, new)
    for held, places in places_of(state, text):
        yield from _changed_to_anything(held, places)


def _change_inner(state: State, old: str, new: str) -> Iterator[State]:
    """Read "replace that element with its symbol", where the element was found inside the word in hand."""
    if not state.inner or not whole(r"it|this|that|(?:this|that|the) (?!letters?)[a-z]+|(?:these|those) letters", old):
        return
    inner = Part(spoken(state.inner), state.inner.removeprefix("$"))
    if link := within("opposite|synonym", new):
        ways = [(state, Form(f"{_LINKS[link[0]]}({state.inner})"))]
    elif news := new_letters(new):
        ways = [(state, call("+", *news))]
    elif inner.owner.isidentifier():
        ways = [(one.state, one.form) for one in operands(state.holding((inner,)), new, "given")]
    else:
        return
    for named, form in ways:
        yield from replaced(replace(named.holding(state.parts, state.focus), inner=""), (inner.form,), [form])


def _changed_to_anything(state: State, places: Places) -> Iterator[State]:
    place = places[0].letters or ""
    sort = next((word for word in ("vowel", "consonant") if word in place + (places[0].sounds or "")), "any")
    run = whole(r"(?:first|last|middle|any)\((\d)\)|(\d)\w\w\.\.(\d)\w\w", place)
    size = int(run[1] or int(run[3]) - int(run[2]) + 1) if run else 1
    yield from replaced(state, places, [Form(f"any({size})" if 1 < size < 5 else sort, f"{sort}_sound")])


def _change_to_word(state: State, old: str, new: str) -> Iterator[State]:
    """Read "replace its first letter with the name of a bird"."""
    for held, places in places_of(state, old):
        for word in operands(held, new, "given"):
            if opening(INDEFINITE, new) or (not word.new and (not word.parts[0].edited or within("name|word", new))):
                yield from replaced(word.state.holding(held.parts, held.focus), places, [word.form])


def _change_word(state: State, old: str, new: str) -> Iterator[State]:
    """Read "replace the last name with its homophone", "change each word to one that rhymes"."""
    kind = next((kind for kind in _RELATIVES if kind in new), None)
    if not kind:
        yield from _change_to_new_word(state, old, new)
        return
    for held in referred(state, old):
        if kind == "homophone":
            yield edited(held, lambda form: Form(None, form.sounds))
        elif kind == "anagram":
            yield held.stepped(
                tuple(replace(p, mixed=True) if at in held.indexes else p for at, p in enumerate(held.parts))
            )
        elif kind == "rhym":
            yield replace(held, pending=True, link="rhyme")
        else:
            yield looked_up(held, _LINKS[kind])


def _change_to_new_word(state: State, old: str, new: str) -> Iterator[State]:
    """Read "replace the last word with a color"."""
    if not opening(INDEFINITE, new):
        return
    for held in referred(state, old):
        if len(held.focus) == 1 and held.focused[0].word:
            at = held.focus[0]
            for word in operands(held, new, "given"):
                swapped = replace(held.parts[at], form=word.form, edited=True)
                yield word.state.stepped((*held.parts[:at], swapped, *held.parts[at + 1 :]))


def next_key(state: State, text: str) -> Iterator[State]:
    """Read "shift its first letter one key to the right"."""
    if found := whole(
        r"(.+?) (?:1 key|to the (?:next|adjacent|neighboring) key|to the \w+ [\w ]*on an? (?:\w+ )?keyboard|"
        r"to the \w+ next to it on).*",
        text,
    ):
        for held, places in places_of(state, found[1]):
            yield operated(held, "neighbor", places[0])


def substitute(state: State, text: str) -> Iterator[State]:
    if not within("for|in place of", text):
        yield from list(put_instead(state, text)) or _change_inner(state, "it", text)
    for new, old in splits("for|in place of", text):
        yield from change(state, f"{old} to {new}")


def flip(state: State, text: str) -> Iterator[State]:
    if found := whole(r"(.*?) (?:90(?: degrees|°)|on its side|sideways|a quarter turn).*", text):
        yield from change(state, found[1] if places_in(found[1]) else "a letter")
    if found := whole(r"(.*?) ?(?:upside down|over|180(?: degrees|°)|(in (?:a|the) mirror))", text):
        name = "mirror" if found[2] else "flip"
        targets = list(located(state, found[1])) if not any(referred(state, found[1])) else []
        for held, places in targets:
            yield operated(held, name, places[0])
        for held in () if targets else objects(state, found[1]):
            yield operated(held, name)


def _echoed(form: Form, place: Form, at_end: bool) -> Form:
    echo = call("take", form, place)
    return call("+", form, echo) if at_end else call("+", echo, form)


def double(state: State, text: str) -> Iterator[State]:
    if found := whole(r"(.+) (?:at|on) the (?:(end)|start|front|beginning)", text):
        for held, places in places_of(state, found[1]):
            yield edited(held, partial(_echoed, place=places[0], at_end=bool(found[2])))
    for held, places in places_of(state, text):
        yield operated(held, "double", places[0])


def twice(state: State, text: str) -> Iterator[State]:
    """Read "say it twice"."""
    if found := whole(r"(.*?) ?twice(?: in a row|,? quickly|,? fast)?", text):
        yield from (edited(held, lambda form: call("+", form, form)) for held in referred(state, found[1]))
