"""Phrases that stand for letters: "the last name spelled backward", "an anagram of a fruit", "its first three"."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from wordlathe.reader.rules.nouns import INDEFINITE, introduced
from wordlathe.reader.rules.phrasing import Match, literals, opening, splits, whole, within
from wordlathe.reader.rules.pieces import as_one
from wordlathe.reader.rules.places import SLICES, Places, given, located, new_letters, places_in
from wordlathe.reader.rules.references import referred
from wordlathe.reader.rules.state import Form, Part, Parts, Role, State, call, merged, with_fact
from wordlathe.reader.rules.vocabulary import FACTS

# A judgement: "a bird inside a cage" is more often a description.
_MAY_BE_NESTED = 0.5


@dataclass(frozen=True, slots=True)
class Operand:
    """`new` is whether the phrase named a new thing. `link` is how its letters stand to those it is compared with."""

    state: State
    parts: Parts
    new: bool = False
    link: str = "="

    @property
    def form(self) -> Form:
        return merged(self.parts).form

    def changed(self, change: Callable[[Form], Form]) -> "Operand":
        parts = self.parts if self.state.each else (merged(self.parts),)
        return replace(self, parts=tuple(replace(part, form=change(part.form), edited=True) for part in parts))


def dropped(form: Form, places: Places) -> Form:
    """Positions go from the right, so that the earlier ones stay where they were."""
    for place in reversed(places):
        form = _sliced(form, place, 1) or call("drop", form, place)
    return form


def _sliced(form: Form, place: Form, side: int) -> Form | None:
    if place.letters not in SLICES or not form.letters:
        return None
    return Form(SLICES[place.letters][side].format(f"({form.letters})" if " + " in form.letters else form.letters))


def _backward(state: State, found: Match, role: Role) -> Iterator[Operand]:
    for inner in operands(state, found[1] or found[2], role):
        yield inner.changed(lambda form: call("reverse", form))


def _anagram(state: State, found: Match, role: Role) -> Iterator[Operand]:
    for inner in operands(state, found[1] or found[2], role):
        yield replace(inner, link="~")


def _linked(link: str) -> Callable[[State, Match, Role], Iterator[Operand]]:
    return lambda state, found, role: (replace(inner, link=link) for inner in operands(state, found[1], role))


def _plain(state: State, found: Match, role: Role) -> Iterator[Operand]:
    return operands(state, found[1], role)


def _minus(state: State, found: Match, role: Role) -> Iterator[Operand]:
    if places := places_in(found[2] or found[3]):
        for inner in operands(state, found[1], role):
            yield inner.changed(lambda form: dropped(form, places))


def _plus(state: State, found: Match, role: Role) -> Iterator[Operand]:
    if news := new_letters(found[2]):
        for inner in operands(state, found[1], role):
            if not inner.new or "«" in found[1]:
                yield inner.changed(lambda form: call("+", form, *news))


def _grown(state: State, found: Match, role: Role) -> Iterator[Operand]:
    """Read "a bird with an E tacked on the end"."""
    if not (news := new_letters(found[2])):
        return
    new, where = call("+", *news), found[3]
    for inner in operands(state, found[1], role):
        if within("front|start|beginning|before", where):
            yield inner.changed(lambda form: call("+", new, form))
        elif within("end|after", where):
            yield inner.changed(lambda form: call("+", form, new))
        else:
            yield inner.changed(lambda form: call("insert", form, "middle" if "middle" in where else "any", new))


def _altered(state: State, found: Match, role: Role) -> Iterator[Operand]:
    """Read "a bird with its first letter changed"."""
    places, news = places_in(found[2]), new_letters(found[3] or "a letter")
    for inner in operands(state, found[1], role) if places and news else ():
        yield inner.changed(lambda form: call("replace", form, places[0], call("+", *news)))


def _disordered(state: State, found: Match, role: Role) -> Iterator[Operand]:
    """Read "a bird with two letters switched"."""
    return (inner.changed(lambda form: call("swap", form, "any", "any")) for inner in operands(state, found[1], role))


def _nested(state: State, found: Match, role: Role) -> Iterator[Operand]:
    """Read "a bird inside a tree"."""
    is_sure = within(r"\d+ letter|another", found[3])
    yield from () if is_sure else _new(state, found, role)
    for first in operands(state.costing(0 if is_sure else _MAY_BE_NESTED), found[1], role):
        for second in operands(first.state, found[3], role):
            inner, outer = (second, first) if found[2] in ("around", "surrounding") else (first, second)
            nested = Part(call("insert", outer.form, "inside", inner.form), edited=True)
            yield Operand(second.state, (nested,), new=True)


def _in_pig_latin(state: State, found: Match, role: Role) -> Iterator[Operand]:
    for inner in operands(state, found[1], role):
        yield replace(inner.changed(lambda form: Form(None, f"pig_latin({form.letters})")), link="sound")


def _fact(state: State, found: Match, role: Role) -> Iterator[Operand]:
    name = next((name for name in (found["fact"], found["fact"].split()[-1]) if name in FACTS), None)
    owner = found.groupdict().get("owner") or "it"
    if (
        name
        and not within("{nth}|middle|vowel|consonant", found["fact"])
        and not (
            opening(INDEFINITE, owner) and name in ("capital", "state", "country", "sound", "language", "nickname")
        )
    ):
        for inner in operands(state, owner, role):
            one = merged(inner.parts)
            if (
                letters := f"${one.owner}"
                if one.owner and (owner == "it" or (len(inner.parts) > 1 and not one.edited))
                else inner.form.letters
            ):
                named, part = with_fact(inner.state, name, letters)
                yield replace(inner, state=named, parts=(part,))


def _piece(state: State, found: Match, role: Role) -> Iterator[Operand]:
    """Read "the first three letters of ...": what is not taken is kept as the rest."""
    text = found[0]
    if state.rest and (following := whole(r"{the} next (\d+)(?: letters)?", text)):
        state, text = state.holding((state.rest,)), f"the first {following[1]} letters"
    options = [(held, places, False) for held, places in located(state, text)]
    for place, owner in () if options else splits("of|in", text):
        is_thing = opening(INDEFINITE, owner) or owner.removeprefix("its ") in FACTS
        if is_thing and not within("plus|followed by", place) and (places := places_in(place)):
            options += [(one.state.holding(one.parts), places, one.new) for one in operands(state, owner, role)]
    for held, places, new in options:
        if any(not place.letters or place.letters.startswith(('"', "all")) for place in places) and not all(
            place.sounds and not place.letters for place in places
        ):
            continue
        if held.each:
            # One letter spells nothing by itself.
            is_one = len(places) == 1 and whole("{nth}|middle", places[0].letters or "") is not None
            pieces = tuple(_taken(part, places) for part in held.focused)
            yield Operand(replace(held, each=False), (merged(pieces),)) if is_one else Operand(held, pieces)
            continue
        held, index = as_one(held)
        part = held.parts[index]
        pieces = tuple(_taken(part, (place,)) for place in places)
        rest = replace(part, form=dropped(part.form, places), edited=True)
        yield Operand(replace(held.holding(state.parts) if new or not part.owner else held, rest=rest), pieces, new)


def _taken(part: Part, places: Places) -> Part:
    return replace(
        part,
        form=call("+", *(_sliced(part.form, place, 0) or call("take", part.form, place) for place in places)),
        edited=True,
    )


def _initial(state: State, found: Match, role: Role) -> Iterator[Operand]:
    for held in referred(state, found[1] or "it"):
        letter = f"take({merged(held.focused).form.letters}, first)"
        yield Operand(held, (Part(Form(letter, f"letter_names({letter})"), edited=True),))


def _initials(state: State, found: Match, role: Role) -> Iterator[Operand]:
    whose = found["whose"] or found["of"] or ""
    new = [one.state.holding(one.parts) for one in operands(state, whose, role)] if opening(INDEFINITE, whose) else []
    for held in new or referred(state, whose):
        owner = merged(held.focused).owner
        if owner:
            form = Form(f"initials({owner})", f"letter_names(initials({owner}))")
            yield Operand(held.holding(state.parts) if new else held, (Part(form, owner, edited=True),), bool(new))
        else:
            yield Operand(held, tuple(_taken(part, (Form("first"),)) for part in held.focused))


def _reference(state: State, found: Match, role: Role) -> Iterator[Operand]:
    for held in referred(state, found[0]):
        yield Operand(held, held.focused)


def _joined(state: State, found: Match, role: Role) -> Iterator[Operand]:
    for left, right in splits(r"(?:and then|followed by|plus|and|together with|\+)", found[0]):
        for first in operands(state, left, role) if not opening(INDEFINITE, left) else ():
            if first.new:
                continue
            for second in operands(first.state.holding(first.state.parts), right, role):
                rest = None if first.state.rest else second.state.rest
                yield Operand(replace(second.state, rest=rest), first.parts + second.parts, second.new)


def _letters(state: State, found: Match, role: Role) -> Iterator[Operand]:
    yield Operand(state, (Part(given("".join(literals(found[0])))),))


def _new(state: State, found: Match, role: Role) -> Iterator[Operand]:
    if not whole("it|them|this|that|what", found[0]) and (made := introduced(state, found[0], role)):
        yield Operand(*made, new=True)


_READ = r"(?:,? (?:when|if))?(?: it is| you)?(?: (?:read|reading|spelled|written|spell it|read it))?"
RULES: tuple[tuple[str, Callable[[State, Match, Role], Iterator[Operand]]], ...] = (
    (rf"(.+?),?{_READ},? {{backward}}|(?:the|a) revers(?:e|al) of (.+)", _backward),
    (rf"(?:an anagram|anagrams) (?:of|for) (.+)|(.+?),?{_READ},? {{mixed}}", _anagram),
    (r"(?:all )?the letters (?:of|in) ((?:an?|the name of) .+)", _plain),
    (r"(?:a homophone|homophones) (?:of|for) (.+)", _linked("sound")),
    (r"a rhyme (?:of|for) (.+)", _linked("rhyme")),
    (rf"(.+?){_READ} (?:forwards?|together|in full|out)", _plain),
    (r"(.+?),? (?:(?:minus|without|less|except for) (.+)|with (.+) (?:removed|dropped|deleted))", _minus),
    (
        r"(.+?),? (?:with|plus) (.+?) ((?:\w+ed |put |stuck )?(?:(?:at|on|onto|to|in) (?:the )?(?:end|front|start|"
        r"beginning|middle)|before it|after it)|added|inserted)",
        _grown,
    ),
    (r"(.+?),? with (.+?) (?:changed|replaced)(?: (?:to|by|with) (.+))?", _altered),
    (r"(an? [^,]+?) (inside|within|around|surrounding) ((?:an?|another) .+)", _nested),
    (r"(.+?),? with 2 (?:\w+ |of its )?letters (?:switched|swapped|transposed|interchanged)", _disordered),
    (r"(.+?),? (?:\w+ )?in [Pp]ig Latin", _in_pig_latin),
    (r"({the} .+?|it),? (?:plus|with|and(?= an? )) (.+?)(?: added)?", _plus),
    (r"(?:{the} |(.+)'s )?first initial", _initial),
    (
        r"(?:{the} |(?P<whose>.+)'s )initials(?: of (?P<of>.+))?|the first letters? of (?:each|the|"
        r"its) words?(?: (?:of|in) .+)?",
        _initials,
    ),
    (r"(?:the|an?) (?:(?:standard|common|usual|\d+ letter) )*(?P<fact>\w+(?: \w+)?) (?:of|for) (?P<owner>.+)", _fact),
    (r"the (?P<fact>state|country) (?:that|where|in which) (?P<owner>.+?) is(?: in| located(?: in)?)?", _fact),
    (r"(?P<owner>.+)'s (?:\d+ letter )?(?P<fact>\w+(?: \w+)?)", _fact),
    (r"its (?:\d+ letter )?(?P<fact>\w+(?: \w+)?)", _fact),
    (r"(?:the letters? |an? )?‹\w+›(?:{and}‹\w+›)*", _letters),
    (r"(?!an? |[2-9]\d* |some).*", _reference),
    (r"(?:{the}|letters|each|every|alternate) .+", _piece),
    (r"{the} .+|it .+", _joined),
    (r".+", _new),
)


def operands(state: State, text: str, role: Role = "result") -> Iterator[Operand]:
    """Each way to read a phrase, by the first rule that can."""
    for wording, rule in RULES:
        if (found := whole(wording, text)) and (made := list(rule(state, found, role))):
            yield from made
            return
