"""Clauses that state something: "the last name is an anagram of a fish", "both words have five letters"."""

import re
from collections.abc import Iterator
from dataclasses import replace

from wordlathe.reader.rules.describing import described
from wordlathe.reader.rules.features import features_only, marked, unmarked
from wordlathe.reader.rules.features.feature import EACH, TOTAL, Feature
from wordlathe.reader.rules.gist import gist_of_subject
from wordlathe.reader.rules.nouns import INDEFINITE
from wordlathe.reader.rules.operands import Operand, operands
from wordlathe.reader.rules.phrasing import anywhere, opening, tidy, whole, within
from wordlathe.reader.rules.pieces import singled_out
from wordlathe.reader.rules.predicates import RULES
from wordlathe.reader.rules.references import referred
from wordlathe.reader.rules.results import got, spelled
from wordlathe.reader.rules.state import State, merged, part_of
from wordlathe.reader.rules.vocabulary import FACTS

# Judgements: the costs of taking the next step to act on the word that was just described, and of guessing
# at a subject.
_STAYING, _GUESSED = 0.2, 0.8
_AUXILIARIES = r"^(?:(?:will|would|can|should|also|now|then|each|both|all|together|still) )+"
_ABOUT_LETTERS = (
    r"{the} (?:first|last|first and last) letters|{the} initials|{the} {nth}(?:{and}{nth})+ letters|every other letter|"
    r"(?:only|none|no 2|neither)\b.*"
)


def stated(state: State, text: str) -> Iterator[State]:
    """The states that a statement leads to, by the first way of reading it that works."""
    ways = WAYS if state.parts else (_new_subject,)
    yield from next(filter(None, (list(way(state, text)) for way in ways)), ())


def _new_subject(state: State, text: str) -> Iterator[State]:
    """A statement may itself bring its thing in, as in "the title of a famous play has six letters"."""
    for subject, predicate in _cuts(text):
        if (
            whole(r"(?:the [\w ]+ (?:of|for) )?(?:an?|[2-9]) [^,«]+", subject)
            and not state.pending
            and not within("you", subject)
        ):
            for new in (one for one in operands(state, subject, "given") if one.new):
                held = new.state.holding(new.parts).costing(_GUESSED * bool(state.parts))
                yield from _said_of(held, "it", predicate)
            return


def _cuts(text: str) -> Iterator[tuple[str, str]]:
    """Each subject and predicate that a clause may consist of."""
    for verb in anywhere("{verb}").finditer(text):
        if subject := tidy(text[: verb.start()]) or "".join(re.findall("^(?:each|both)", text)):
            yield "it" if subject in ("that", "which", "there", "the answer") else subject, text[verb.start() :]


def _sameness(state: State, text: str) -> Iterator[State]:
    """A subject that is itself part of a feature, as in "their first letters are the same"."""
    is_one = text.endswith(("the same", "identical")) or any(whole(_ABOUT_LETTERS, cut[0]) for cut in _cuts(text))
    is_one = is_one or whole(r"the first(?: \w+)? (?:{starts}|{ends}) {letters},? and the .*", text) is not None
    if is_one and not state.pending and (features := features_only(text)):
        yield described(state, state.parts, features)


def _subject_and_predicate(state: State, text: str) -> Iterator[State]:
    yield from next(filter(None, (list(_said_of(state, *cut)) for cut in _cuts(text))), ())


def _turning_to(state: State, text: str) -> Iterator[State]:
    """Read "in the last name" as saying what the next step is about."""
    if found := whole(r"(?:in|from|inside|within|to|for|using|with) (.+)", text) or whole(
        r"({the} {nth} (?:name|word))", text
    ):
        if found[1].removeprefix("its ") in FACTS:
            yield from (fact.state.holding(fact.parts) for fact in operands(state, found[1]))
        else:
            yield from map(singled_out, referred(state, found[1]))


def _fragment(state: State, text: str) -> Iterator[State]:
    """Features with no subject are those of the latest thing."""
    text = re.sub(r"^(\d+) (?:words?|names)$", r"in \1 words", text)
    features = features_only(text + " letters" * text[-1:].isdigit())
    if not features and opening("that|which|they|all|both|each", text):
        features = unmarked(*marked(text))[1]
    if features:
        is_plain = len(state.parts) > 1 or state.pending
        yield described(state, state.parts if is_plain else (part_of(state.things[-1]),), features)


def _unknown_subject(state: State, text: str) -> Iterator[State]:
    """After a step, whatever spells something is its outcome. Otherwise the subject's gist has to name letters."""
    for subject, predicate in _cuts(text):
        gist = gist_of_subject(subject) or ("it" if state.pending else None)
        if gist and (done := list(_said_of(state.costing(_GUESSED * (2 - state.pending)), gist, predicate))):
            yield from done
            return
    if state.pending and (found := within(r"(?:{get}|as|for|into) ((?:an?|another|some\w+|the name of) .+)", text)):
        yield from got(state.costing(2 * _GUESSED), found[1])


def _spotted(state: State, text: str) -> Iterator[State]:
    """Any property that the clause mentions, whatever else it says."""
    features = [feature for feature in unmarked(*marked(text))[1] if feature.kind in ("property", "group")]
    if features and not within("not|no|need", text[:20]):
        parts = (merged(state.parts),) if state.pending and features[0].kind == "property" else state.parts
        yield replace(described(state.costing(2 * _GUESSED), parts, features), pending=False)


def _said_of(state: State, subject: str, predicate: str) -> Iterator[State]:
    each = opening(r"(?:\w+ )?(?:each|both)", predicate) is not None
    together = within("together|between them", f"{subject} {predicate}")
    predicate = re.sub(r"^(\w+) (?:each|both) (?=an? |the |(?:\S+ ){0,2}\w+s\b)", r"\1 ", predicate)
    predicate = re.sub(r"^be ", "are " if subject.endswith("s") else "is ", re.sub(_AUXILIARIES, "", predicate))
    if state.pending and whole(r"(?:is|makes) \d+(?: letters)?", predicate):
        yield state
        return
    unit = " syllables" if state.things and "syllables(" in "".join(state.things[0].conditions) else " letters"
    features = features_only(predicate + unit * bool(whole(r"(?:has|have|is|are) (?:only )?\d+", predicate)))
    for one in operands(state, subject):
        if one.new:
            continue
        one = replace(one, state=replace(one.state, each=one.state.each or each))
        names_result = one.state.pending and opening(rf"{{is}} {INDEFINITE}", predicate) and "«" not in predicate
        if features and not names_result:
            where = EACH if one.state.each else TOTAL if together else None
            spread = [replace(feature, where=feature.where or where) for feature in features]
            yield from _with_features(state, one, spread, predicate)
        else:
            readable = ((rule, whole(wording, predicate)) for wording, rule in RULES)
            yield from next(filter(None, (list(rule(one, found)) for rule, found in readable if found)), ())


def _with_features(before: State, subject: Operand, features: list[Feature], predicate: str) -> Iterator[State]:
    state, kinds = subject.state, {feature.kind for feature in features}
    by_meaning = any(feature.value.startswith(("synonyms", "antonyms", "related", "rhymes")) for feature in features)
    by_letters = (
        any(feature.value in ("{} ~ {}", "reverse({}) = {}") for feature in features) and len(subject.parts) > 1
    )
    are_words = by_meaning or (state.pending and not by_letters and ("group" in kinds or "«" in predicate))
    if are_words and any(part.edited for part in subject.parts):
        words = f"{max(2, len(subject.parts))} words" if "group" in kinds else "a word"
        yield from spelled(subject, f"{words} that {predicate}")
        return
    done = described(state, subject.parts, features)
    if state.pending:
        yield replace(done, pending="property" not in kinds and not by_letters)
        return
    yield done.holding(before.parts, before.focus)
    if len(subject.parts) == 1 and subject.parts[0].word:
        yield singled_out(done).costing(_STAYING if within(r"‹\w+›|vowels?|doubled?", predicate) else _GUESSED)


WAYS = (_sameness, _subject_and_predicate, _fragment, _turning_to, _new_subject, _unknown_subject, _spotted)
