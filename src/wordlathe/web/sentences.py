"""A statement as a sentence in plain words, with a control at each spot that can be corrected.

Each function takes a node and `put`, which rebuilds the whole statement around a replacement for that node.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from wordlathe.errors import InputError
from wordlathe.language import tree
from wordlathe.language.checks import COMPOSED, is_number
from wordlathe.language.operations import OPERATIONS
from wordlathe.language.printer import print_node
from wordlathe.language.prose import WORDINGS, count_words, gap_words, place_words
from wordlathe.language.tree import Call, Node, Number, Ordinal, Slice, Statement, Text, Var, call
from wordlathe.web import controls
from wordlathe.web.controls import ANY, FIRST, LAST, Control, Put

Sentence: TypeAlias = list[str | Var | Control]

# Steps that follow the thing they act on: their words, and the arguments that they start out with.
_STEPS: dict[str, tuple[str, tuple[Node, ...]]] = {
    "drop": ("without", (ANY,)),
    "take": ("keeping only", (FIRST,)),
    "insert": ("adding", (ANY, ANY)),
    "replace": ("changing", (ANY, ANY)),
    "move": ("moving", (FIRST, LAST)),
    "swap": ("swapping", (FIRST, LAST)),
    "double": ("doubling", (ANY,)),
    "shift": ("shifting", (call("all"), Number(1))),
    "reverse": ("reversed", ()),
    "first_name": ("by first name", ()),
    "last_name": ("by last name", ()),
    "initials": ("by initials", ()),
    "plural": ("in the plural", ()),
}
_NO_STEP, _THEN = "none", "then "
_JOINING_WORD = {"replace": "to", "swap": "with", "shift": "along the alphabet by"}
_LINKS = {
    "=": "is the same as",
    "~": "rearranges to",
    "homophones": "sounds like",
    "rhymes": "rhymes with",
    "near_rhymes": "nearly rhymes with",
    "no_rhyme": "does not rhyme with",
    "contains": "contains",
    "starts": "starts with",
    "ends": "ends with",
    "!=": "differs from",
    "synonyms": "means the same as",
    "antonyms": "is the opposite of",
    "related": "is related in meaning to",
}
_GROUP_LINKS = {"rhymes": "all rhyme", "no_rhyme": "do not rhyme at all", "different": "are all different"}
_SIZES = {"=": "is", "!=": "is not", "<": "is under", "<=": "is at most", ">": "is over", ">=": "is at least"}
_SEPARATORS = {"+": "+", "×": "×", ",": ",", "&": "and", "|": "or"}


def sentence(statement: Statement) -> Sentence:
    match statement:
        case tree.Declare(names, domain, clue):
            kind = _domain(domain, lambda node: replace(statement, domain=node))
            clued = _clue(clue or "", lambda text: replace(statement, clue=text or None))
            return [*map(Var, names), *kind, clued]
        case tree.Let(name, value):
            return [Var(name), "is", *_value(value, lambda node: tree.Let(name, node), offer_step=True)]
        case tree.Require(condition):
            return _condition(condition, tree.Require)
        case tree.Prefer(condition):
            return ["Preferably,", *_condition(condition, tree.Prefer)]
        case tree.Extreme(value, longest):
            ends = {"longest": "The longest", "shortest": "The shortest"}
            which = controls.named_choice(
                "Order", list(ends)[not longest], ends, lambda end: tree.Extreme(value, end == "longest")
            )
            return [which, *_value(value, lambda node: tree.Extreme(node, longest)), "comes first"]
        case tree.Show(names):
            return ["Show", *map(Var, names)]


def _clue(clue: str, apply: Callable[[str], Statement]) -> Control:
    return Control("text", "Clue", clue, apply, blank="none")


def _domain(node: Node, put: Put) -> Sentence:
    match node:
        case tree.Category(name, lengths):
            unit = "Words" if name == COMPOSED and len(lengths) < 2 else "Letters"

            def resize(text: str) -> Statement:
                return put(tree.Category(name, controls.lengths_from(text)))

            return [
                Control("category", "Category", name, lambda text: put(tree.Category(text or "entry", lengths))),
                Control("number", unit, controls.lengths_text(lengths), resize, blank="any"),
            ]
        case tree.Pattern(text):
            return [Control("text", "Pattern", text, lambda new: put(tree.Pattern(new or "*")))]
        case Call("list", items):
            listed = ", ".join(item.text for item in items if isinstance(item, Text))
            return [Control("text", "One of", listed, lambda text: put(_listed(text)))]
        case Call("!", (inner,)):
            return ["not", *_domain(inner, _put_argument(node, 0, put))]
    assert isinstance(node, Call)
    parts = [_domain(arg, _put_argument(node, at, put)) for at, arg in enumerate(node.args)]
    return _joined(parts, "or" if node.name == "|" else "")


def _listed(text: str) -> Node:
    if not (items := [Text(item.strip()) for item in text.split(",") if item.strip()]):
        raise InputError("Type at least one word. Put commas between several.")
    return call("list", *items)


def _condition(node: Node, put: Put) -> Sentence:
    match node:
        case Call("in", (value, domain)):
            subject = _value(value, _put_argument(node, 0, put), offer_step=True)
            return [*subject, "is in", *_domain(domain, _put_argument(node, 1, put))]
        case Call("not", (Call("in", (value, domain)),)):
            subject = _value(value, lambda new: put(call("not", call("in", new, domain))))
            return [*subject, "is not in", *_domain(domain, lambda new: put(call("not", call("in", value, new))))]
        case Call("means", (value, Text(clue))):
            clued = _clue(clue, lambda text: put(call("means", value, Text(text))))
            return [*_value(value, _put_argument(node, 0, put)), "should fit", clued]
        case Call(name, (left, right)) if name in _SIZES and is_number(left):
            return _linked(name, _SIZES, left, right, lambda sign, a, b: put(call(sign, a, b)))
        case Call("=", (Call("sound", (left,)), Call("sound", (right,)))):
            return _linked("homophones", _LINKS, left, right, lambda *link: put(_link(*link)))
        case Call(name, (left, right)) if name in _LINKS:
            return _linked(name, _LINKS, left, right, lambda *link: put(_link(*link)))
        case Call(name, args) if name in _GROUP_LINKS:
            members = [_value(arg, _put_argument(node, at, put)) for at, arg in enumerate(args)]
            link = controls.named_choice("Link", name, _GROUP_LINKS, lambda new: put(Call(new, args)))
            return [*_joined(members, "and"), link]
    return _worded(node, put)


def _link(name: str, left: Node, right: Node) -> Node:
    return call("=", call("sound", left), call("sound", right)) if name == "homophones" else call(name, left, right)


def _linked(
    name: str, words: dict[str, str], left: Node, right: Node, relink: Callable[[str, Node, Node], Statement]
) -> Sentence:
    """Two sides and the link between them. A plain equation offers a step, in case the reading has missed one."""
    plain = name in ("=", "~", "homophones") and not isinstance(right, Text) and not _is_step(right)
    return [
        *_value(left, lambda node: relink(name, node, right), offer_step=plain and words is _LINKS),
        controls.named_choice("Link", name, words, lambda new: relink(new, left, right)),
        *_value(right, lambda node: relink(name, left, node)),
    ]


def _value(node: Node, put: Put, offer_step: bool = False) -> Sentence:
    node = _unsliced(node)
    if isinstance(node, Call) and _is_step(node):
        subject = _value(node.args[0], _put_argument(node, 0, put))
        compound = isinstance(node.args[0], Call) and node.args[0].name in ("+", "-")
        return [*(["(", *subject, ")"] if compound else subject), _step_choice(node, put), *_step_details(node, put)]
    offered: Sentence = [_step_choice(node, put)] if offer_step else []
    match node:
        case Var():
            return [node, *offered]
        case Text() | Call("any", ()):
            return [controls.letters_control(node, put), *offered]
        case Number():
            return [controls.number_control(node, put)]
        case Ordinal():
            return [f"({print_node(node)})"]
    return [*_worded(node, put), *offered]


def _is_step(node: Node) -> bool:
    node = _unsliced(node)
    return isinstance(node, Call) and node.name in _STEPS


def _step_choice(node: Node, put: Put) -> Control:
    """Another step in place of this one, no step, or one more after it."""
    now = node if isinstance(node, Call) and _is_step(node) else None
    subject = now.args[0] if now else node

    def apply(name: str) -> Statement:
        if name.startswith(_THEN):
            return put(_new_step(name.removeprefix(_THEN), node))
        if name == _NO_STEP:
            return put(subject)
        if now and name == now.name:
            return put(now)
        place = now.args[1] if now and now.args[1:] and "insert" not in (name, now.name) else None
        return put(_new_step(name, subject, place if place in controls.SPANS else None))

    options = [
        (_NO_STEP, "as it is" if now else "add a step", ""),
        *((name, words, "") for name, (words, _) in _STEPS.items()),
    ]
    options += [(_THEN + name, words, "And after that") for name, (words, _) in _STEPS.items() if now]
    return Control("choice", "Step", now.name if now else _NO_STEP, apply, tuple(options))


def _new_step(name: str, subject: Node, place: Node | None = None) -> Node:
    details = list(_STEPS[name][1])
    if details and place:
        details[0] = place
    if name in ("insert", "replace") and _is_spoken(subject):
        details[-1] = call("any_sound")
    return call(name, subject, *details)


def _is_spoken(node: Node) -> bool:
    return any(isinstance(part, Call) and part.name == "sound" for part in tree.walk(node))


def _step_details(node: Call, put: Put) -> Sentence:
    details = [_argument(node, at, put) for at in range(1, len(node.args))]
    if node.name == "reverse" and details:
        return ["in", *details[0]]
    return _joined(details[::-1] if node.name == "insert" else details, _JOINING_WORD.get(node.name, ""))


def _argument(node: Call, at: int, put: Put) -> Sentence:
    """One argument, with the control that suits its parameter."""
    arg, put = node.args[at], _put_argument(node, at, put)
    role = OPERATIONS[node.name].parameters_for(len(node.args))[at].type if node.name in OPERATIONS else "text"
    if role == "truth":
        return _condition(arg, put)
    if role == "gap":
        return [controls.choice("Where", arg, controls.GAPS, partial(gap_words, moving=node.name == "move"), put)]
    if role not in ("place", "span", "spots") or tree.variables(arg) or isinstance(arg, Text):
        return _value(arg, put)
    offered = controls.PLACES if role == "place" else controls.SPANS
    unit = "sound" if _is_spoken(node.args[0]) else "letter"
    return [controls.choice("Position", arg, offered, partial(place_words, unit=unit), put)]


def _worded(node: Node, put: Put) -> Sentence:
    """Any other operation, in the wording of the table."""
    if isinstance(node, Slice):
        return [*_value(node.value, lambda new: put(replace(node, value=new))), _slice_words(node)]
    if not isinstance(node, Call) or not node.args:
        return [count_words(node) if isinstance(node, tree.Range) else place_words(node)]
    wording = WORDINGS.get(node.name) or OPERATIONS[node.name].wording
    if "{value}" in wording or not wording:
        return [place_words(node)]
    args = [_argument(node, at, put) for at in range(len(node.args))]
    pieces: Sentence = []
    for at, part in enumerate(re.split(r"\{(\d|all:.)\}", wording)):
        if at % 2 == 0:
            pieces += [part.strip()] * bool(part.strip())
        else:
            pieces += args[int(part)] if part.isdigit() else _joined(args, _SEPARATORS[part[-1]])
    unsaid = [] if "{all" in wording else [arg for at, arg in enumerate(args) if f"{{{at}}}" not in wording]
    return [*pieces, *(["(", *_joined(unsaid, ","), ")"] if unsaid else [])]


def _unsliced(node: Node) -> Node:
    """A slice as the step that says the same, if there is one."""

    def run(end: str, size: int) -> Node:
        return call(end, Number(size)) if size > 1 else FIRST if end == "first" else LAST

    match node:
        case Slice(value, int(start), single=True):
            return call("take", value, Ordinal(start + (start >= 0)))
        case Slice(value, None, None, -1):
            return call("reverse", value)
        case Slice(value, None | 0, int(stop), None) if stop:
            return call("drop", value, run("last", -stop)) if stop < 0 else call("take", value, run("first", stop))
        case Slice(value, int(start), None, None) if start:
            return call("take", value, run("last", -start)) if start < 0 else call("drop", value, run("first", start))
        case Slice(value, int(start), int(stop), None) if start > 0 > stop:
            return call("drop", call("drop", value, run("first", start)), run("last", -stop))
        case Slice(value, int(start), int(stop), None) if 0 < start < stop:
            return call("take", value, tree.Stretch(start + 1, stop))
    return node


def _slice_words(node: Slice) -> str:
    if node.step == 2 and node.stop is None and node.start in (None, 0, 1):
        return f"keeping only its {'even' if node.start else 'odd'}-numbered letters"
    return "cut to " + print_node(replace(node, value=Var("")))


def _put_argument(node: Node, at: int, put: Put) -> Put:
    assert isinstance(node, Call)
    return lambda new: put(Call(node.name, (*node.args[:at], new, *node.args[at + 1 :])))


def _joined(parts: Sequence[Sentence], word: str) -> Sentence:
    return [piece for at, part in enumerate(parts) for piece in ([word, *part] if at and word else part)]
