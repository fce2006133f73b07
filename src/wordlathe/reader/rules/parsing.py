"""The rules' likeliest states for a text, as plain forms."""

import math
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby, islice
from string import ascii_lowercase

from lark import UnexpectedInput

from wordlathe.errors import InputError
from wordlathe.language.parser import grammar
from wordlathe.language.printer import ordinal, quoted
from wordlathe.reader.plain import Plain, checked
from wordlathe.reader.rules.cleaning import sentences_of
from wordlathe.reader.rules.discourse import states_after
from wordlathe.reader.rules.selecting import is_searchable, other_starts, puzzle_sentences, with_examples
from wordlathe.reader.rules.standard import in_words, standardized
from wordlathe.reader.rules.state import Mention, State

_MOST_SENTENCES, _LONGEST_SENTENCE, _MOST_FORMS = 20, 400, 6
# A judgement: the cost of starting at another sentence, and of each one that this passes over.
_OTHER_START, _MOST_STARTS = 1.5, 3


def parsed(text: str) -> Iterator[tuple[Plain, float]]:
    """Each plain form, with its weight. Some use more of the language than the model can write."""
    for weight, state in sorted(_states(text), key=lambda each: -each[0])[:_MOST_FORMS]:
        try:
            statements: Plain = grammar().parse(_plain(state))  # type: ignore[assignment]
        except (UnexpectedInput, InputError):
            continue
        with suppress(InputError):  # In the one order, it can be seen to agree with the model's.
            statements = checked(statements)
        yield statements, weight


def asks_for_words(text: str) -> bool:
    """False if the text asks for a rule, a number, the next item of a series or a composition."""
    return is_searchable(_standard(text))


def _standard(text: str) -> list[str]:
    return [standardized(sentence[:_LONGEST_SENTENCE]) for sentence in sentences_of(text)[:_MOST_SENTENCES]]


def _states(text: str) -> list[tuple[float, State]]:
    standard = _standard(text)
    if not is_searchable(standard):
        return []
    selected = puzzle_sentences(standard)
    found = _searches(states_after(selected)) or _searches(states_after(with_examples(standard, selected)))
    if max((weight for weight, _ in found), default=-math.inf) < -_OTHER_START:
        for other in islice(filter(None, other_starts(standard)), _MOST_STARTS):
            cost = _OTHER_START * (1 + sum(at < other[0][0] for at, _ in selected))
            found += [(weight - cost, state) for weight, state in _searches(states_after(other))]
    return found


def _searches(states: list[State]) -> list[tuple[float, State]]:
    return [(each.weight, each) for each in states if each.links and any(t.literal is None for t in each.things)]


def _plain(state: State) -> str:
    things = [thing for thing in state.things if thing.literal is None]
    lines = []
    for (description, length), group in groupby(things, lambda thing: (thing.description, thing.length)):
        declared = f"{', '.join(thing.name for thing in group)}: {quoted(in_words(description) or 'word')}"
        lines.append(declared + (f"({length})" if length else ""))
    lines += [*(line for thing in things for line in _conditions(thing)), *state.statements]
    names = {thing.name: quoted(thing.literal) for thing in state.things if thing.literal is not None}
    names |= {thing.name: letter for thing, letter in zip(things, ascii_lowercase, strict=False)}

    def renamed(found: re.Match[str]) -> str:
        """The model names things by letters, and writes given letters in capitals."""
        if found[1]:
            return names.get(found[1], found[0])
        is_letters = len(found[0]) < 6 and not found.string.endswith(": ", 0, found.start())
        return found[0].upper() if is_letters else found[0]

    return re.sub(r'"(?:[^"\\]|\\.)*"|\$?\b(\w+)\b(?!\()', renamed, "\n".join(dict.fromkeys(lines)))


def _conditions(thing: Mention) -> Iterator[str]:
    name = thing.name
    if thing.words:
        yield f"words({name}) > 1" if thing.assumed else f"words({name}) = {thing.words}"
    for at, size in thing.sizes:
        for place in [at] if at else [1, -1]:
            is_name = thing.person and abs(place) == 1
            yield f"len({f'{ordinal(place)}_name({name})' if is_name else f'word({name}, {ordinal(place)})'}) = {size}"
    yield from (f'{test}({name}, "{text}")' for test, text in (("starts", thing.starts), ("ends", thing.ends)) if text)
    yield from (f"{name} means {quoted(in_words(clue))}" for clue in thing.clues)
    yield from thing.conditions
