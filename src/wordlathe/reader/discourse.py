"""Reading clause after clause, keeping the likeliest states."""

import re
from collections.abc import Iterator
from dataclasses import replace

from wordlathe.reader import reorderings, steps
from wordlathe.reader.clauses import SPOKEN, Clause, clauses_of
from wordlathe.reader.nouns import INDEFINITE
from wordlathe.reader.operands import operands
from wordlathe.reader.phrasing import literals, opening, whole, within, without
from wordlathe.reader.standard import in_words
from wordlathe.reader.state import State
from wordlathe.reader.statements import got, stated

BEAM = 8
# Judgements: the cost of each stretch of words that is cut from a clause, and of passing over a whole clause.
_AFTERTHOUGHT = 2.5
_CUT, _VAGUE, _SKIPPED_STEP, _SKIPPED_SIGNAL = 0.5, 1.5, 3.0, 1.0


def give(state: State, text: str) -> Iterator[State]:
    for new in operands(state, text, "given"):
        if new.new:
            yield steps.taken_up(new)


def _take(state: State, text: str) -> Iterator[State]:
    if within(r"^(?:out|off|away)|(?:out|off|away)(?= of| from| the| its?| his| her|$)", text) and not opening("(?:an?|the name) (?!letter|‹|vowel)", text):
        yield from steps.drop(state, text)
    elif found := whole(r"(?:only )?(?:some of )?(?:the )?letters (?:of|from|in) (.+)", text) if within("^letters|^only|^some", text) else None:
        yield from (replace(held, pending=True, link="fits") for held in steps.objects(state, found[1]))
    elif state.parts and within("from", text) and (done := list(steps.drop(state, text))):
        yield from done
    else:
        yield from list(reorderings.keep(state, text)) or give(state, text)


def _write(state: State, text: str) -> Iterator[State]:
    """ "Write it in capitals" does nothing, and "write down a city" gives one."""
    text = re.sub(r"^(?:down|out) | (?:down|out)$| ?(?:in|using) (?:all )?(?:capital|upper|lower|block|small).*", "", text)
    yield from steps.objects(state, text)


def _promise(state: State, text: str) -> Iterator[State]:
    """ "Keeping the A and Y together"."""
    given = literals(text)
    if given and within("together|adjacent|pair|next to|side by side|consecutive", text):
        orders = dict.fromkeys(("".join(given), "".join(reversed(given))))
        for at, order in enumerate(orders):
            yield replace(state, promises=(*state.promises, f'contains(@, "{order}")')).costing(at)


def _as(rule: steps.Step, wording: str) -> steps.Step:
    """A verb that is short for a longer clause."""
    return lambda state, text: rule(state, wording.format(text or "it"))


def _turn_round(state: State, text: str) -> Iterator[State]:
    if within("around|round", text) or not within("to|into", text):
        yield from reorderings.reverse(state, without("around|round", text))


def _respace(state: State, _: str) -> Iterator[State]:
    yield replace(state, pending=True)


def _linked(name: str) -> steps.Step:
    return lambda state, text: (steps.looked_up(held, name) for held in steps.objects(state, text))


# For each family of verbs, its senses. The first that can read the clause decides.
SENSES: dict[str, tuple[steps.Step, ...]] = {
    "take": (_promise, _take),
    "write": (reorderings.backward, reorderings.flip, reorderings.together, steps.put, _write),
    "drop": (steps.drop,),
    "behead": (_as(steps.drop, "the first letter of {}"),),
    "curtail": (_as(steps.drop, "the last letter of {}"),),
    "put": (reorderings.backward, reorderings.together, steps.put, reorderings.move),
    "precede": (steps.precede,),
    "follow": (steps.follow,),
    "surround": (steps.surround,),
    "change": (reorderings.shift, steps.change),
    "substitute": (steps.substitute, steps.change),
    "turn": (reorderings.flip, reorderings.shift, steps.change, reorderings.backward, _turn_round),
    "move": (reorderings.shift, reorderings.move),
    "swap": (reorderings.swap, reorderings.shift, steps.change),
    "reverse": (reorderings.reverse,),
    "rearrange": (reorderings.rearrange,),
    "double": (reorderings.double,),
    "join": (reorderings.join,),
    "squeeze": (reorderings.squeeze, reorderings.join),
    "say": (reorderings.backward, reorderings.say),
    "spoonerize": (reorderings.spoonerize,),
    "space": (_respace,),
    "abbreviate": (_linked("abbreviation"),),
    "pluralize": (_linked("plural"),),
}
# What a verb is taken to mean when the rest of its clause cannot be read.
VAGUE = {
    "drop": "a letter", "put": "a letter", "change": "a letter", "move": "a letter", "swap": "2 letters",
    "reverse": "it", "rearrange": "it", "join": "them", "spoonerize": "it",
}  # fmt: skip


def _read(state: State, clause: Clause, text: str) -> list[State]:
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
    if clause.verb in VAGUE:
        yield _VAGUE + _CUT, VAGUE[clause.verb]


def _after(state: State, clause: Clause, sentence: int) -> list[State]:
    for cost, text in _shortenings(clause):
        if states := _read(state, clause, text):
            said = in_words(f"{clause.word} {text}".strip()) if clause.kind in ("step", "state") else ""
            noted = {"steps": (*state.steps, said) if said else state.steps, "ignored": (*state.ignored, sentence) if cost > 2 * _CUT else state.ignored}
            read = [replace(done.costing(cost), **noted) for done in states]  # type: ignore[arg-type]
            is_afterthought = state.links and not state.pending and clause.kind in ("state", "give")
            return read + [replace(state.costing(_AFTERTHOUGHT), ignored=(*state.ignored, sentence))] * bool(is_afterthought)
    is_step = clause.kind == "step" and bool(state.parts)
    cost = _SKIPPED_STEP if is_step else _SKIPPED_SIGNAL if state.parts and within("{signal}", clause.text) else 0
    return [replace(state.costing(cost), ignored=(*state.ignored, sentence), lost=state.lost or is_step)]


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
        aloud = number != previous and within(SPOKEN, sentence) is not None
        mixing = _mixing([later for _, _, later in clauses[at:]])
        piecemeal = any(within("(?:first|last|2nd) (?:name|word)", later.text) for _, _, later in clauses[at + 1 :])
        prepared = (replace(state, aloud=state.aloud or aloud, mixing=mixing, piecemeal=piecemeal or (state.piecemeal and state.links > 0)) for state in states)
        states, previous = _best([done for state in prepared for done in _after(state, clause, number)]), number
    return _best([_without_strays(done) for state in states for done in _finished(state)]) or states


def _without_strays(state: State) -> State:
    """Without the things that nothing ties to the rest, which would only multiply the answers."""
    text = "\n".join(state.statements)
    tied = tuple(thing for thing in state.things if re.search(rf"\b{thing.name}\b", text))
    if not tied or not state.links or len(tied) == len(state.things):
        return state
    return replace(state, things=tied, parts=(), source=()).costing(_SKIPPED_SIGNAL)


def _finished(state: State) -> list[State]:
    """A last step with no result stated gives some word."""
    if state.pending and any(part.edited for part in state.parts):
        return [done.costing(_VAGUE) for done in got(state, "a term")] + [state.costing(_VAGUE)] * bool(state.links)
    return [state]


def _best(states: list[State]) -> list[State]:
    distinct: dict[State, State] = {}
    for state in sorted(states, key=lambda state: -state.weight):
        distinct.setdefault(replace(state, weight=0, steps=()), state)
    return list(distinct.values())[:BEAM]
