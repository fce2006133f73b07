"""Tying letters to what they are said to spell."""

from collections.abc import Iterator
from dataclasses import replace

from wordlathe.reader.rules.describing import described, word_of
from wordlathe.reader.rules.features import features_only
from wordlathe.reader.rules.nouns import INDEFINITE
from wordlathe.reader.rules.operands import Operand, operands
from wordlathe.reader.rules.phrasing import numbers, opening, tidy, whole, within
from wordlathe.reader.rules.references import referred
from wordlathe.reader.rules.state import Form, Part, Parts, State, call, merged

# Judgements: how much less likely a reading is that has nothing done to the letters, or that ignores "phonetically".
_IDLE, _UNSPOKEN, _OTHER_WAY = 2.0, 2.0, 0.5


def got(state: State, text: str) -> Iterator[State]:
    """Read "you'll get ...": what the letters in hand spell."""
    for held in referred(state, "") if state.pending or not state.source else [state.holding(state.source)]:
        yield from spelled(Operand(held, held.focused), text)


def spelled(subject: Operand, text: str, link: str = "=") -> Iterator[State]:
    state = subject.state
    if subject.link != "=":
        link = subject.link
    features = features_only(text) if within("palindromes?", text) or not opening(f"{INDEFINITE}|its", text) else None
    if features and not (state.pending and any(feature.kind == "group" for feature in features)):
        parts = (merged(subject.parts),) if state.pending else subject.parts
        yield replace(described(state, parts, features), pending=False)
        return
    if (link == "sound" or state.aloud) and (
        found := whole(r"(\d+) letters(?: of the alphabet.*| said.*| in a row)?", text)
    ):
        state, name = state.free("said", f"letters({found[1]})")
        yield state.requiring(f"{subject.form.sounds} = letter_names({name})")
        return
    spare = within(r"with (\d+|a) letters? (?:left over|to spare)", text)
    if spare:
        state, name = state.free("spare", f"letters({(numbers(spare[0]) or [1])[0]})")
        text = tidy(text[: spare.start()])
    if len(subject.parts) > 1 and state.separately and not state.each and not state.mixing and opening("an?", text):
        yield from (done.costing(_OTHER_WAY) for done in _each_spelled(state, subject, text, link))
    if len(subject.parts) > 1 and (state.each or state.link == "rhyme") and not (state.pending and state.mixing):
        yield from _each_spelled(state, subject, text, link)
        if not (state.pending or any(part.edited for part in subject.parts) or opening(r"\d|the|\w+s$", text)):
            return
        state = state.costing(_OTHER_WAY * bool(opening("an?", text)) * (state.pending or not subject.parts[0].edited))
    for result in operands(state, text):
        if result.new or not whole("it|this|that", text):
            result = replace(result, state=result.state.holding(state.parts, state.focus))
            extra = (Part(Form(name)),) if spare else ()
            yield from equated(subject.parts, replace(result, parts=result.parts + extra), link)


def _each_spelled(state: State, subject: Operand, text: str, link: str) -> Iterator[State]:
    """Each part spells a thing of its own, or rhymes with a word of the one thing."""
    if "rhyme" in (state.link, link):
        for result in operands(state, text):
            if len(result.parts) == 1 and result.parts[0].bare:
                owner, count = result.parts[0].owner, len(subject.parts)
                named = result.state.with_thing(replace(result.state.thing(owner), words=count, whole=True))
                yield from equated(
                    subject.parts, Operand(named, tuple(word_of(owner, at + 1) for at in range(count))), "rhyme"
                )
        if state.link == "rhyme":
            return
    states = [state]
    for part in subject.parts:
        results = [result for so_far in states[:2] for result in operands(replace(so_far, aloud=state.aloud), text)]
        states = [done for result in results if len(result.parts) == 1 for done in equated((part,), result, link)]
    yield from states


def equated(subject: Parts, result: Operand, link: str = "=") -> Iterator[State]:
    """The states in which the subject's letters, or sounds, are those of the result, which is then in hand."""
    state = result.state
    link = state.link or (result.link if link == "=" else link)
    if any(part.mixed for part in subject):
        link = "~" if link in ("=", "~") else link
    # One name is seldom made from a name that was changed and another that was not.
    if len(result.parts) == 1 and result.parts[0].word and any(part.word and not part.edited for part in subject[:-1]):
        state = state.costing(_IDLE)
    # As many results as blanks leave no room for the words that a phrase was given with.
    blanks = [part for part in subject if not (part.owner and part.word in state.thing(part.owner).fixed)]
    if len(subject) > len(blanks) == len(result.parts) > 1:
        state = state.costing(_OTHER_WAY)
    if (
        len(result.parts) == 1
        and result.parts[0].bare
        and _is_word_for_word(state, subject)
        and (link != "~" or state.separately)
    ):
        state = state.with_thing(replace(state.thing(result.parts[0].owner), phrasal=True))
    for cost, statements in _statements(state, subject, result.parts, link):
        if state.lost and not state.pending and link == "=":
            statements = []
        promised = [promise.replace("@", result.form.letters or "") for promise in state.promises]
        done = state.requiring(*statements, *promised, links=bool(statements)).costing(cost)
        held = (
            done.holding(result.parts)
            if result.new and all(part.owner and not part.edited for part in result.parts)
            else done
        )
        spent = tuple(replace(part, spent=part.spent or part in subject) for part in state.parts)
        # What was only looked at, or had a piece taken from it, is more likely to be spoken of next than the result.
        if (not state.pending or (state.rest and state.source)) and held is not done:
            back = done.holding(state.source) if state.pending else done.holding(spent, state.focus)
            inner = result.form.letters if state.rest and not state.pending else None
            back = replace(back, inner=inner or back.inner)
            yield replace(back, source=(), pending=False, promises=(), aloud=False, link="", lost=False)
            held = held.costing(_OTHER_WAY)
        yield replace(held, source=spent, pending=False, promises=(), aloud=False, link="", lost=False, removal=None)


def _is_word_for_word(state: State, subject: Parts) -> bool:
    """Whether the letters are still two words or more, as they were given."""
    owner = merged(subject).owner
    if len(subject) > 1:
        return all(part.word for part in subject)
    return bool(owner) and ((state.thing(owner).words or 1) > 1 or (subject[0].form.sounds or "").startswith("trade"))


def _statements(state: State, subject: Parts, result: Parts, link: str) -> Iterator[tuple[float, list[str]]]:
    left, right = merged(subject).form, merged(result).form
    if left == right or any(
        part.bare and f"${part.owner} " in f"{right.letters} ".replace(")", " ") for part in subject[1:]
    ):
        return
    if link == "fits":
        yield 0, [f"fits({right.letters}, {left.letters})"]
        yield 1, [f"uses_only({right.letters}, {left.letters})"]
    elif link in ("bank", "consonants"):
        yield 0, [f"{link}({left.letters}) = {link}({right.letters})"]
        yield from [(_OTHER_WAY, [f"uses_only({right.letters}, {left.letters})"])] * (link == "bank")
    elif link == "weave":
        yield 0, [f"without({right.letters}, {subject[0].form.letters}) = {subject[-1].form.letters}"]
    elif link == "rhyme":
        pairs = (
            zip(subject, result, strict=True) if len(subject) == len(result) else [(merged(subject), merged(result))]
        )
        yield 0, [line for a, b in pairs for line in _rhyming(a, b)]
    elif link == "sound" or state.aloud or left.letters is None:
        sign = "~" if link == "~" else "="
        respelled = call("+", *(f"sound({part.form.letters})" for part in subject)).letters if left.letters else None
        ways = [way for way in dict.fromkeys((left.sounds, respelled)) if way and right.sounds]
        for at, way in enumerate(ways):
            yield _OTHER_WAY * at, [f"{way} {sign} {right.sounds}"]
        if left.letters and right.letters and any(part.edited for part in subject):
            yield _UNSPOKEN, [f"{left.letters} {sign} {right.letters}"]
    elif right.letters and state.separately and len(result) == 1 < len(subject) and all(p.mixed for p in subject):
        words = [word_of(result[0].owner, at + 1).form.letters for at in range(len(subject))]
        counted = f"words({result[0].owner}) = {len(subject)}"
        yield 0, [counted, *(f"{part.form.letters} ~ {word}" for part, word in zip(subject, words, strict=True))]
        yield _OTHER_WAY, [f"{left.letters} ~ {right.letters}"]
    elif right.letters:
        paired = link == "=" and len(subject) == len(result) > 1 and all(part.edited or part.word for part in subject)
        if paired:
            yield 0, [f"{a.form.letters} = {b.form.letters}" for a, b in zip(subject, result, strict=True)]
        idle = link == "=" and len(subject) == len(result) == 1 and subject[0].bare and result[0].bare
        idle = idle and state.thing(subject[0].owner).role == "given"
        idle = idle and not state.thing(result[0].owner).description.startswith("series of")
        yield (
            _IDLE * (idle and not state.pending) + _OTHER_WAY * paired,
            [f"{left.letters} {link} {right.letters}", *_unmixed(subject, right.letters)],
        )


def _rhyming(a: Part, b: Part) -> list[str]:
    """Setters rhyme words of as many syllables: JACK with "snack", and not with "flapjack"."""
    sides = [part.form.letters or part.form.sounds for part in (a, b)]
    is_even = not (a.edited or b.edited)
    return [f"rhymes({sides[0]}, {sides[1]})", *[f"prefer syllables({sides[0]}) = syllables({sides[1]})"] * is_even]


def _unmixed(subject: Parts, result: str) -> list[str]:
    """Where only some parts are rearranged, those at the ends stay as they are."""
    if not any(part.mixed for part in subject):
        return []
    ends = (("starts", subject[0]), ("ends", subject[-1]))
    return [f"{test}({result}, {part.form.letters})" for test, part in ends if not part.mixed]
