"""What a statement may say of its subject: that it spells, rhymes with or contains something."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from wordlathe.reader.rules.describing import described
from wordlathe.reader.rules.features import marked, unmarked
from wordlathe.reader.rules.features.feature import Feature
from wordlathe.reader.rules.nouns import INDEFINITE, content_words
from wordlathe.reader.rules.operands import Operand, operands
from wordlathe.reader.rules.phrasing import Match, opening, tidy, whole, within, without
from wordlathe.reader.rules.results import spelled
from wordlathe.reader.rules.state import State, call, merged, part_of

_SCATTERED = (
    r"(?:but |though |although )?not (?:necessarily |all )?(?:in )?(?:consecutive(?:ly| letters| order)?|together|"
    r"adjacent|next to each other)"
)
_HIDDEN = (
    r"(?:hidden|hiding|sitting|buried|concealed|embedded|spelled out)|(?:in|inside|within) (?:it|them|{the} (?:name|"
    r"string(?: of letters)?|word|result))|inside|"
    r"(?:in|as) consecutive (?:letters|order)|consecutively|both"
)


def _is(subject: Operand, found: Match) -> Iterator[State]:
    """Said of letters, "is" or "spells" gives a new thing. Said of a thing just as it was named, "is" describes it."""
    state, text, first = subject.state, found["object"], subject.parts[0]
    copula = found["verb"] in ("is", "are") and not within("also", found[0])
    untouched = copula and subject.link == "=" and not (state.pending or state.aloud or state.lost)
    is_wordplay = opening(r"an? (?:anagram|homophone|rhyme)|anagrams of|homophones of|the revers\w+", text) or within(
        "{backward}|{mixed}|minus|followed by|with .* (?:removed|dropped|deleted|added|inserted|changed|the end|"
        "in front)",
        text,
    )
    is_several = len(subject.parts) == 1 and opening(
        r"(?:the names of )?[2-9] (?!(?:letters?|words?|syllables?)\b)\w+", text
    )
    if untouched and first.word and (given := whole(r"«(\w+)»(?: .*)?", text)):
        yield described(state, (first,), [Feature("fixed", given[1])]).holding((part_of(state.thing(first.owner)),))
    elif is_wordplay or not (untouched and all(part.bare for part in subject.parts)) or is_several:
        is_plural = within(r"\w+s(?:$|,| (?:you|that|of|in|for|with|who|where))", text)
        if not copula or opening(rf"{INDEFINITE}|{{the}}|«.*|part of", text) or is_plural:
            yield from spelled(subject, text)
    elif opening(INDEFINITE, text) and len(subject.parts) == 1:
        rest, features = unmarked(*marked(f"is {text}"))
        rest = tidy(re.sub(r"^ ?is ", "", rest))
        is_clue = bool(content_words(rest)) and not within("{signal}", rest)
        yield described(state, subject.parts, features + [Feature("clue", rest)] * is_clue)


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
                done = replace(done, pending=done.pending and not links)
                yield done.holding(subject.state.parts, subject.state.focus)

    return rule


def _same_edge(subject: Operand, found: Match) -> Iterator[State]:
    place = f"{'last' if within('{ends}|last', found['verb']) else 'first'}({found['n'] or 1})"
    return _compared(f"take({{}}, {place}) = take({{}}, {place})")(subject, found)


def _overlapping(subject: Operand, found: Match) -> Iterator[State]:
    size = found["n"] or 1
    here, there = ("last", "first") if opening("{ends}", found[0]) else ("first", "last")
    return _compared(f"take({{}}, {here}({size})) = take({{}}, {there}({size}))")(subject, found)


def _once_a_word(template: str) -> Callable[[Operand, Match], Iterator[State]]:
    """A statement of meaning or sound, for which changed letters have first to be a word."""

    def rule(subject: Operand, found: Match) -> Iterator[State]:
        if not any(part.edited for part in subject.parts):
            yield from _compared(template, bool(subject.parts[0].word))(subject, found)
            return
        for done in spelled(subject, "a word"):
            word = done.things[-1]
            for other in operands(done.holding(subject.state.parts), found["object"]):
                is_changed = merged(other.parts).edited and not other.new
                origin = f"${done.things[0].name}" if is_changed else other.form.letters
                yield other.state.requiring(template.format(origin, f"${word.name}"), links=0).holding(done.parts)

    return rule


def _means(subject: Operand, found: Match) -> Iterator[State]:
    if all(part.bare for part in subject.parts) and not subject.state.pending:
        yield described(subject.state, subject.parts, [Feature("clue", found["object"])])
    else:
        yield from spelled(subject, f"a term meaning {found['object']}")


def _holds(subject: Operand, found: Match) -> Iterator[State]:
    """Read "it contains a bird", "it starts with a color": the rest is what is left without that."""
    text, whole_part = found["object"], merged(subject.parts)
    scattered = within(_SCATTERED, text) is not None
    if found["verb"] in ("has", "have") and not (scattered or within(_HIDDEN, text)):
        return
    if within(
        "letters?|vowels?|consonants?|syllables?", without(rf"{_SCATTERED}|{_HIDDEN}|\d+ letter|in \d+ letters", text)
    ):
        return
    text = without(f"{_SCATTERED}|{_HIDDEN}", text)
    text = re.sub(r"^(?:but |and )?(?:reading |spelled )?(backwards?|in reverse),? (.+)", r"\2 \1", text)
    test = (
        "starts" if opening("{starts}", found["verb"]) else "ends" if opening("{ends}", found["verb"]) else "contains"
    )
    for inner in operands(subject.state, text) if opening(rf"{INDEFINITE}|the|«\w+»", text) else ():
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
            # What is found in several things together would not be found in one of them alone.
            for piece in subject.parts if len(subject.parts) > 1 and test == "contains" else ():
                state = state.requiring(f"prefer not contains({piece.form.letters}, {pair[1]})", links=0)
        rest = replace(
            whole_part, form=call("without" if scattered else "drop", whole_part.form, inner.form), edited=True
        )
        yield replace(state.holding(subject.state.parts), rest=rest, inner=inner.form.letters or "")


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
        r"(?:anagrams? (?:in)?to|are anagrams of|(?:has|have|contains?|uses?) (?:all )?the same letters as|"
        r"is a rearrangement of|are a rearrangement of) (?P<object>.+)",
        _linked("~"),
    ),
    (
        r"(?:consists? of|(?:is|are|be) (?:(?:made up|made|composed|formed) (?:of|from)|"
        r"spelled with(?= \d+ \w+ \w+| the (?:odd|even|first|last)))) (?P<object>.+?)(?: in a row|"
        r" put together| joined together)?",
        _linked("="),
    ),
    (
        r"(?P<verb>{starts}|{ends}|(?:has|have|shares?)) the same (?:first |last )?(?:(?P<n>\d+) )?letters? as "
        r"(?P<object>.+)",
        _same_edge,
    ),
    (
        r"(?:{starts}|{ends}) the (?:same )?(?:(?P<n>\d+) )?letters? (?:that )?(?P<object>.+) (?:{starts}|{ends})",
        _overlapping,
    ),
    (r"(?:has|have|contains?|uses?) the same (consonant|vowel)s,? as (?P<object>.+)", _compared(r"\1s({}) = \1s({})")),
    (
        r"(?:is|are|has|have) (?:\w+ (?:with|using) )?the same (?:digits|keys|numbers?) as (?P<object>.+)",
        _compared("phone({}) = phone({})"),
    ),
    (
        r"(?:has|have|contains?|includes?) (?:all (?:of )?)?the letters (?:of|in) (?P<object>.+)",
        _compared("fits({1}, {0})"),
    ),
    (
        r"(?:is|are|be) (?:spelled|made|formed) (?:with|from|using) (?:only |some of )?(?:the )?letters (?:of|in|"
        r"from) (?P<object>.+)",
        _compared("fits({}, {})"),
    ),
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
    (
        r"(?:is|are) (?:hidden|concealed),? {backward},? (?:in|inside|within) (?P<object>.+)",
        _compared("contains({1}, reverse({0}))"),
    ),
    (
        r"(?:(?:is|are|can be) (?:found|hidden|contained|concealed)|appears?),?(?: (?:but )?not [^,]+,)? (?:in|inside|"
        r"within) (?:the middle of )?(?P<object>.+)",
        _held_in,
    ),
    (
        r"(?:is|are|be) (?:spelled )?(?:the same as|identical to) (?P<object>.+?),? (?:except|but) for {the} "
        r"(?P<place>{nth}|middle) letter",
        _compared(r"drop({}, \g<place>) = drop({}, \g<place>)"),
    ),
    (r"(?:is|are|be) the same as (?P<object>.+)", _linked("=")),
    (r"(?P<verb>{is})(?: also)?,? (?P<object>.+)", _is),
    (r"(?P<verb>has|have|contains?|includes?|holds?|hides?|conceals?|{starts}|{ends}),? (?P<object>.+)", _holds),
)
