"""The working of one solution, in words and as steps that can be drawn."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from wordlathe import phonemes
from wordlathe.engine.plain import Guess, Plain, Worked
from wordlathe.engine.problem import Problem
from wordlathe.engine.results import Step
from wordlathe.language.checks import is_number
from wordlathe.language.operations import OPERATIONS, Entry
from wordlathe.language.operations.places import WILDCARDS
from wordlathe.language.printer import print_node
from wordlathe.language.tree import (
    Call,
    Node,
    Number,
    Ordinal,
    Pattern,
    Slice,
    Text,
    Var,
    operands,
    substituted,
    variables,
)

# These only pick out what is plain to see, so they get no line of their own.
_PIECES = {"word", "first_name", "last_name", "len"}
_UNREMARKABLE = {*_PIECES, "phones", "one_of", *WILDCARDS}
_SEPARATORS = {"+": " + ", "×": " × ", ",": ", ", "&": ", "}


def shown(value: object) -> str:
    """A value as explanations write it: letters in capitals, and sounds in ARPAbet."""
    if not isinstance(value, str):
        return str(value)
    if not value.isascii():
        return f"/{phonemes.decode(value)}/"
    return (value.text if isinstance(value, Entry) else value).upper() or "nothing"


def explain(plain: Plain, problem: Problem) -> list[Step]:
    """The steps that show why a solution meets its problem."""
    writer = Writer(plain)
    notable = [node for node in problem.stated if not _only_describes(node)] or problem.stated
    for node in [*notable, *(relation.node for relation in problem.relations)]:
        writer.condition(node)
    for node in problem.rankings:
        writer.meaning(node)
    return list(dict.fromkeys(writer.steps))


def _only_describes(condition: Node) -> bool:
    match condition:
        case Call("different") | Call("in" | "!=", (Var(), *_)):
            return True
        case Call("and", parts):
            return all(map(_only_describes, parts))
        case Call("not", (inner,)):
            return _only_describes(inner) or (isinstance(inner, Call) and inner.name == "=")
        case Call(_, (Call("len" | "words" | "hyphens"), *_) | (Number(), Call("len" | "words" | "hyphens"))):
            return True
    return False


def _counted(place: Node) -> str:
    match place:
        case Text(text):
            return text.upper()
        case Call("one_of", (Text(text),)):
            return "/".join(text.upper())
        case Call("vowel" | "consonant" as kind, ()):
            return f"{kind}s"
    return print_node(place)


class Writer:
    def __init__(self, plain: Plain) -> None:
        self.plain = plain
        self.steps: list[Step] = []

    def condition(self, node: Node) -> None:
        assert isinstance(node, Call)
        if node.name in ("and", "or"):
            holding = [arg for arg in node.args if self.plain.holds(arg)]
            for arg in holding[: 1 if node.name == "or" else None]:
                self.condition(arg)
        elif node.name == "no_rhyme":
            self._no_rhyme(node)
        elif node.name == "!=" and (denial := self._not_at(*node.args)):
            self.steps.append(Step(node.name, denial))
        elif node.name in ("not", "!="):
            self.steps.append(Step(node.name, with_values(node, self.plain.bindings)))
        elif worked := self._closest(node):
            self._witnessed(worked, node)
        elif OPERATIONS[node.name].topic == "meanings":
            self.meaning(Call("related", node.args))

    def _not_at(self, one: Node, other: Node) -> str:
        match one, other:
            case Call("take", (Var(name), Ordinal() as place)), Text(text) if name in self.plain.bindings:
                where = print_node(place).replace("_", " ")
                return f"the {where} letter of {shown(self.plain.bindings[name])} is not {text.upper()}"
        return ""

    def _closest(self, node: Call) -> Worked | None:
        """An exact witness if there is one, and otherwise a near one."""
        self.plain.strict = True
        exact, self.plain.strict = self.plain.witness(node), False
        return exact or self.plain.witness(node)

    def _no_rhyme(self, node: Call) -> None:
        spoken = [list(self.plain.values(arg)) for arg in node.args]
        names = [
            self.phrase(ways[0]) + "".join(f" or {shown(sounds)}" for sounds in _others(ways))
            for ways in spoken
            if ways
        ]
        text = OPERATIONS[node.name].wording.replace("{all:&}", _listed(names, "&"))
        self.steps.append(_step(node.name, text, [ways[0].value for ways in spoken if ways]))

    def _witnessed(self, worked: Worked, node: Call) -> None:
        if node.name == "in":
            verb = "matches" if isinstance(node.args[1], Pattern) else "is in"
            text = f"{self.phrase(worked.parts[0])} {verb} {print_node(node.args[1])}"
        elif node.name in ("=", "~"):
            return self._equation(worked, node.name)
        else:
            steps, text = len(self.steps), self._worded(worked, node)
            if len(self.steps) > steps and is_number(node.args[0]) and Number in map(type, node.args):
                return None  # A step has just given the number, and `3 >= 3` adds nothing.
        self.steps.append(_step(node.name, text, [part.value for part in worked.parts]))
        return None

    def _equation(self, worked: Worked, sign: str) -> None:
        """The side that was worked on comes first, and its last step runs on into the other side."""
        simple = [not _has_step(side) for side in worked.parts]
        left, right = worked.parts[:: -1 if simple == [True, False] else 1]
        start = len(self.steps)
        first = self.phrase(left)
        runs_on = len(self.steps) > start and self.steps[-1].text.endswith(f" = {first}") and not _has_step(right)
        second = self.phrase(right)
        link = ", an anagram of " if sign == "~" else " = " if str(left.value).isascii() else " sounds like "
        compared = _step(sign, f"{first}{link}{second}", [left.value, right.value])
        if runs_on and link == " = ":
            self.steps[-1] = replace(self.steps[-1], text=self.steps[-1].text.removesuffix(first) + second)
        elif runs_on:
            self.steps.append(replace(compared, text=compared.text.removeprefix(first), operation=sign))
        elif first != second:
            self.steps.append(compared)
        elif len(self.steps) == start:
            # The two sides read the same, so say where they come from, if that is anywhere.
            named = [side for side in (left, right) if isinstance(side.node, Call) and side.node.name in _PIECES]
            sources = [self._worded(side, side.node) for side in named if isinstance(side.node, Call)]
            if sources or not self.steps:
                self.steps.append(replace(compared, text=" = ".join([*(sources or [first]), second])))

    def phrase(self, worked: Worked) -> str:
        """How to refer to a value, after adding the steps that lead to it."""
        node, parts = worked.node, worked.parts
        if isinstance(node, Text) and worked.value:
            return node.text.upper()
        if isinstance(node, Call) and node.name == "sound":
            return f"{self.phrase(parts[0].parts[0])} {shown(worked.value)}" + " (guessed)" * isinstance(
                worked.value, Guess
            )
        if isinstance(node, Call) and node.name == "+" and not is_number(node):
            return " + ".join(map(self.phrase, parts))
        if not _is_step(worked):
            for part in parts:
                if isinstance(part.value, str) and _has_step(part):
                    self.phrase(part)
            return shown(worked.value)
        marks = [span for part in parts[1:3] if isinstance(part.value, tuple) for span in part.value]
        if isinstance(node, Slice):
            name, text, marks = self._sliced(worked, node)
        else:
            assert isinstance(node, Call)
            name, text = node.name, self._worded(worked, node)
        given = [part.value for part in parts if isinstance(part.value, str)]
        self.steps.append(_step(name, f"{text} = {shown(worked.value)}", given, worked.value, marks))
        return shown(worked.value)

    def _sliced(self, worked: Worked, node: Slice) -> tuple[str, str, list[tuple[int, int]]]:
        whole, name = worked.parts[0].value, self.phrase(worked.parts[0])
        kept = range(len(whole))[node.start : node.stop : node.step]
        if node.step not in (None, 1):
            backward = node.step == -1 and len(kept) == len(whole)
            marks = [(at, at + 1) for at in sorted(kept)]
            return ("reverse", f"{name} reversed", []) if backward else ("take", f"spaced letters of {name}", marks)
        if (node.start or 0) >= 0 > (-1 if node.stop is None else node.stop):
            lost = [span for span in ((0, kept.start), (kept.stop, len(whole))) if span[0] < span[1]]
            return "drop", " - ".join([name, *(shown(whole[a:b]) for a, b in lost)]), lost
        where = "the start" if not kept.start else "the end" if kept.stop == len(whole) else "part"
        return "take", f"{where} of {name}", [(kept.start, kept.stop)]

    def _worded(self, worked: Worked, node: Call) -> str:
        words, text = [], ""
        for part in worked.parts:
            if isinstance(part.value, tuple):
                words.append(", ".join(shown(text[start:stop]) for start, stop in part.value))
            elif isinstance(part.node, Text) and node.name == "fact" and words:
                words.append(part.value)
            elif isinstance(part.value, str) or (isinstance(part.value, int) and _is_step(part)):
                text = part.value if isinstance(part.value, str) else text
                words.append(f"({name})" if " + " in (name := self.phrase(part)) and node.name != "+" else name)
            else:
                words.append(str(part.value))
        wording = OPERATIONS[node.name].wording
        if node.name in ("reverse", "flip", "mirror", "turn", "neighbor", "atbash") and len(words) > 1:
            wording = wording.replace("{0}", "{0} with {1}")
        if node.name == "shift" and node.args[1] == Call("all"):
            wording = wording.replace(" with {1}", "")
        if node.name in ("word", "take") and isinstance(node.args[1], Ordinal):
            unit = "word" if node.name == "word" else "letter" if text.isascii() else "sound"
            wording = f"the {print_node(node.args[1]).replace('_', ' ')} {unit} of {{0}}"
        if node.name == "count":
            wording = f"the count of {_counted(node.args[1]).replace('{', '(')} in {{0}}"
        if node.name == "replace" and len(place := worked.parts[1].value) == 1:
            start, stop = place[0]
            wording += " to " + shown(worked.value[start : len(worked.value) - len(worked.parts[0].value) + stop])
        return re.sub(
            r"\{(\d|all:.)\}", lambda m: _listed(words, m[1][-1]) if ":" in m[1] else words[int(m[1])], wording
        )

    def meaning(self, node: Call) -> None:
        """The evidence for a clue or a relation, where there is any."""
        found = [
            [self._entry(part) for part in operands(arg, "+")] for arg in node.args[: 1 if node.name == "means" else 2]
        ]
        entries = [entry for thing in found for entry in thing if entry is not None]
        if node.name == "natural" or len(entries) != len(found):
            return
        meanings = self.plain.run.lexicon.meanings
        if isinstance(clue := node.args[1], Text) and node.name == "means":
            text = meanings.clue_reason(clue.text, entries[0].id)
        else:
            text = meanings.chain(entries[0].id, entries[1].id)
        if text:
            self.steps.append(Step(node.name, text, tuple(map(str, entries))))

    def _entry(self, node: Node) -> Entry | None:
        entries = [entry for worked in self.plain.values(node) for entry in self.plain.spelled_by(worked.value)]
        ids = np.array([entry.id for entry in entries])
        return entries[int(self.plain.run.lexicon.column("fame", ids).argmax())] if entries else None


def sentence(steps: list[Step]) -> str:
    """The steps as one line. A step that starts with a comma or a space runs on from the one before."""
    return "".join(step.text if step.text[0] in ", " else f"; {step.text}" for step in steps).removeprefix("; ")


def standing_alone(steps: list[Step]) -> tuple[Step, ...]:
    """The steps, with those that run on made whole."""

    def subject(step: Step) -> str:
        return f"/{step.before[0]}/" if step.sounds else step.before[0].upper()

    return tuple(replace(step, text=subject(step) + step.text) if step.text[0] in ", " else step for step in steps)


def with_values(node: Node, bindings: Mapping[str, str]) -> str:
    """A condition as it is written, with values in place of its variables."""
    return print_node(substituted(node, {name: Var(shown(bindings[name])) for name in variables(node)}))


def _others(ways: list[Worked]) -> list[str]:
    return list(dict.fromkeys(way.value for way in ways))[1:]


def _is_step(worked: Worked) -> bool:
    node = worked.node
    return (
        not node.single
        if isinstance(node, Slice)
        else isinstance(node, Call) and bool(worked.parts) and node.name not in _UNREMARKABLE
    )


def _has_step(worked: Worked) -> bool:
    node = worked.node
    if isinstance(node, Call) and node.name == "sound":
        return _has_step(worked.parts[0].parts[0])
    joins = isinstance(node, Call) and node.name == "+" and not is_number(node)
    return (_is_step(worked) and not joins) or any(map(_has_step, worked.parts))


def _listed(words: list[str], sign: str) -> str:
    if sign == "&" and len(words) > 1:
        return f"{', '.join(words[:-1])} and {words[-1]}"
    return _SEPARATORS[sign].join(words)


def _step(
    name: str, text: str, before: Sequence[object], after: object = "", marks: list[tuple[int, int]] | None = None
) -> Step:
    given = [str(value) for value in (*before, after)]
    written = [value if value.isascii() else phonemes.decode(value) for value in given]
    return Step(name, text, tuple(written[:-1]), written[-1], tuple(marks or ()), not "".join(given).isascii())
