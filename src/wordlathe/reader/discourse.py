"""Reading clause after clause, keeping the likeliest states."""

import re
from collections.abc import Iterator
from dataclasses import replace

from wordlathe.reader.clauses import Clause, clauses_of
from wordlathe.reader.gist import gist_of_step
from wordlathe.reader.nouns import INDEFINITE
from wordlathe.reader.phrasing import anywhere, literals, opening, within
from wordlathe.reader.rephrasing import SPOKEN
from wordlathe.reader.results import got
from wordlathe.reader.standard import in_words
from wordlathe.reader.state import State
from wordlathe.reader.statements import stated
from wordlathe.reader.steps import SENSES
from wordlathe.reader.steps.taking import give

BEAM = 8
# Beyond any real puzzle. Each joint doubles the ways to cut a clause, and each step may double an expression.
_MOST_JOINTS, _LONGEST_EXPRESSION = 6, 1000
# A word that is not known as a verb, with an object that steps have.
_UNKNOWN_COMMAND = (
    r"(?!(?:in|of|for|with|from|all|both|each|although|though|because|since|only|\d+) )[a-z-]+ (?:it|them|"
    r"{the} (?:\w+ ){0,2}letters?)"
)
# Judgements: the cost of each stretch of words that is cut from a clause, and of passing over a whole clause.
_AFTERTHOUGHT, _GIST = 2.5, 1.2
_CUT, _VAGUE, _SKIPPED_STEP, _SKIPPED_SIGNAL = 0.5, 1.5, 3.0, 1.0


def _read(state: State, clause: Clause, text: str) -> list[State]:
    if len(anywhere("and|plus|followed by|with").findall(text)) > _MOST_JOINTS:
        return []
    if clause.kind != "step":
        return list({"give": give, "get": got, "state": stated}[clause.kind](state, text))
    if not state.parts and not ("«" in text or within(INDEFINITE, text) or clause.verb in ("take", "write")):
        return [done for some in give(state.costing(_VAGUE), "a term") for done in _read(some, clause, text)]
    return next(filter(None, (list(sense(state, text)) for sense in SENSES[clause.verb])), [])


def _shortenings(clause: Clause) -> Iterator[tuple[float, str]]:
    """The clause, then the clause with more and more cut from its end, and what each cut costs."""
    text = clause.text
    yield 0, text
    if "(" in text:
        yield 0, (text := " ".join(re.sub(r"\([^)]*\)", " ", text).split()))
    joints = "and|but|so|when|which" + ("|to|in|of|from|that|with|as" if clause.kind == "step" else "")
    stops = [found.start() for found in re.finditer(f",| (?:{joints}) ", text)]
    for stop in reversed(stops[-6:]):
        yield _CUT * (1 + (text[stop] != ",") + (within("{signal}", text[stop:]) is not None)), text[:stop]
    if gist := gist_of_step(clause.verb, text):
        yield _GIST, gist


def _is_manageable(state: State) -> bool:
    return all(len(part.form.letters or part.form.sounds or "") <= _LONGEST_EXPRESSION for part in state.parts)


def _after(state: State, clause: Clause, sentence: int) -> list[State]:
    for cost, text in sorted(_shortenings(clause), key=lambda shortening: shortening[0]):
        if states := list(filter(_is_manageable, _read(state, clause, text))):
            said = in_words(f"{clause.word} {text}".strip()) if clause.kind in ("step", "state") else ""
            taken = (*state.steps, said) if said else state.steps
            ignored = (*state.ignored, sentence) if cost > 2 * _CUT else state.ignored
            noted = _place_changed(clause) if clause.kind == "step" else _letters_noted(text) or state.noted
            read = [replace(done.costing(cost), steps=taken, ignored=ignored, noted=noted) for done in states]
            is_afterthought = state.parts and not state.pending and clause.kind in ("state", "give")
            return read + [replace(state.costing(_AFTERTHOUGHT), ignored=(*state.ignored, sentence))] * bool(
                is_afterthought
            )
    is_step = bool(state.parts) and (clause.kind == "step" or bool(opening(_UNKNOWN_COMMAND, clause.text)))
    cost = _SKIPPED_STEP if is_step else _SKIPPED_SIGNAL if state.parts and within("{signal}", clause.text) else 0
    return [replace(state.costing(cost), ignored=(*state.ignored, sentence), lost=state.lost or is_step)]


def _place_changed(clause: Clause) -> str:
    found = opening("{the} (?:{nth}|middle) letter", clause.text) if clause.verb == "change" else None
    return found[0] if found else ""


def _letters_noted(text: str) -> str:
    """What "those letters" would mean after this text."""
    if within(r"first and last letters (?:are|is)|{starts} (?:an? )?‹\w›,? and {ends} (?:an? )?‹\w›", text):
        return "the first and last letters"
    if found := within(r"(?:{starts}|({ends})) the same (\d+ )?letters?", text):
        return f"the {'last' if found[1] else 'first'} {found[2] or '1 '}letters"
    return next((f"‹{letters}›" for letters in reversed(literals(text))), "")


def _mixing(clauses: list[Clause]) -> bool:
    """Whether the letters will be rearranged before they spell anything."""
    for clause in clauses:
        if clause.verb == "rearrange" or within("anagram|{mixed}", clause.text):
            return True
        if clause.kind == "get":
            return False
    return False


def states_after(sentences: list[tuple[int, str]]) -> list[State]:
    """The likeliest ways to take numbered, standardized sentences, best first."""
    clauses = [(number, sentence, clause) for number, sentence in sentences for clause in clauses_of(sentence)]
    states, previous = [State()], None
    for at, (number, sentence, clause) in enumerate(clauses):
        aloud = len(anywhere(SPOKEN).findall(sentence)) > (number == previous)
        mixing = _mixing([later for _, _, later in clauses[at:]])
        piecemeal = any(
            within("(?:first|last|2nd) (?:name|word|half)", later.text) for _, _, later in clauses[at + 1 :]
        )
        prepared = (
            replace(
                state,
                aloud=state.aloud or aloud,
                mixing=mixing,
                piecemeal=piecemeal or (state.piecemeal and state.links > 0),
            )
            for state in states
        )
        states, previous = _best([done for state in prepared for done in _after(state, clause, number)]), number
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
    if not state.links and not state.ignored and any(len(t.conditions) + bool(t.length) > 1 for t in state.things):
        return [state.requiring().costing(_VAGUE)]
    return [state]


def _best(states: list[State]) -> list[State]:
    distinct: dict[State, State] = {}
    for state in sorted(states, key=lambda state: -state.weight):
        distinct.setdefault(replace(state, weight=0, steps=()), state)
    return list(distinct.values())[:BEAM]
