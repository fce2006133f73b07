"""Reading clause after clause, keeping the likeliest states."""

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import dropwhile, takewhile

from wordlathe.reader.rules.abridging import CUT, Abridged, shortenings, skippings
from wordlathe.reader.rules.clauses import Clause, clauses_of
from wordlathe.reader.rules.noting import letters_noted, place_changed
from wordlathe.reader.rules.nouns import INDEFINITE
from wordlathe.reader.rules.phrasing import anywhere, opening, whole, within
from wordlathe.reader.rules.rephrasing import SPOKEN
from wordlathe.reader.rules.results import got
from wordlathe.reader.rules.standard import in_words
from wordlathe.reader.rules.state import Mention, State
from wordlathe.reader.rules.statements import stated
from wordlathe.reader.rules.steps import SENSES
from wordlathe.reader.rules.steps.taking import give

# A clause, with its sentence and that sentence's number.
Numbered = tuple[int, str, Clause]

BEAM = 8
_PART = r"(?:first|last|2nd) (?:name|word)"
# Beyond any real puzzle. Each joint doubles the ways to cut a clause, and each step may double an expression.
_MOST_JOINTS, _LONGEST_EXPRESSION = 6, 1000
# A word that is not known as a verb, with an object that steps have.
_UNKNOWN_COMMAND = (
    r"(?!(?:in|of|for|with|from|all|both|each|although|though|because|since|only|\d+) )[a-z-]+ (?:it|them|"
    r"{the} (?:\w+ ){0,2}letters?)"
)
_LETTER_TALK = (
    r"{the} (?:{nth}|middle) (?:\d+ )?(?:letters?|names?|words?|syllables?|sounds?)|‹\w+›|{backward}|{mixed}|vowels?|"
    r"consonants?|\d+ letters?|homophones?|anagrams?|rhym\w+|pig Latin"
)
_NO_NOUN = (
    r"(?:at|of|on|in|to|with|from|by|as|so|out|off|aside|around|after|before|like|also|only|both|are|is|not|it|them|"
    r"your|spelled|and|but|because|\w+ly$)"
)
_MOST_WORDINGS = 3
# Few real puzzles have more clauses than this. Later ones are read quickly, to bound the time.
_MOST_PORED_OVER = 12
# Judgements: the costs of passing over a whole clause, of a thing that is not named, and of one that is misnamed.
_AFTERTHOUGHT, _SKIPPED_STEP, _SKIPPED_SIGNAL = 2.5, 3.0, 1.0
_VAGUE, _MISTAKEN = 1.5, 1.5


def _read(state: State, clause: Clause, text: str) -> list[State]:
    if len(anywhere("and|plus|followed by|with").findall(text)) > _MOST_JOINTS:
        return []
    if clause.kind != "step":
        return list({"give": give, "get": got, "state": stated}[clause.kind](state, text))
    if not state.parts and not ("«" in text or within(INDEFINITE, text) or clause.verb in ("take", "write")):
        return [done for some in give(state.costing(_VAGUE), "a term") for done in _read(some, clause, text)]
    return next(filter(None, (list(sense(state, text)) for sense in SENSES[clause.verb])), [])


def _is_manageable(state: State) -> bool:
    return all(len(part.form.letters or part.form.sounds or "") <= _LONGEST_EXPRESSION for part in state.parts)


def _doubted(before: State, after: State, is_scrap: bool) -> State:
    """Any words can describe a new thing, but talk of letters, or a scrap of a step, was hardly meant to."""
    fresh = after.things[len(before.things) :]
    return after.costing(_MISTAKEN * any(is_scrap or _is_misnamed(thing) for thing in fresh))


def _is_misnamed(thing: Mention) -> bool:
    return thing.literal is None and bool(
        within(_LETTER_TALK, thing.description) or opening(_NO_NOUN, thing.description)
    )


def _cheapest(state: State, clause: Clause, wordings: Iterable[Abridged]) -> list[tuple[Abridged, list[State]]]:
    """The wordings that can be read, with their states, until no other could cost less than the best."""
    found: list[tuple[Abridged, list[State]]] = []
    least = math.inf
    for cost, text in sorted(wordings, key=lambda wording: wording[0]):
        if cost + CUT > least or len(found) == _MOST_WORDINGS:
            break
        is_scrap = clause.kind != "get" and not clause.text.startswith(text) and cost > 0
        if states := [_doubted(state, done, is_scrap) for done in _read(state, clause, text) if _is_manageable(done)]:
            found.append(((cost, text), states))
            least = min(least, cost + max(0, state.weight - max(done.weight for done in states) - CUT))
    return found


def _wordings(state: State, clause: Clause) -> list[Abridged]:
    """The forms of a clause to try. Those that pass over words are many, so the likeliest state chooses among them."""
    plain = list(shortenings(clause))
    is_telling = clause.kind == "step" or state.pending or within("{signal}|names?", clause.text)
    if not (state.parts and is_telling) or (clause.kind == "state" and opening(_UNKNOWN_COMMAND, clause.text)):
        return plain
    chosen = [wording for wording, _ in _cheapest(state, clause, plain + list(skippings(clause)))]
    return list(dict.fromkeys(plain + chosen))


def _after(state: State, clause: Clause, wordings: list[Abridged], sentence: int) -> Iterator[State]:
    found = _cheapest(state, clause, wordings)
    for (cost, text), states in found:
        said = in_words(f"{clause.word} {text}".strip()) if clause.kind in ("step", "state") else ""
        taken = (*state.steps, said) if said else state.steps
        ignored = (*state.ignored, sentence) if cost > 2 * CUT else state.ignored
        noted = place_changed(clause) if clause.kind == "step" else letters_noted(text) or state.noted
        yield from (replace(done.costing(cost), steps=taken, ignored=ignored, noted=noted) for done in states)
    passed = replace(state, ignored=(*state.ignored, sentence))
    if not found:
        is_step = bool(state.parts) and (clause.kind == "step" or bool(opening(_UNKNOWN_COMMAND, clause.text)))
        cost = _SKIPPED_STEP if is_step else _SKIPPED_SIGNAL if state.parts and within("{signal}", clause.text) else 0
        yield replace(passed.costing(cost), lost=state.lost or is_step)
    elif state.parts and not state.pending and clause.kind in ("state", "give"):
        (abridging, _), _ = found[0]
        yield passed.costing(_AFTERTHOUGHT / 2 if abridging else _AFTERTHOUGHT)


def _mixing(clauses: list[Clause]) -> bool:
    """Whether the letters will be rearranged before they spell anything."""
    for clause in clauses:
        if clause.verb == "rearrange" or within("anagram|{mixed}", clause.text):
            return True
        if clause.kind == "get":
            return False
    return False


def _with_repeats(clauses: list[Numbered]) -> list[Numbered]:
    """With the last steps said again, of the other part, in place of "do the same to the first name"."""
    spelled_out: list[Numbered] = []
    for number, sentence, clause in clauses:
        found = whole(rf"do (?:the same|likewise)(?: thing)? (?:to|with|for) {{the}} ({_PART})", clause.text)
        if not found:
            spelled_out.append((number, sentence, clause))
            continue
        before = dropwhile(lambda earlier: earlier.kind != "step", (each[2] for each in reversed(spelled_out)))
        steps = reversed(list(takewhile(lambda earlier: earlier.kind == "step", before)))
        again = [replace(step, text=anywhere(_PART).sub(found[1], step.text)) for step in steps]
        spelled_out += [(number, sentence, each) for each in (Clause("state", f"in the {found[1]}"), *again)]
    return spelled_out


def states_after(sentences: list[tuple[int, str]]) -> list[State]:
    """The likeliest ways to take numbered, standardized sentences, best first."""
    clauses = [(number, sentence, clause) for number, sentence in sentences for clause in clauses_of(sentence)]
    clauses = _with_repeats(clauses)
    states, previous = [State()], None
    for at, (number, sentence, clause) in enumerate(clauses):
        aloud = len(anywhere(SPOKEN).findall(sentence)) > (number == previous)
        mixing = _mixing([later for _, _, later in clauses[at:]])
        piecemeal = any(
            within("(?:first|last|2nd) (?:name|word|half)", later.text) for _, _, later in clauses[at + 1 :]
        )
        prepared = [
            replace(
                state,
                aloud=state.aloud or aloud,
                mixing=mixing,
                piecemeal=piecemeal or (state.piecemeal and state.links > 0),
            )
            for state in states
        ]
        wordings = _wordings(prepared[0], clause) if at < _MOST_PORED_OVER else list(shortenings(clause))
        states = _best([done for state in prepared for done in _after(state, clause, wordings, number)])
        previous = number
    # A last statement that no rule could read is likely to describe the result.
    clue = next((re.sub("[«»‹›]", "", last.text) for _, _, last in clauses[-1:] if last.kind == "state"), "")
    return _best([_without_strays(done) for state in states for done in _finished(state, clue)]) or states


def _without_strays(state: State) -> State:
    """Without the things that nothing ties to the rest, which would only multiply the answers."""
    text = "\n".join(state.statements)
    tied = tuple(thing for thing in state.things if re.search(rf"\b{thing.name}\b", text))
    if not tied or not state.links or len(tied) == len(state.things):
        return state
    return replace(state, things=tied, parts=(), source=()).costing(_SKIPPED_SIGNAL)


def _finished(state: State, clue: str) -> list[State]:
    """A last step with no result stated gives some word, and several conditions may be a puzzle by themselves."""
    if state.pending and any(part.edited for part in state.parts):
        return [done.costing(_VAGUE) for done in got(state, f"a term meaning «{clue}»" if clue else "a term")] + [
            state.costing(_VAGUE)
        ] * bool(state.links)
    if not state.links and not state.ignored and any(_is_narrow(state, thing) for thing in state.things):
        return [state.requiring().costing(_VAGUE)]
    return [state]


def _is_narrow(state: State, thing: Mention) -> bool:
    """Whether enough is said of the thing to search for it with no step."""
    return len(thing.conditions) + bool(thing.length) > 1 or bool(state.statements and (thing.starts or thing.ends))


def _best(states: list[State]) -> list[State]:
    distinct: dict[State, State] = {}
    for state in sorted(states, key=lambda state: -state.weight):
        distinct.setdefault(replace(state, weight=0, steps=()), state)
    return list(distinct.values())[:BEAM]
