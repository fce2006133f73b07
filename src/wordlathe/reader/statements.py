"""Clauses that state something: "the last name is an anagram of a fish", "both words have five letters"."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from wordlathe.reader.describing import described, word_of
from wordlathe.reader.features import marked, unmarked
from wordlathe.reader.features.feature import Feature
from wordlathe.reader.nouns import INDEFINITE, content_words
from wordlathe.reader.operands import Operand, operands
from wordlathe.reader.phrasing import Match, anywhere, numbers, opening, tidy, whole, within, without
from wordlathe.reader.references import referred, singled_out
from wordlathe.reader.results import equated
from wordlathe.reader.state import Form, Part, State, call, merged, part_of

_AUXILIARIES = r"^(?:(?:will|would|can|should|also|now|then|each|both|all|together|still) )+"
# A judgement: the cost of taking the next step to act on the word that a letter was said to be in.
_STAYING = 0.2
_GLUE = (
    r"is|are|be|has|have|it|its|they|their|the|an?|and|but|with|of|in|both|all|each|words?|names?|letters?|only|also|"
    r"long|that|which|there|those|these|them|answer|common|familiar|becomes?|makes?|forms?|spells?|new|phrase|between|"
    r"together|yet|other|1|will|you|get|perfectly|though|although|nouns?|everyday|ordinary|very|single|too|here|"
    r"written|spelled"
)
_SCATTERED = (
    r"(?:but |though |although )?not (?:necessarily )?(?:in )?(?:consecutive(?:ly| letters| order)?|together|adjacent)"
)
_HIDDEN = (
    r"(?:hidden|concealed|embedded|spelled out)|(?:in|inside|within) (?:it|them|{the} (?:name|string(?: of letters)?|"
    r"word|result))|inside|"
    r"(?:in|as) consecutive (?:letters|order)|consecutively|both"
)


def features_only(text: str) -> list[Feature] | None:
    """The features that a text states, if it says nothing else."""
    rest, features = unmarked(*marked(text))
    return features if features and not re.search(r"\w", without(_GLUE, rest)) else None


def got(state: State, text: str) -> Iterator[State]:
    """ "You'll get ...": what the letters in hand spell."""
    for held in referred(state, "") if state.pending or not state.source else [state.holding(state.source)]:
        yield from spelled(Operand(held, held.focused), text)


def spelled(subject: Operand, text: str, link: str = "=") -> Iterator[State]:
    state = subject.state
    if subject.link != "=":
        link = subject.link
    features = features_only(text) if within("palindromes?", text) or not opening(INDEFINITE, text) else None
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
    spare = within(r",? with (\d+|a) letters? (?:left over|to spare)", text) or whole(
        r".*()( with 1 letter left over)", text
    )
    if spare:
        state, name = state.free("spare", f"letters({(numbers(spare[0]) or [1])[0]})")
        text = text[: spare.start()]
    if len(subject.parts) > 1 and (state.each or state.link == "rhyme") and not (state.pending and state.mixing):
        yield from _each_spelled(state, subject, text, link)
        if not state.pending and not opening(r"\d|the|\w+s$", text):
            return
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
        return
    states = [state]
    for part in subject.parts:
        results = [result for so_far in states[:2] for result in operands(replace(so_far, aloud=state.aloud), text)]
        states = [done for result in results if len(result.parts) == 1 for done in equated((part,), result, link)]
    yield from states


def _is(subject: Operand, found: Match) -> Iterator[State]:
    state, text = subject.state, found["object"]
    copula = found["verb"] in ("is", "are", "be") and not within("also", found[0])
    plain = all(part.bare for part in subject.parts) and subject.link == "=" and not state.pending and not state.aloud
    if (
        copula
        and len(subject.parts) == 1
        and subject.parts[0].word
        and not state.pending
        and (given := whole(r"«(\w+)»(?: .*)?", text))
    ):
        yield described(state, subject.parts, [Feature("fixed", given[1])]).holding(
            (part_of(state.thing(subject.parts[0].owner)),)
        )
    elif (
        not (copula and plain and not state.lost)
        or opening("an? (?:anagram|homophone|rhyme)|the revers\\w+", text)
        or within("{backward}|{mixed}", text)
    ):
        if opening(rf"{INDEFINITE}|{{the}}|«.*", text) or not copula or within(r"\w+s", text.split()[-1]):
            yield from spelled(subject, text)
    elif opening(INDEFINITE, text) and len(subject.parts) == 1:
        rest, features = unmarked(*marked(f"is {text}"))
        rest = tidy(re.sub(r"^ ?is ", "", rest))
        clue = [Feature("clue", rest)] if content_words(rest) else []
        yield described(state, subject.parts, features + clue)


def _linked(link: str) -> Callable[[Operand, Match], Iterator[State]]:
    def rule(subject: Operand, found: Match) -> Iterator[State]:
        if link == "rhyme" and len(subject.parts) > 1:
            subject = replace(subject, state=replace(subject.state, each=True))
        return spelled(subject, found["object"], link)

    return rule


def _compared(template: str, links: int = 1) -> Callable[[Operand, Match], Iterator[State]]:
    """A statement of the subject and the object, which may quote the wording's groups."""

    def rule(subject: Operand, found: Match) -> Iterator[State]:
        for other in operands(subject.state, found["object"]):
            if subject.form.letters and other.form.letters and subject.form != other.form:
                done = other.state.requiring(
                    found.expand(template).format(subject.form.letters, other.form.letters), links=links
                )
                yield done.holding(subject.state.parts, subject.state.focus)

    return rule


def _same_edge(subject: Operand, found: Match) -> Iterator[State]:
    place = f"{'last' if within('{ends}|last', found['verb']) else 'first'}({found['n'] or 1})"
    return _compared(f"take({{}}, {place}) = take({{}}, {place})")(subject, found)


def _once_a_word(template: str) -> Callable[[Operand, Match], Iterator[State]]:
    """ "The result means the opposite of the original": the result has first to be a word."""

    def rule(subject: Operand, found: Match) -> Iterator[State]:
        if all(part.bare for part in subject.parts):
            yield from _compared(template, 0)(subject, found)
            return
        for done in spelled(subject, "a word"):
            for other in operands(done.holding(done.source), found["object"]):
                origin = (
                    other.form.letters if other.new or not merged(other.parts).edited else f"${done.things[0].name}"
                )
                yield other.state.requiring(template.format(origin, merged(done.parts).form.letters), links=0).holding(
                    done.parts
                )

    return rule


def _means(subject: Operand, found: Match) -> Iterator[State]:
    if all(part.bare for part in subject.parts) and not subject.state.pending:
        yield described(subject.state, subject.parts, [Feature("clue", found["object"])])
    else:
        yield from spelled(subject, f"a term meaning {found['object']}")


def _holds(subject: Operand, found: Match) -> Iterator[State]:
    """ "It contains a bird", "it starts with a color": the rest is what is left without that."""
    text, whole_part = found["object"], merged(subject.parts)
    scattered = within(_SCATTERED, text) is not None
    if found["verb"] in ("has", "have") and not (scattered or within(_HIDDEN, text)):
        return
    if within("letters?|vowels?|consonants?|syllables?", without(rf"{_SCATTERED}|{_HIDDEN}|\d+ letter", text)):
        return
    text = without(f"{_SCATTERED}|{_HIDDEN}", text)
    test = (
        "starts" if opening("{starts}", found["verb"]) else "ends" if opening("{ends}", found["verb"]) else "contains"
    )
    for inner in (
        operands(subject.state, text)
        if (opening(rf"{INDEFINITE}|the", text) and not opening(r"\d+ (?!letter \w+ )", text))
        or opening(r"\d+ \w+s$", text)
        else ()
    ):
        state = inner.state
        if not whole_part.form.letters or not all(part.form.letters for part in inner.parts):
            continue
        for part in inner.parts:
            pair = (whole_part.form.letters, part.form.letters)
            state = state.requiring(
                f"subsequence({pair[1]}, {pair[0]})" if scattered else f"{test}({pair[0]}, {pair[1]})"
            )
            if part.bare and not state.thing(part.owner).length:
                state = state.requiring(f"prefer len({part.form.letters}) > 2", links=0)
        rest = replace(
            whole_part, form=call("without" if scattered else "drop", whole_part.form, inner.form), edited=True
        )
        yield replace(state.holding(subject.state.parts), rest=rest)


def _held_in(subject: Operand, found: Match) -> Iterator[State]:
    template = "subsequence({0}, {1})" if within(_SCATTERED, found[0]) else "contains({1}, {0})"
    cut = whole(r"(?P<object>.*)", without(f"{_SCATTERED}|consecutively|in consecutive letters", found["object"]))
    return _compared(template)(subject, cut or found)


RULES: tuple[tuple[str, Callable[[Operand, Match], Iterator[State]]], ...] = (
    (
        r"(?:sounds? (?:\w+ |a lot )?like|sounds? the same as|(?:is|are) pronounced (?:like|the same as)) "
        r"(?P<object>.+)",
        _linked("sound"),
    ),
    (r"rhymes?,? with (?P<object>.+)", _linked("rhyme")),
    (
        r"(?:anagrams? (?:in)?to|are anagrams of|(?:has|have|contains?|uses?) the same letters as|"
        r"is a rearrangement of|are a rearrangement of) (?P<object>.+)",
        _linked("~"),
    ),
    (
        r"(?:consists? of|(?:is|are|be) (?:made up|made|composed|formed) (?:of|from)) (?P<object>.+?)(?: in a row|"
        r" put together| joined together)?",
        _linked("="),
    ),
    (
        r"(?P<verb>{starts}|{ends}|(?:has|have|shares?)) the same (?:first |last )?(?:(?P<n>\d+) )?letters? as "
        r"(?P<object>.+)",
        _same_edge,
    ),
    (r"(?:has|have|contains?|uses?) the same (consonant|vowel)s,? as (?P<object>.+)", _compared(r"\1s({}) = \1s({})")),
    (r"(?:has|have|shares?) no letters in common with (?P<object>.+)", _compared("len(common({}, {})) = 0")),
    (
        r"(?:has|have|shares?) no sounds in common with (?P<object>.+)",
        _once_a_word("len(common(sound({}), sound({}))) = 0"),
    ),
    (r"(?:does|do) not rhyme with (?P<object>.+)", _once_a_word("no_rhyme({}, {})")),
    (
        r"(?:means? the same(?: thing)? as|(?:is|are|be) (?:a )?synonym(?:ous)? (?:of|for|with)|"
        r"has the same meaning as) (?P<object>.+)",
        _once_a_word("synonyms({}, {})"),
    ),
    (r"(?:means?|is|are|be) (?:the|an) opposite of (?P<object>.+)", _once_a_word("antonyms({}, {})")),
    (r"means? (?P<object>.+)", _means),
    (r"(?:(?:is|are) (?:found|hidden|contained|concealed)|appears?) (?:in|inside|within) (?P<object>.+)", _held_in),
    (r"(?:is|are|be) the same as (?P<object>.+)", _linked("=")),
    (r"(?P<verb>{is})(?: also)?,? (?P<object>.+)", _is),
    (r"(?P<verb>has|have|contains?|includes?|hides?|conceals?|{starts}|{ends}),? (?P<object>.+)", _holds),
)


def stated(state: State, text: str) -> Iterator[State]:
    """The states that a statement leads to: by the first cut into a subject and a predicate that can be read."""
    if not state.parts:
        return
    if within("the same|identical", text[-12:]) and not state.pending and (features := features_only(text)):
        yield described(state, state.parts, features)
        return
    for verb in anywhere("{verb}").finditer(text + " "):
        subject, predicate = tidy(text[: verb.start()]), text[verb.start() :]
        if subject and (done := list(_stated(state, subject, predicate))):
            yield from done
            return
    features = features_only(text)
    if not features and opening("that|which|they|all|both|each", text):
        features = unmarked(*marked(text))[1]
    if features:
        yield described(state, state.parts if len(state.parts) > 1 else _latest(state), features)
    elif found := whole(r"(?:in|from|inside|within|to|for|using|with) (.+)", text):
        yield from map(singled_out, referred(state, found[1]))
    elif found := whole(r"(?:\d+|the (?:{nth}|other)) (?:letters? )?.*", text):
        yield from _elliptical(state, text)


def _latest(state: State) -> tuple[Part, ...]:
    return state.parts if state.pending or not state.things else (part_of(state.things[-1]),)


def _elliptical(state: State, text: str) -> Iterator[State]:
    if features := features_only(f"{text} letters"):
        yield described(state, _latest(state), features)


def _stated(state: State, subject: str, predicate: str) -> Iterator[State]:
    each = within("each|both", predicate[: predicate.find(" ") + 6]) is not None
    predicate = re.sub(_AUXILIARIES, "", predicate)
    predicate = re.sub(r"^be ", "are " if subject.endswith("s") else "is ", predicate)
    if whole(r"(?:has|have|is|are) \d+", predicate):
        predicate += " letters"
    if whole(r"is \d+|makes \d+(?: letters)?", predicate) and state.pending:
        yield state
        return
    if subject in ("that", "which", "there", "the answer"):
        subject = "it"
    if whole(
        r"{the} (?:first )?(?:first|last) letters|{the} initials|{the} first and last letters|only .*|none .*|no 2.*|"
        r"neither.*",
        subject,
    ) and (features := features_only(f"{subject} {predicate}")):
        yield described(state, state.parts, features)
        return
    for one in operands(state, subject):
        if one.new:
            continue
        one = replace(one, state=replace(one.state, each=one.state.each or each))
        features = features_only(predicate)
        if features and not (
            one.state.pending and opening(rf"{{is}} {INDEFINITE}", predicate) and "«" not in predicate
        ):
            if each:
                features = [replace(feature, where=feature.where or "each") for feature in features]
            kinds = {feature.kind for feature in features}
            if (
                one.state.pending
                and ("group" in kinds or within("«\\w+»", predicate))
                and any(part.edited for part in one.parts)
            ):
                yield from spelled(
                    one, f"{f'{max(2, len(one.parts))} words' if 'group' in kinds else 'a word'} that {predicate}"
                )
                continue
            done = described(one.state, one.parts, features)
            if one.state.pending:
                yield replace(done, pending="property" not in kinds)
            else:
                yield done.holding(state.parts, state.focus)
                yield from (
                    [done.costing(_STAYING)] if len(one.parts) == 1 and within("‹\\w+›|vowels?", predicate) else ()
                )
            continue
        for wording, rule in RULES:
            if (found := whole(wording, predicate)) and (done_states := list(rule(one, found))):
                yield from done_states
                break
    if (features := features_only(f"{subject} {predicate}")) and not any(
        not one.new for one in operands(state, subject)
    ):
        yield described(state, state.parts if len(state.parts) > 1 else _latest(state), features)
