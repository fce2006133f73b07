"""The whole path from a pasted puzzle to its readings."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, islice

from wordlathe.errors import InputError
from wordlathe.language.parser import parse
from wordlathe.lexicon.lexicon import Lexicon
from wordlathe.reader.clauses import clauses_of
from wordlathe.reader.cleaning import sentences_of
from wordlathe.reader.discourse import states_after
from wordlathe.reader.domains import Choice, choices
from wordlathe.reader.phrasing import literals, within
from wordlathe.reader.queries import queries_of, query_text, viewed
from wordlathe.reader.reading import Cues, Domain, Reading, Thing, Understanding
from wordlathe.reader.rephrasing import SPOKEN
from wordlathe.reader.selecting import is_searchable, other_starts, puzzle_sentences, with_examples
from wordlathe.reader.standard import in_words, standardized
from wordlathe.reader.state import Mention, State
from wordlathe.reader.vocabulary import CUES

MOST_READINGS = 20
# Several times the longest real puzzle. Beyond these, sentences are reported as ignored.
MOST_SENTENCES, LONGEST_SENTENCE = 20, 400
# A reading this far below the best would not be believed over it even with a perfect answer.
_FAINTEST = 7.0
# A judgement: the cost of starting at another sentence, and of each one that this passes over.
_OTHER_START, _MOST_STARTS = 1.5, 3
_CUE_WORDS = {
    "~": "anagrams?|{mixed}",
    "reverse": "{backward}",
    "sound": f"{SPOKEN}|sounds? like|homophones?",
    "rhymes": r"rhym\w+",
    "shift": "alphabet",
}

Options = dict[Mention, list[Choice]]


def understand(text: str, lexicon: Lexicon) -> Understanding:
    """What can be made of a puzzle's text."""
    sentences = sentences_of(text)
    standard = [standardized(sentence[:LONGEST_SENTENCE]) for sentence in sentences[:MOST_SENTENCES]]
    selected = puzzle_sentences(standard)
    states = states_after(selected)
    if not any(map(_is_search, states)):
        states = [state for state in states_after(with_examples(standard, selected)) if state.links] or states
    if max((state.weight for state in states if _is_search(state)), default=-math.inf) < -_OTHER_START:
        for other in islice(filter(None, other_starts(standard)), _MOST_STARTS):
            skipped = tuple(at for at, _ in selected if at < other[0][0])
            states += [_passing_over(state, skipped) for state in states_after(other) if _is_search(state)]
        states.sort(key=lambda state: -state.weight)
    unread = tuple(s for at, s in enumerate(sentences) if at >= MOST_SENTENCES or len(s) > LONGEST_SENTENCE)
    mentions = dict.fromkeys(thing for state in states for thing in state.things if thing.literal is None)
    options = {thing: choices(lexicon, thing) for thing in mentions}
    best = next((state for state in states if state.links), states[0])
    readings = tuple(islice(_readings(states, options, sentences, unread), MOST_READINGS))
    cues = _cues([sentence for _, sentence in selected])
    has_two_things = (
        len(best.things) > 1
        and any(thing.literal is None for thing in best.things)
        and (bool(cues.steps) or best.things[-1].role == "result")
    )
    understood = is_searchable(standard) and (bool(readings) or has_two_things)
    starter = readings[0].query if readings else query_text(best, _first_choices(best, options))
    return Understanding(
        understood=understood,
        text=" ".join(sentences),
        things=tuple(_things(best, options)),
        readings=readings if understood else (),
        ignored=_ignored(best, sentences, unread),
        cues=cues,
        starter=starter if _runs(starter) else "",
    )


def _passing_over(state: State, skipped: tuple[int, ...]) -> State:
    """A reading from another start, charged for the sentences that the likeliest start would have read."""
    return replace(state, ignored=(*skipped, *state.ignored)).costing(_OTHER_START * (1 + len(skipped)))


def _readings(
    states: list[State], options: Options, sentences: list[str], unread: tuple[str, ...]
) -> Iterator[Reading]:
    found = [(*query, state) for state in states if _is_search(state) for query in queries_of(state, options)]
    found.sort(key=lambda reading: -reading[0])
    seen = set()
    for weight, query, state in found:
        if query not in seen and weight >= found[0][0] - _FAINTEST and _runs(query):
            seen.add(query)
            yield Reading(query, round(weight, 2), _summary(state), _ignored(state, sentences, unread))


def _is_search(state: State) -> bool:
    return state.links > 0 and any(thing.literal is None for thing in state.things)


def _runs(query: str) -> bool:
    """Whether the steps compose: a shift of sounds, say, does not."""
    try:
        parse(query)
    except InputError:
        return False
    return True


def _ignored(state: State, sentences: list[str], unread: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*(sentences[at] for at in sorted(state.ignored)), *unread)))


def _summary(state: State) -> tuple[str, ...]:
    named = [f"{thing.name}: {_described(thing)}" for thing in state.things if thing.literal is None]
    return (*named, *state.steps)


def _described(thing: Mention) -> str:
    counts = [f"{n} {unit}{'s' * (n > 1)}" for n, unit in ((thing.length, "letter"), (thing.words, "word")) if n]
    return ", ".join([in_words(thing.description) or "a word", *counts])


def _first_choices(state: State, options: Options) -> dict[str, Choice]:
    return {thing.name: options[thing][0] for thing in state.things if thing.literal is None}


def _things(state: State, options: Options) -> Iterator[Thing]:
    chosen = _first_choices(state, options)

    def likeness(thing: Mention) -> object:
        return thing.literal or (thing.description, thing.role, chosen[thing.name].domain)

    for _, group in groupby(state.things, likeness):
        alike = list(group)
        thing = alike[0]
        if thing.literal is not None:
            yield Thing((), thing.literal, thing.role, literal=thing.literal)
            continue
        ways = [choice for choice in options[thing] if choice.view == options[thing][0].view]
        conditions = [line for one in alike for line in (*chosen[one.name].conditions, *one.conditions)]
        yield Thing(
            variables=tuple(one.name for one in alike),
            description=in_words(thing.description) or "word",
            role=thing.role,
            domains=tuple(Domain(choice.domain, choice.clue, choice.weight) for choice in ways),
            conditions=tuple(viewed(line, state, chosen) for line in conditions),
            lengths=(thing.length,) if thing.length else tuple(size for _, size in thing.sizes),
            people=ways[0].people,
        )


def _cues(sentences: list[str]) -> Cues:
    verbs = {clause.verb for sentence in sentences for clause in clauses_of(sentence)}
    text = " ".join(sentences)
    steps = {CUES[verb] for verb in verbs if verb in CUES} | {
        cue for cue, words in _CUE_WORDS.items() if within(words, text)
    }
    return Cues(frozenset(steps), tuple(dict.fromkeys(letters for letters in literals(text) if len(letters) < 4)))
