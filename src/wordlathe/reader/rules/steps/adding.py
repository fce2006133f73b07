"""Steps that put letters or words in."""

import re
from collections.abc import Iterator
from dataclasses import replace

from wordlathe.reader.rules.nouns import INDEFINITE
from wordlathe.reader.rules.operands import Operand, operands
from wordlathe.reader.rules.phrasing import literals, numbers, opening, splits, whole, within
from wordlathe.reader.rules.pieces import as_one
from wordlathe.reader.rules.places import BETWEEN, Gap, Places, both, gaps, given, new_letters
from wordlathe.reader.rules.references import referred
from wordlathe.reader.rules.state import Form, Part, Parts, Removal, State, call, merged
from wordlathe.reader.rules.steps.step import edited, one_by_one, operated

_BOTH_ENDS = (
    r"(?:at|on|to) (?:each|either|both) (?:ends?|sides?)(?: of (.+))?|(?:before (?:it )?and after|around)(?: (.+))?|"
    r"(?:both )?(?:at|to|in|on) (?:the )?(?:start|beginning|front) and (?:at |to |on )?(?:the )?(?:end|"
    r"back)(?: of (.+))?"
)
_GAP_WORD = (
    r"(?=(?:at|on|onto|to|in|into|inside|within|before|after|between|behind|ahead|around|as|anywhere|among)\b|"
    r"(?:first|last)$)"
)


def _put_at(gap: Gap, new: Form, owner: str = "") -> State:
    state, place = gap.state.costing(gap.cost), gap.place
    if place == BETWEEN:
        at = state.indexes[1]
        return state.stepped((*state.parts[:at], Part(new, owner, edited=True), *state.parts[at:]))
    if place.letters == "first":
        return edited(state, lambda form: call("+", new, form))
    if place.letters == "last" or (place.letters == "any" and (state.mixing or merged(state.focused).mixed)):
        return edited(state, lambda form: call("+", form, new))
    return operated(state, "insert", place, new)


def put(state: State, text: str) -> Iterator[State]:
    """As `_put_once`, where the same letters may go to two places."""
    found = whole(rf"(.+?) ({_GAP_WORD}.+?),? and (?:also |again )?({_GAP_WORD}.+)", text)
    if found and new_letters(found[1]) and not whole(_BOTH_ENDS, text[len(found[1]) + 1 :]):
        halves = _put_once(state, f"{found[1]} {found[2]}")
        done = [last for half in halves for last in _put_once(half.holding(half.parts), f"{found[1]} {found[3]}")]
        yield from (replace(last, separately=True) for last in done)
    else:
        yield from _put_once(state, text)


@one_by_one
def _put_once(state: State, text: str) -> Iterator[State]:
    text = re.sub(r"^(?:on|in)(?= an? | the letter| the (?:first|last) \d| ‹| \d)", "", text).strip()
    text = re.sub(r" (?:in|on) (?=before|after|at|between)", " ", text)
    if whole(r"(?:an? |\d+ |some )?(?:spaces?|hyphens?|apostrophe|commas?|punctuation)\b.*", text):
        yield replace(state, pending=True)
        return
    if found := whole(r"(.+) in (?:its|their) place", text):
        yield from put_instead(state, found[1])
        return
    if (found := whole(r"(.+?),? (twice|[2-4] times)(?: (.+))?", text)) and (news := new_letters(found[1])):
        yield from _put_repeatedly(state, news, (numbers(found[2]) or [2])[0], found[3] or "")
        return
    options = [*splits(_GAP_WORD + r"\w+", text)]
    cuts = [(what, text[len(what) :].strip(" ,")) for what, _ in options if what] + [(text, "")]
    cuts = [(what, where) for what, where in cuts if not where.startswith("in some order")]
    for what, where in cuts:
        if done := list(_put(state, what, where)):
            yield from done
            return


def _put_repeatedly(state: State, news: list[Form], times: int, where: str) -> Iterator[State]:
    new = call("+", *news)
    if news[0].letters == "any":
        state, name = state.free("added", f"letters({len(news)})")
        new = Form(name)
    for gap in _targets(state, where):
        done = gap.state
        for _ in range(times):
            done = _put_at(replace(gap, state=done), new)
        yield done


def _put(state: State, what: str, where: str) -> Iterator[State]:
    if state.removal and whole(r"it|them|(?:that|this|those|these) letters?", what):
        yield from _put_back(state, state.removal, where)
    elif news := new_letters(what):
        yield from _put_letters(state, news, where, "same" in what)
    elif pieces := list(_put_pieces(state, what, where)):
        yield from pieces
    elif (
        opening(INDEFINITE, what)
        and not opening("what (?:is left|remains|you (?:get|have))", what)
        and not opening(r"(?:\w+ ){1,2}(?<!Greek )letters?(?! (?:word|name|abbrev))", re.sub(r"\d+ letter ", "", what))
        and not whole(r".* (?:an?|the|of|something|you|might|\w+ed)", what)
    ):
        for new in operands(state, what, "given") if not where or any(_targets(state, where)) else ():
            new = _spelled_out(new)
            for gap in _targets(new.state, where):
                yield from _put_thing(gap, new)
    elif found := whole(r"(?:the letters (?:of|in) )(«.*»),?( {mixed})?", what):
        for gap in _targets(state, where):
            done = _put_at(gap, given(literals(found[1])[0]))
            yield replace(
                done, parts=tuple(replace(part, mixed=bool(found[2]) and not part.owner) for part in done.parts)
            )
    elif not any(referred(state, what)):
        facts = (fact for fact in operands(state, what, "given") if not fact.parts[0].owner)
        for fact in facts:
            for gap in _targets(fact.state.holding(state.parts), where):
                yield from _put_thing(gap, fact)
    elif where:
        yield from _put_known(state, what, where)


def _put_pieces(state: State, what: str, where: str) -> Iterator[State]:
    """Read "put the last three letters before the first two", or "put the last name after it" of a piece in hand."""
    found = whole(r"(before|in front of|after|behind) (.+)", where if where not in ("", "at the end") else "after it")
    if not found or not opening("{the}", what):
        return
    is_piece = state.source or within(r"(?:letters?|half) (?:of|from)|without|minus", what)
    if whole("it|them|that|this|what (?:is left|remains)", found[2]) and state.pending and is_piece:
        whole_thing = replace(state.holding(state.origin), pending=False, source=(), rest=None)
        changed = tuple(part for part in state.parts if part.edited)
        pairs = [(new, changed) for new in operands(whole_thing, what) if changed and within("name|word", what)]
    elif within("letters", what) and within(r"\d+ letters", found[2]) and within("name|word", found[2]):
        pairs = [(new, old.parts) for old in operands(state, found[2]) for new in operands(old.state, what)]
    else:
        return
    for new, old in pairs:
        if not new.new:
            yield new.state.stepped(old + new.parts if found[1] in ("after", "behind") else new.parts + old)


def _spelled_out(new: Operand) -> Operand:
    """Read "a homophone of a tree" as a word of its own."""
    relation = {"sound": "sound({}) = sound({})", "rhyme": "rhymes({}, {})", "~": "{} ~ {}"}.get(new.link)
    for word in operands(new.state, "a word", "given") if relation else ():
        return replace(word, state=word.state.requiring(str(relation).format(new.form.letters, word.form.letters)))
    return new


def _targets(state: State, where: str) -> Iterator[Gap]:
    """The gaps that a phrase names, in what is in hand or in a new thing."""
    if not where:
        yield from (Gap(held, both("any")) for held in referred(state, ""))
    elif known := list(gaps(state, where)):
        yield from known
    elif found := whole(rf"(.+?) ({INDEFINITE} .+|(?:the (?:\w+ ){{0,3}})?«.+)", where):
        for new in operands(state, found[2], "given") if whole(r"\w+|.* of", found[1]) else ():
            yield from gaps(new.state.holding(new.parts), f"{found[1]} it")


def _put_letters(state: State, news: list[Form], where: str, same: bool) -> Iterator[State]:
    if same and news[0].letters == "any":
        state, name = state.free("added", "letter" if len(news) == 1 else f"letters({len(news)})")
        news = [Form(name)]
    if found := whole(_BOTH_ENDS, where):
        for held in referred(state, next(filter(None, found.groups()), "")):
            yield edited(held, lambda form: call("+", news[0], form, news[-1]))
        return
    for gap in _targets(state, where):
        if len(news) > 1 and gap.place.letters in ("any", "inside") and not state.mixing:
            apart = gap.state
            for new in news:
                apart = _put_at(replace(gap, state=apart), new)
            yield apart.costing(0.5)
        yield _put_at(gap, call("+", *news))


def _beside(state: State, at: int, new: Parts) -> State:
    """With new parts just before or after those in focus, and in focus with them."""
    added = tuple(replace(part, edited=part.edited or not part.bare) for part in new)
    focus = range(state.indexes[0], state.indexes[-1] + 1 + len(new)) if state.focus else ()
    return state.stepped((*state.parts[:at], *added, *state.parts[at:]), tuple(focus))


def _put_thing(gap: Gap, new: Operand) -> Iterator[State]:
    state = gap.state
    if gap.place.letters in ("any", "last") and not state.each:
        yield _beside(state, state.indexes[-1] + 1, new.parts)
        if gap.place.letters == "any" and not state.mixing:
            yield state.stepped(new.parts + state.parts).costing(1)
            yield _put_at(replace(gap, place=both("inside")), new.form).costing(0.5)
    elif gap.place.letters == "first" and not state.each:
        yield _beside(state, state.indexes[0], new.parts)
    else:
        yield _put_at(gap, new.form, merged(new.parts).owner)


def _put_known(state: State, what: str, where: str) -> Iterator[State]:
    """Read "put it inside another word", "put the last name in front"."""
    for held in referred(state, what):
        moving = merged(held.focused)
        others = tuple(part for at, part in enumerate(held.parts) if at not in held.indexes)
        for gap in _targets(
            held.holding(others),
            re.sub(r"the (?:other|first|2nd|last)(?: \w+)?$", "it", where) if len(others) == 1 else where,
        ):
            yield from _put_thing(gap, Operand(gap.state, (moving,)))


def _put_back(state: State, removal: Removal, where: str) -> Iterator[State]:
    yield from moved(state.holding(removal.parts, (removal.index,)), removal.place, where)


def moved(state: State, place: Form, where: str) -> Iterator[State]:
    """With what is at a place of the part in focus put at a gap, of that part or another."""
    state, source = as_one(state)
    for gap in gaps(state, where):
        target = gap.state
        if len(target.indexes) > 1 and gap.place.letters in ("first", "last"):
            target = target.holding(target.parts, (target.indexes[0 if gap.place.letters == "first" else -1],))
        if target.parts != state.parts or source in target.indexes:
            if target.parts == state.parts and not (place == gap.place and place.letters != "any"):
                yield operated(target.costing(gap.cost), "move", place, gap.place)
            continue
        piece, taken = call("take", state.parts[source].form, place), place
        if place.letters == "any":
            target, name = target.free("moved", "letter")
            piece = taken = Form(name)
        shorter = replace(state.parts[source], form=call("drop", state.parts[source].form, taken), edited=True)
        parts = (*state.parts[:source], shorter, *state.parts[source + 1 :])
        done = _put_at(replace(gap, state=replace(target.holding(parts, target.focus), mixing=False)), piece)
        yield replace(done, mixing=state.mixing)


def put_instead(state: State, what: str) -> Iterator[State]:
    if (removal := state.removal) and (news := new_letters(what)):
        yield from replaced(state.holding(removal.parts, (removal.index,)), (removal.place,), news)
    elif removal and opening(INDEFINITE, what):
        for new in operands(state, what, "given"):
            yield from replaced(new.state.holding(removal.parts, (removal.index,)), (removal.place,), [new.form])


def replaced(state: State, places: Places, news: list[Form]) -> Iterator[State]:
    first = places[0].letters or ""
    if len(places) == 1 and len(news) > 1 and first.startswith("[") and first.count(",") == len(news) - 1:
        places = tuple(Form(spot) for spot in first[1:-1].split(", "))
    if len(places) != len(news):
        if first.startswith("some") and news[0].letters == "any":
            news = news[:1]
        news = [call("+", *news)] * len(places)

    def change(form: Form) -> Form:
        for place, new in zip(places, news, strict=True):
            form = call("replace", form, place, new)
        return form

    yield edited(state, change)


def precede(state: State, text: str) -> Iterator[State]:
    yield from (done for old, new in splits("with|by", text) for done in put(state, f"{new} before {old}"))
    yield from put(state, f"{text} in front") if new_letters(text) else ()


def follow(state: State, text: str) -> Iterator[State]:
    return (done for old, new in splits("with|by", text) for done in put(state, f"{new} after {old}"))


def surround(state: State, text: str) -> Iterator[State]:
    for old, new in splits("with|by|in", text):
        yield from put(state, f"{new} around {old}" if new_letters(new) else f"{old} inside {new}")
