"""The usual steps, tried between the things that a puzzle names."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, permutations, product

from wordlathe.folding import fold
from wordlathe.language.checks import COMPOSED
from wordlathe.language.printer import quoted
from wordlathe.lexicon.basic import BASIC
from wordlathe.reader.loosening.usual import Usual, cues_in, usual_steps
from wordlathe.reader.queries import as_expression
from wordlathe.reader.reading import Domain, Reading, Thing, Understanding

# In log odds, by judgement. Guessing the step at all; then a thing left out, and one put on the other side.
GUESSED = -2.0
_LEFT_OUT, _OTHER_SIDE = -2.0, -1.5
# The result named before what it comes from, when the wording suggests that and when it does not.
_RESULT_FIRST, _RESULT_FIRST_UNSAID = -0.5, -2.5
_FROM = re.compile(
    r"\b(?:(?:made|formed|spelled|obtained|comes?) (?:from|by)|(?:get|spell|make) (?:by|when|if)|anagram of)\b"
)
# Only a part of a name, when the text speaks of that part and when it does not.
_NAMED_PART, _UNNAMED_PART = -0.7, -2.5
_UNUSED_LETTERS, _OTHER_ORDER = -0.7, -1.0
# A guessed step between open domains, such as all words, is slow to search and has too many matches to tell.
_EACH_OPEN = -1.5
_FAINTEST = -9.0
# Matches this short are few enough to leave in.
_SHORT = 4
_MOST_THINGS, _MOST_OPERANDS, _MOST_DOMAINS, _MOST_LETTERS = 5, 4, 3, 3


@dataclass(frozen=True, slots=True)
class _Side:
    """One side of a step: its statements, and the expressions that are read one after the other."""

    things: tuple[Thing, ...]
    statements: tuple[str, ...]
    operands: tuple[str, ...]
    weight: float
    length: int | None
    loosened: tuple[str, ...] = ()
    open: int = 0

    @property
    def description(self) -> str:
        return " + ".join(f"“{thing.description}”" for thing in self.things)

    def blanks(self, name: str) -> dict[str, str]:
        """The side as a whole and, if it has two parts, each of them."""
        first, *rest = self.operands
        if len(rest) == 1:
            return {name: f"{first} + {rest[0]}", f"{name}1": first, f"{name}2": rest[0]}
        if rest:
            return {name: " + ".join(self.operands)}
        whole = first.isidentifier() or first.startswith('"')
        return {name: first} | (
            {f"{name}1": f"word({first}, first)", f"{name}2": f"word({first}, last)"} if whole else {}
        )


def between(things: Sequence[Thing], understanding: Understanding) -> Iterator[tuple[float, "Guess"]]:
    """Each guess at the step, with its weight."""
    cues, text = cues_in(understanding.text), understanding.text.lower()
    letters = list(dict.fromkeys(filter(None, map(fold, understanding.cues.letters))))[:_MOST_LETTERS]
    steps = sorted(_lettered(cues, letters), key=lambda step: -step[0])
    turned = _RESULT_FIRST if _FROM.search(text) else _RESULT_FIRST_UNSAID
    for weight, before, after, left_out in _arrangements(things[:_MOST_THINGS]):
        if GUESSED + weight < _FAINTEST:
            continue
        for start, end in product(_sides(before, text), _sides(after, text)):
            base = GUESSED + weight + start.weight + end.weight + _EACH_OPEN * max(0, start.open + end.open - 0.5)
            for fit, step, named in steps:
                total = base + fit - steps[0][0] / 2
                if total < _FAINTEST:
                    break
                if _lengths_allow(step, named, start, end):
                    yield total, Guess(step, named, start, end, left_out)
                if (step.change != 0 or named) and _lengths_allow(step, named, end, start):
                    yield total + turned, Guess(step, named, end, start, left_out)


@dataclass(frozen=True, slots=True)
class Guess:
    """A reading that has not been written out yet: most guesses never are."""

    step: Usual
    letters: dict[str, str]
    start: _Side
    end: _Side
    left_out: tuple[Thing, ...]

    def reading(self, weight: float, ignored: tuple[str, ...]) -> Reading | None:
        """None if the step needs two parts where there are not two."""
        template = self.step.condition
        if len(self.start.operands) + len(self.end.operands) > 2:
            template = re.sub(r"(\{[ab]\})(?=\[)", r"(\1)", template)  # A slice binds tighter than a sum.
        try:
            condition = template.format(**self.start.blanks("a"), **self.end.blanks("b"), **self.letters)
        except KeyError:
            return None
        sides = (("a", self.start), ("b", self.end))
        split = [side.operands[0] for name, side in sides if self.step.uses(f"{name}1") and len(side.operands) == 1]
        lines = [*self.start.statements, *self.end.statements, *(f"words({whole}) = 2" for whole in split), condition]
        single = [side.operands[0] for side in (self.end, self.start) if len(side.operands) == 1]
        if single and self.start.length is None and self.end.length is None and self.step.shortest > _SHORT:
            lines.append(f"len({single[0]}) >= {self.step.shortest}")
        step = self.step.name.format(**{blank: letters.upper() for blank, letters in self.letters.items()})
        loosened = (
            f"guessed the step: {step}",
            *self.start.loosened,
            *self.end.loosened,
            *(f"left out “{thing.description}”" for thing in self.left_out),
        )
        summary = (f"Take {self.start.description}", step[0].upper() + step[1:], f"Get {self.end.description}")
        return Reading("\n".join(lines), weight, summary, ignored, loosened)


def _lettered(cues: frozenset[str], letters: Sequence[str]) -> Iterator[tuple[float, Usual, dict[str, str]]]:
    """Each step, with each way to fill it with the letters that the text names."""
    for step in usual_steps():
        blanks = [blank for blank in ("gone", "new") if step.uses(blank)]
        for chosen in permutations(letters, len(blanks)):
            backward = len(chosen) == 2 and letters.index(chosen[0]) > letters.index(chosen[1])
            cost = _UNUSED_LETTERS * min(2, len(letters) - len(chosen)) + _OTHER_ORDER * backward
            yield step.weight(cues) + cost, step, dict(zip(blanks, chosen, strict=True))


def _lengths_allow(step: Usual, letters: dict[str, str], start: _Side, end: _Side) -> bool:
    if step.change is None or start.length is None or end.length is None:
        return True
    return end.length - start.length == step.change + len(letters.get("new", "")) - len(letters.get("gone", ""))


def _arrangements(
    things: Sequence[Thing],
) -> Iterator[tuple[float, tuple[Thing, ...], tuple[Thing, ...], tuple[Thing, ...]]]:
    """(weight, before, after, left out) for each way to put some of the things, in order, on the two sides."""
    usable = [thing for thing in things if thing.literal or thing.domains]
    for count in range(len(usable), 1, -1):
        for kept in combinations(usable, count):
            if sum(len(thing.variables) or 1 for thing in kept) > _MOST_OPERANDS or all(t.literal for t in kept):
                continue
            left_out = tuple(thing for thing in usable if thing not in kept)
            for cut in range(1, count):
                moved = sum((at < cut) != (thing.role == "given") for at, thing in enumerate(kept))
                moved -= len({thing.role for thing in usable}) == 1
                yield _LEFT_OUT * len(left_out) + _OTHER_SIDE * moved, kept[:cut], kept[cut:], left_out
    for thing in usable:
        if len(thing.variables) == 2:  # "Two countries" may stand on both sides.
            others = tuple(other for other in usable if other is not thing)
            yield _LEFT_OUT * len(others), (_one_of(thing, 0),), (_one_of(thing, 1),), others


def _one_of(pair: Thing, number: int) -> Thing:
    name, other = pair.variables[number], pair.variables[1 - number]
    own = tuple(line for line in pair.conditions if not re.search(rf"\b{re.escape(other)}\b", line))
    return Thing((name,), pair.description, pair.role, pair.domains, own, (), pair.people)


def _sides(things: tuple[Thing, ...], text: str) -> list[_Side]:
    sides = []
    for ways in product(*(_ways(thing, text) for thing in things)):
        if sum(way.weight for way in ways) < _FAINTEST - GUESSED:
            continue
        lengths = [way.length for way in ways if way.length is not None]
        sides.append(
            _Side(
                things,
                tuple(line for way in ways for line in way.statements),
                tuple(operand for way in ways for operand in way.operands),
                sum(way.weight for way in ways),
                sum(lengths) if len(lengths) == len(ways) else None,
                tuple(note for way in ways for note in way.loosened),
                sum(way.open for way in ways),
            )
        )
    return sides


def _ways(thing: Thing, text: str) -> Iterator[_Side]:
    """A thing in each of its domains, whole or, for a person, by one name."""
    if thing.literal:
        yield _Side((thing,), (), (as_expression(thing.literal),), 0.0, len(fold(thing.literal)))
        return
    length = sum(thing.lengths) if thing.lengths and len(thing.variables) == 1 else None
    for domain in thing.domains[:_MOST_DOMAINS]:
        statements = (_declaration(thing, domain), *thing.conditions)
        yield _Side(
            (thing,),
            statements,
            thing.variables,
            domain.weight,
            length,
            open=is_open(domain.text) * len(thing.variables),
        )
        if thing.people and domain is thing.domains[0]:
            for part, wording in (("last", r"last name|surname"), ("first", r"first name|given name")):
                cost = _NAMED_PART if re.search(wording, text) else _UNNAMED_PART - (part == "first")
                operands = tuple(f"{part}_name({name})" for name in thing.variables)
                note = f"used only the {part} name of “{thing.description}”"
                yield _Side((thing,), statements, operands, domain.weight + cost, None, (note,))


def is_open(domain: str) -> bool:
    """Whether a domain, as written, is a basic category such as all words, and not a category of things."""
    name = re.match(r'"([^"]*)"|\w*', domain)
    return name is not None and (name[1] or name[0]) in (*BASIC, COMPOSED)


def _declaration(thing: Thing, domain: Domain) -> str:
    return f"{', '.join(thing.variables)}: {domain.text}" + (f" means {quoted(domain.clue)}" if domain.clue else "")
