"""A statement as a sentence in plain words, with a control at each spot that can be corrected.

Each function takes a node and `put`, which rebuilds the whole statement around a replacement for that node.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from wordlathe.errors import InputError
from wordlathe.language import tree
from wordlathe.language.checks import COMPOSED, is_number
from wordlathe.language.operations import OPERATIONS, Kind
from wordlathe.language.printer import ordinal, print_node
from wordlathe.language.prose import WORDINGS, count_words, gap_words, place_words
from wordlathe.language.tree import Call, Node, Number, Slice, Statement, Text, Var, call
from wordlathe.web import controls, links
from wordlathe.web.controls import ANY, Control, Option, Put
from wordlathe.web.steps import JOINING, MEASURES, STEPS, agreed, applied, is_spoken, unsliced

Sentence: TypeAlias = list[str | Var | Control]

_NO_STEP, _THEN, _EARLIER = "none", "then ", "earlier"
_LATER_STEPS = tuple((_THEN + name, words, f"Then: {group.lower()}") for name, (words, group) in STEPS.items())
_SEPARATORS = {"+": "+", "×": "×", ",": ",", "&": "and", "|": "or"}
_LOOSE_LETTERS = (ANY, call("any", Number(2)), call("vowel"), call("consonant"), call("phones", Text("AY")))


class Teller:
    """Tells the statements of one query. `kinds` are its variables, which any blank for a thing may be set to."""

    def __init__(self, kinds: Mapping[str, Kind]) -> None:
        self.things = [Var(name) for name in kinds if not name.startswith("_")]
        self.sounds = {name for name, kind in kinds.items() if kind is Kind.SOUNDS}

    def sentence(self, statement: Statement) -> Sentence:
        match statement:
            case tree.Declare(names, domain, clue):
                kind = _domain(domain, lambda node: replace(statement, domain=node))
                clued = _clue(clue or "", lambda text: replace(statement, clue=text or None))
                return [*map(Var, names), *kind, clued]
            case tree.Let(name, value):
                return [Var(name), "is", *self._side(value, lambda node: tree.Let(name, node))]
            case tree.Require(condition):
                return self._condition(condition, tree.Require)
            case tree.Prefer(condition):
                return ["Preferably,", *self._condition(condition, tree.Prefer)]
            case tree.Extreme(value, longest):
                ends = {"longest": "The longest", "shortest": "The shortest"}
                which = controls.named_choice(
                    "Order", list(ends)[not longest], ends, lambda end: tree.Extreme(value, end == "longest")
                )
                return [which, *self._value(value, lambda node: tree.Extreme(node, longest)), "comes first"]
            case tree.Show(names):
                return ["Show", *map(Var, names)]

    def other_than(self, node: Node) -> Node:
        """The last thing that a node does not use, or else any letter."""
        return next((thing for thing in self.things[::-1] if thing.name not in tree.variables(node)), ANY)

    def step(self, name: str, subject: Node) -> Call:
        other = Text("") if name in ("+", "-", "without") else self.other_than(subject)
        args = (*tree.operands(subject, "+"), other) if name == "+" else applied(name, subject, other).args
        return agreed(name, args, 0, self.sounds)

    def _condition(self, node: Node, put: Put) -> Sentence:
        match node:
            case Call("or"):
                return self._series(node, "or", self._condition, put)
            case Call(name, (left, right) as args) if name in links.SIZES and is_number(left):
                sign = controls.named_choice("Link", name, links.SIZES, lambda new: put(Call(new, args)))
                return [
                    *self._number(left, self._into(node, 0, put)),
                    sign,
                    *self._number(right, self._into(node, 1, put)),
                ]
            case Call() if link := links.link_of(node, self.sounds):
                return self._linked(node, *link, put)
            case Call(name, args) if name in links.GROUPS:
                members = [self._value(arg, self._into(node, at, put)) for at, arg in enumerate(args)]
                return [
                    *_joined(members, "and"),
                    controls.named_choice("Link", name, links.GROUPS, lambda new: put(Call(new, args))),
                ]
        return self._worded(node, put)

    def _linked(self, node: Call, name: str, subject: Node, other: Node | None, put: Put) -> Sentence:
        def relink(new: str) -> Statement:
            partner = other if other and name in links.PAIRS else self.other_than(subject)
            return put(node if new == name else links.linked(new, subject, partner, self.sounds))

        link = Control("choice", "Link", name, relink, links.OPTIONS)
        if other is None or name in links.PAIRS:
            rest = self._side(other, self._into(node, 1, put)) if other else []
            return [*self._side(subject, self._into(node, 0, put)), link, *rest]

        def detailed(detail: Node) -> Statement:
            return put(links.with_detail(name, subject, detail))

        rest = (
            [_clue(other.text, lambda text: detailed(Text(text)))]
            if isinstance(other, Text)
            else _domain(other, detailed)
        )
        return [*self._side(subject, lambda new: put(links.with_detail(name, new, other))), link, *rest]

    def _side(self, node: Node, put: Put) -> Sentence:
        """A value, and the offer of one more step on it."""
        options = ((_NO_STEP, "add a step", ""), *((name, *told) for name, told in STEPS.items()))

        def apply(name: str) -> Statement:
            return put(node if name == _NO_STEP else self.step(name, node))

        return [*self._value(node, put), Control("choice", "New step", _NO_STEP, apply, options, blank="+ step")]

    def _value(self, node: Node, put: Put) -> Sentence:
        node = unsliced(node)
        match node:
            case Call("+") if not is_number(node):
                return self._series(node, "followed by", self._part, put)
            case Call(name, (subject, *_)) if name in STEPS and not is_number(node):
                return [
                    *self._part(subject, self._into(node, 0, put)),
                    self._step_choice(node, put),
                    *self._blanks(node, put),
                ]
            case Var():
                return [replace(self._swapped(node, put), variable=node.name)]
            case Text() | Call("any", ()):
                return [controls.letters_control(node, put), replace(self._swapped(node, put), blank=controls.ARROW)]
            case Call("phones", (Text(arpabet),)):
                sound = controls.sound_control(arpabet, lambda new: put(call("phones", Text(new))))
                return [sound, replace(self._swapped(node, put), blank=controls.ARROW)]
            case Call(name) if name in OPERATIONS and OPERATIONS[name].topic == "places" and name != "one_of":
                return [self._swapped(node, put)]
            case Number() | Call() if is_number(node):
                return self._number(node, put)
            case tree.Ordinal():
                return [f"({print_node(node)})"]
        return self._worded(node, put)

    def _part(self, node: Node, put: Put) -> Sentence:
        is_sum = isinstance(node, Call) and node.name in ("+", "-")
        return ["(", *self._value(node, put), ")"] if is_sum else self._value(node, put)

    def _swapped(self, node: Node, put: Put) -> Control:
        """Another thing or some letters in this one's place, or a step on it."""
        offered: list[Node] = [*self.things, node if isinstance(node, Text) else Text(""), *_LOOSE_LETTERS]
        control = controls.choice("Thing", node, offered, _thing_words, put)

        def apply(value: str) -> Statement:
            is_step = value.startswith(_THEN)
            return put(self.step(value.removeprefix(_THEN), node)) if is_step else control.apply(value)

        return replace(control, apply=apply, options=(*control.options, *_LATER_STEPS))

    def _series(self, node: Call, word: str, tell: Callable[[Node, Put], Sentence], put: Put) -> Sentence:
        parts = [
            ([self._joint(node, at, word, put)] if at else []) + tell(arg, self._into(node, at, put))
            for at, arg in enumerate(node.args)
        ]
        return _joined(parts, "")

    def _joint(self, node: Call, at: int, word: str, put: Put) -> Control:
        before, (left, right), after = node.args[: at - 1], node.args[at - 1 : at + 1], node.args[at + 1 :]
        ways: dict[str, tuple[str, tuple[Node, ...]]] = {
            node.name: (word, (left, right)),
            "turn": ("(put these two the other way round)", (right, left)),
            "left": ("(leave out the part before)", (right,)),
            "right": ("(leave out the part after)", (left,)),
        }
        words = {way: said for way, (said, _) in ways.items()}
        return controls.named_choice(
            "Join", node.name, words, lambda way: put(tree.joined(node.name, (*before, *ways[way][1], *after)))
        )

    def _step_choice(self, node: Call, put: Put) -> Control:
        """Another step in place of this one, no step, this one before the last, or one more after it."""
        subject = unsliced(node.args[0])
        follows = isinstance(subject, Call) and subject.name in STEPS

        def apply(name: str) -> Statement:
            if name == _EARLIER and isinstance(subject, Call):
                first = agreed(node.name, (subject.args[0], *node.args[1:]), 0, self.sounds)
                return put(agreed(subject.name, (first, *subject.args[1:]), 0, self.sounds))
            if name.startswith(_THEN):
                return put(self.step(name.removeprefix(_THEN), node))
            if name in (_NO_STEP, node.name):
                return put(subject if name == _NO_STEP else node)
            new = self.step(name, subject)
            roles = [[each.type for each in OPERATIONS[one.name].parameters[1:2]] for one in (node, new)]
            if (
                node.args[1:]
                and new.args[1:]
                and node.args[1] in controls.SPANS
                and {*roles[0], *roles[1]} <= {"place", "span"}
            ):
                new = call(name, subject, node.args[1], *new.args[2:])
            return put(new)

        own: list[Option] = [
            (_NO_STEP, "(take this step out)", ""),
            *[(_EARLIER, "(do this one step earlier)", "")] * follows,
        ]
        return Control(
            "choice", "Step", node.name, apply, (*own, *((n, *told) for n, told in STEPS.items()), *_LATER_STEPS)
        )

    def _blanks(self, node: Call, put: Put) -> Sentence:
        blanks = [self._argument(node, at, put) for at in range(1, len(node.args))]
        if blanks and OPERATIONS[node.name].parameters[-1].optional:
            return ["in", *blanks[0]]
        return _joined(blanks[::-1] if node.name == "insert" else blanks, JOINING.get(node.name, ""))

    def _number(self, node: Node, put: Put) -> Sentence:
        """A number, or something that is counted."""
        counted = node if isinstance(node, Call) and node.name in MEASURES else None
        if not (counted or isinstance(node, Number)):
            return self._worded(node, put)
        subject = counted.args[0] if counted else self.other_than(ANY)
        now = counted.name if counted else "number"
        words = {"number": "a number"} | {name: said.partition(" …")[0] for name, said in MEASURES.items()}

        def apply(name: str) -> Statement:
            return put(node if name == now else Number(5) if name == "number" else applied(name, subject, ANY))

        measure = controls.named_choice("Count", now, words, apply)
        if isinstance(node, Number):
            return [controls.number_control(node, put), replace(measure, blank=controls.ARROW)]
        assert counted
        rest = [self._argument(counted, at, put) for at in range(len(counted.args))]
        return [measure, *_joined(rest, "has" if now == "count" else "from")]

    def _argument(self, node: Call, at: int, put: Put) -> Sentence:
        """One argument, with the control that suits its parameter."""
        arg, put = node.args[at], self._into(node, at, put)
        role = OPERATIONS[node.name].parameters_for(len(node.args))[at].type if node.name in OPERATIONS else "text"
        match role, arg:
            case "truth", _:
                return self._condition(arg, put)
            case "gap", _:
                return [
                    controls.choice("Where", arg, controls.GAPS, partial(gap_words, moving=node.name == "move"), put)
                ]
            case "position", _:
                return [controls.choice("Which word", arg, controls.WORDS, _word_words, put)]
            case "quote", Text(text):
                return [Control("text", "Words", text, lambda new: put(Text(new)))]
            case "count", Number() | tree.Range():
                return [controls.count_control(arg, put)]
            case "place", Call("every", (Text() as letters,)):
                return [
                    "every",
                    controls.letters_control(letters, lambda new: put(ANY if new == ANY else call("every", new))),
                ]
        is_given = isinstance(arg, Text) or (isinstance(arg, Call) and arg.name in ("sound", "phones"))
        if role not in ("place", "span", "spots") or tree.variables(arg) or is_given:
            return self._part(arg, put)
        offered = [*(controls.PLACES if role == "place" else controls.SPANS), Text(""), *self.things]
        unit = "sound" if is_spoken(node.args[0], self.sounds) else "letter"
        return [controls.choice("Position", arg, offered, partial(_position_words, unit=unit), put)]

    def _worded(self, node: Node, put: Put) -> Sentence:
        """Any other operation, in the wording of the table."""
        if isinstance(node, Slice):
            return [*self._value(node.value, lambda new: put(replace(node, value=new))), _slice_words(node)]
        if not isinstance(node, Call) or not node.args:
            return [count_words(node) if isinstance(node, tree.Range) else place_words(node)]
        wording = WORDINGS.get(node.name) or OPERATIONS[node.name].wording
        if "{value}" in wording or not wording:
            return [place_words(node)]
        args = [self._argument(node, at, put) for at in range(len(node.args))]
        pieces: Sentence = []
        for at, part in enumerate(re.split(r"\{(\d|all:.)\}", wording)):
            if at % 2 == 0:
                pieces += [part.strip()] * bool(part.strip())
            else:
                pieces += args[int(part)] if part.isdigit() else _joined(args, _SEPARATORS[part[-1]])
        unsaid = [] if "{all" in wording else [arg for at, arg in enumerate(args) if f"{{{at}}}" not in wording]
        return [*pieces, *(["(", *_joined(unsaid, ","), ")"] if unsaid else [])]

    def _into(self, node: Call, at: int, put: Put) -> Put:
        return lambda new: put(agreed(node.name, (*node.args[:at], new, *node.args[at + 1 :]), at, self.sounds))


def _clue(clue: str, apply: Callable[[str], Statement]) -> Control:
    return Control("text", "Clue", clue, apply, blank="none")


def _domain(node: Node, put: Put) -> Sentence:
    match node:
        case tree.Category(name, lengths):
            unit = "Words" if name == COMPOSED and len(lengths) < 2 else "Letters"

            def resize(text: str) -> Statement:
                return put(tree.Category(name, controls.lengths_from(text)))

            def rename(text: str) -> Statement:
                # A lone number counts the words of a composed phrase, and the letters of anything else.
                is_lost = len(lengths) == 1 and (name == COMPOSED) != (text == COMPOSED)
                return put(tree.Category(text or "entry", () if is_lost else lengths))

            return [
                Control("category", "Category", "" if name == "entry" else name, rename, blank="anything"),
                Control("number", unit, controls.lengths_text(lengths), resize, blank="any"),
            ]
        case tree.Pattern(text):
            return [Control("text", "Pattern", text, lambda new: put(tree.Pattern(new.replace("?", ".") or "*")))]
        case Call("list", items):
            listed = ", ".join(item.text for item in items if isinstance(item, Text))
            return [Control("text", "One of", listed, lambda text: put(_listed(text)))]
    assert isinstance(node, Call)

    def into(at: int) -> Put:
        return lambda new: put(Call(node.name, (*node.args[:at], new, *node.args[at + 1 :])))

    parts = [_domain(arg, into(at)) for at, arg in enumerate(node.args)]
    return ["not", *parts[0]] if node.name == "!" else _joined(parts, "or" if node.name == "|" else "")


def _listed(text: str) -> Node:
    if not (items := [Text(item.strip()) for item in text.split(",") if item.strip()]):
        raise InputError("Type at least one word. Put commas between several.")
    return call("list", *items)


def _thing_words(node: Node) -> str:
    match node:
        case Var(name):
            return name
        case Text():
            return "letters that I type"
        case Call("phones"):
            return "a sound that I pick"
    return place_words(node, "sound" if is_spoken(node) else "letter")


def _position_words(node: Node, unit: str) -> str:
    if node == controls.EVERY_TYPED:
        return "every letter that I type"
    return _thing_words(node) if isinstance(node, Var | Text) else place_words(node, unit)


def _word_words(node: Node) -> str:
    return f"{ordinal(node.number).replace('_', '-to-')} word" if isinstance(node, tree.Ordinal) else "word, whichever"


def _slice_words(node: Slice) -> str:
    if node.step == 2 and node.stop is None and node.start in (None, 0, 1):
        return f"keeping only its {'even' if node.start else 'odd'}-numbered letters"
    return "cut to " + print_node(replace(node, value=Var("")))


def _joined(parts: Sequence[Sentence], word: str) -> Sentence:
    return [piece for at, part in enumerate(parts) for piece in ([word, *part] if at and word else part)]
