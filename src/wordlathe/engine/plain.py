"""The plain evaluator: one row at a time, by the operations' plain meanings, remembering each choice that it made."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import pairwise
from typing import Any

import numpy as np

from wordlathe.engine.domains import admits
from wordlathe.engine.rewrites import STRESS_UNMOVED, expanded
from wordlathe.engine.table import Run
from wordlathe.folding import fold
from wordlathe.language.operations import OPERATIONS, Entry
from wordlathe.language.operations.places import MAX_BLANKS, counts, gaps, places, spans
from wordlathe.language.operations.table import Parameter
from wordlathe.language.tree import Call, Node, Number, Slice, Text, Var
from wordlathe.lexicon.stack import Stack
from wordlathe.lexicon.strings import Array, Strings
from wordlathe.phonemes import stress


@dataclass(frozen=True, slots=True)
class Worked:
    """A value, the node that gave it, and the choice made for each of that node's arguments."""

    value: Any
    node: Node
    parts: tuple["Worked", ...] = ()


class _Entry(Entry):
    """Its words are looked up only if they are wanted, since a list without spaces must first work them out."""

    stack: Stack

    @cached_property
    def words(self) -> tuple[str, ...]:  # type: ignore[override]
        starts = self.stack.word_spans(np.array([self.id]))[1].tolist()
        return tuple(self[a:b] for a, b in pairwise([*starts, len(self)]))

    @cached_property
    def hyphens(self) -> int:  # type: ignore[override]
        return self._number("hyphens")

    @cached_property
    def surname(self) -> str:  # type: ignore[override]
        return self[self._number("surname_start") : self._number("surname_stop")]

    def _number(self, name: str) -> int:
        return int(self.stack.column(name, np.array([self.id]))[0])


class Guess(str):
    """A pronunciation that was guessed from a spelling."""


class Plain:
    """Evaluates under one binding of the variables. It is also the `World` that plain meanings consult."""

    def __init__(self, run: Run, bindings: Mapping[str, str]) -> None:
        self.run, self.bindings = run, bindings
        self.strict = self.unknown = False
        self._tried = 0

    def entries(self, ids: Array) -> list[Entry]:
        lexicon = self.run.lexicon
        entries = list(map(_Entry, lexicon.letters(ids).tolist()))
        for entry, text, number in zip(entries, lexicon.texts(ids), ids.tolist(), strict=True):
            entry.text, entry.id, entry.stack = text, number, lexicon
        return list(entries)

    def spelled_by(self, text: str) -> list[Entry]:
        if isinstance(text, Entry):
            return [text]
        ids = self.run.lexicon.find(Strings.of([text]))[1]
        return self.entries(ids) if len(ids) else []

    def sounds(self, entry: Entry) -> list[str]:
        _, sounds, guessed = self.run.lexicon.sounds_or_guesses(np.array([entry.id]))
        return [Guess(each) for each in sounds.tolist() if not self.strict] if guessed.any() else sounds.tolist()

    def voices(self, entry: Entry) -> str:
        return self.run.lexicon.voices(np.array([entry.id])).tolist()[0]

    def links(self, name: str, entry: Entry) -> list[Entry]:
        ids = self.run.lexicon.links(name, np.array([entry.id]))[1]
        return self.entries(ids) if len(ids) else []

    def holds(self, condition: Node) -> bool | None:
        """True, False, or None if it cannot be known."""
        match expanded(condition):
            case Call("not", (inner,)):
                strict, self.strict = self.strict, True
                truth, self.strict = self.holds(inner), strict
                return None if truth is None else not truth
            case Call("and" | "or" as name, args):
                truths = [self.holds(arg) for arg in args]
                decisive = name == "or"
                return decisive if decisive in truths else None if None in truths else not decisive
        self.unknown = False
        return True if self.witness(condition) else None if self.unknown else False

    def witness(self, condition: Node) -> Worked | None:
        """The first choice that makes a simple condition true."""
        return next((worked for worked in self.values(condition) if worked.value), None)

    def values(self, node: Node) -> Iterator[Worked]:
        self._tried += 1
        if not self._tried % 2048:
            self.run.tick()
        match node:
            case Var(name):
                yield Worked(self.bindings[name], node)
            case Text(text):
                entry = self.run.literals.get(text)
                yield Worked(fold(text) if entry is None else self.entries(np.array([entry]))[0], node)
            case Number(number):
                yield Worked(number, node)
            case Slice(value, start, stop, step, single):
                for whole in self.values(value):
                    if not single:
                        yield Worked(whole.value[start:stop:step], node, (whole,))
                    elif -len(whole.value) <= (start or 0) < len(whole.value):
                        yield Worked(whole.value[start], node, (whole,))
            case Call("list", items):
                yield from (worked for item in items for worked in self.values(item))
            case Call("in", (value, domain)):
                for worked in self.values(value):
                    yield Worked(admits(self.run, domain, Strings.of([worked.value]))[0] > -np.inf, node, (worked,))
            case Call(name, sides) if name == STRESS_UNMOVED:
                for worked in self.values(Call("=", sides)):
                    stresses = set(zip(*(map(stress, side.value) for side in worked.parts), strict=False))
                    yield Worked(worked.value and not {("0", "1"), ("1", "0")} <= stresses, node, worked.parts)
            case Call(name, args):
                operation = OPERATIONS[name]
                pending = list(zip(operation.parameters_for(len(args)), args, strict=True))
                for parts in self._choices(node, pending, ()):
                    result = operation.meaning(*[self] * operation.needs_world, *(part.value for part in parts))
                    yield from (Worked(x, node, parts) for x in ([result] if isinstance(result, bool) else result))

    def _choices(
        self, node: Call, pending: list[tuple[Parameter, Node]], chosen: tuple[Worked, ...]
    ) -> Iterator[tuple[Worked, ...]]:
        if not pending:
            yield chosen
            return
        (parameter, arg), *rest = pending
        role = "sounded" if node.name == "sound" else parameter.type
        for worked in self._argument(role, arg, node, chosen):
            yield from self._choices(node, rest, (*chosen, worked))

    def _texts(self, node: Node) -> list[str]:
        return [worked.value for worked in self.values(node)]

    def _argument(self, role: str, node: Any, parent: Call, chosen: tuple[Worked, ...]) -> Iterable[Worked]:
        text = next((part.value for part in reversed(chosen) if isinstance(part.value, str)), "")
        options: Iterable[Any]
        match role:
            case "entry" | "aligned" | "sounded":
                return (found for worked in self.values(node) for found in self._as_entries(role, worked))
            case "place" | "span":
                options = places(node, text, self._texts)
            case "spots":
                options = [spans(node, text, self._texts)]
            case "gap":
                options = [partial(gaps, node, values=self._texts)]
            case "texts":
                options = [self._texts(node)]
            case "count":
                options = counts(node, {"shift": 26, "any": MAX_BLANKS}.get(parent.name, len(text)))
            case "position" | "quote":
                options = [node.text if role == "quote" else getattr(node, "number", 0)]
            case _:
                return self.values(node)
        return (Worked(option, node) for option in options)

    def _as_entries(self, role: str, worked: Worked) -> list[Worked]:
        """Each entry that a value spells or, for `sound`, each of their pronunciations."""
        found = [Worked(entry, worked.node, worked.parts) for entry in self.spelled_by(worked.value)]
        if role == "aligned":
            found = [entry for entry in found if self.voices(entry.value)]
        elif role == "sounded":
            found = [Worked(sounds, worked.node, (entry,)) for entry in found for sounds in self.sounds(entry.value)]
        self.unknown |= role != "entry" and all(isinstance(each.value, Guess) for each in found)
        return found
