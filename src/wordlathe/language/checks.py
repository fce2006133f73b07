"""Checks that a query means something: its names, its types and its limits."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import NoReturn

from wordlathe import phonemes
from wordlathe.errors import InputError, QueryError
from wordlathe.folding import fold
from wordlathe.language import tree, wildcards
from wordlathe.language.chains import chain_of
from wordlathe.language.limits import MAX_DEPTH, MAX_VARIABLES
from wordlathe.language.operations import KEYWORDS, OPERATIONS, Kind
from wordlathe.language.operations.letters import CAPITALS
from wordlathe.language.operations.places import MAX_BLANKS, symbol_class
from wordlathe.language.pattern import parse_pattern
from wordlathe.language.printer import RESERVED, print_node, quoted
from wordlathe.language.tree import Call, Category, Node, Number, Ordinal, Query, Range, Text

# Domains that are not categories of entries.
FREE_DOMAINS = {"letters": Kind.LETTERS, "letter": Kind.LETTERS, "sounds": Kind.SOUNDS}
COMPOSED = "composed"
MAX_COMPOSED_WORDS = 6
MAX_SPOTS = 8
MAX_PARTS = 64
_NO_LETTERS = (
    "This text has no Latin letter or digit, and punctuation never counts. "
    "Write `any` for a blank, and hyphens(x) or words(x) for breaks."
)
_STRINGS = (Kind.LETTERS, Kind.SOUNDS)
_ACCEPTS = {
    "any": (*_STRINGS, Kind.NUMBER),
    **dict.fromkeys(("text", "texts", "spoken"), _STRINGS),
    **dict.fromkeys(("letters", "entry", "aligned"), (Kind.LETTERS,)),
    "sounds": (Kind.SOUNDS,),
    "number": (Kind.NUMBER,),
    "truth": (Kind.TRUTH,),
}
_WRITTEN: dict[str, tuple[tuple[type, ...], str]] = {
    "count": ((Number, Range), "a number or a range, such as 2 or 2..4"),
    "number_literal": ((Number,), "a number"),
    "position": ((Ordinal,), "a position, such as first, 2nd or last"),
    "quote": ((Text,), "a text in double quotes"),
}


def check(query: Query) -> dict[str, Kind]:
    """The kind of each variable. Raises `QueryError` at the first mistake."""
    checker = Checker({}, query.source)
    for statement in query.statements:
        if isinstance(statement, tree.Declare):
            checker.domain(statement.domain, declares=True)
            special = special_domain(statement.domain)
            for name in statement.names:
                checker.declare(name, FREE_DOMAINS.get(special.name if special else "", Kind.LETTERS), statement)
    for statement in query.statements:
        if isinstance(statement, tree.Let):
            checker.declare(statement.name, checker.expect(statement.value, _STRINGS), statement)
    for statement in query.statements:
        checker.statement(statement)
    if (chain := chain_of(query)) and special_domain(chain.declaration.domain):
        checker.fail(chain.declaration, "The rungs of a chain are entries. Give them a category, such as word.")
    return checker.kinds


def special_domain(domain: Node) -> Category | None:
    """The `letters`, `sounds` or `composed` part of a domain, if it has one."""
    for part in tree.operands(domain, "&") if type(domain) is Call else (domain,):
        if isinstance(part, Category) and (part.name in FREE_DOMAINS or part.name == COMPOSED):
            return part
    return None


def composed_size(domain: Category) -> Range:
    """How many words a composed phrase has. Several numbers are its enumeration: the lengths of its words."""
    count = len(domain.lengths)
    return Range(count, count) if count > 1 else domain.lengths[0] if count else Range(2, 3)


def is_number(node: Node) -> bool:
    """Whether a checked expression stands for numbers."""
    if isinstance(node, Call) and node.name in ("+", "-", "list"):
        return bool(node.args) and is_number(node.args[0])
    operation = OPERATIONS.get(node.name) if isinstance(node, Call) else None
    return isinstance(node, Number) or (operation is not None and operation.result is Kind.NUMBER)


def suggestion(name: str, known: Iterable[str]) -> str:
    choices = list(known)
    near = [choice for choice in choices if choice.lower() == name.lower()] or get_close_matches(name, choices, 3)
    return f" Did you mean {' or '.join(near)}?" if near else ""


class Checker:
    def __init__(self, kinds: dict[str, Kind], source: str = "") -> None:
        self.kinds, self.source, self.depth = kinds, source, 0

    def fail(self, node: tree.Located, problem: str) -> NoReturn:
        raise QueryError(problem, self.source, node.at if self.source else None)

    def declare(self, name: str, kind: Kind, statement: tree.Statement) -> None:
        if name in KEYWORDS or name in RESERVED or name in ("first", "last"):
            self.fail(
                statement, f"'{name}' is a word of the language. Call the variable something else, such as {name}1."
            )
        if name in self.kinds:
            self.fail(statement, f"'{name}' is declared twice. Join domains with &, as in `{name}: fruit & /p*/`.")
        self.kinds[name] = kind
        # Names that start with an underscore are the filler of patterns, which users did not ask for.
        hidden = sum(known.startswith("_") for known in self.kinds) if len(self.kinds) > MAX_VARIABLES else 0
        if max(hidden, len(self.kinds) - hidden) > MAX_VARIABLES:
            self.fail(statement, f"The query has too many variables; the limit is {MAX_VARIABLES}.")

    def statement(self, statement: tree.Statement) -> None:
        match statement:
            case tree.Require(Call("chain") as chain):
                self.kind(chain)
            case tree.Require(condition):
                self._shallow(condition)
                for part in tree.operands(condition, "and"):
                    if getattr(part, "name", "") == "chain" and isinstance(part, Call):
                        self.fail(part, "A chain must stand as a statement of its own.")
                    if self.kind(part) not in (Kind.TRUTH, Kind.SCORE):
                        self.fail(part, f"This is not a condition. Compare it with something: {print_node(part)} = y")
            case tree.Prefer(condition):
                self.expect(condition, (Kind.TRUTH,))
            case tree.Extreme(value):
                self.expect(value, _ACCEPTS["any"])
            case tree.Show(names):
                for name in names:
                    self.kind(tree.Var(name, at=statement.at))
            case tree.Declare(names, _, clue) if clue is not None:
                self.expect(tree.Var(names[0], at=statement.at), (Kind.LETTERS,))

    def _shallow(self, node: Node) -> None:
        level = [node] * (len(tree.walk(node)) > MAX_DEPTH)
        for _ in range(MAX_DEPTH + 1):
            if not (level := [child for parent in level for child in tree.children(parent)]):
                return
        self.fail(node, f"The query is nested too deeply; the limit is {MAX_DEPTH}.")

    def expect(self, node: Node, kinds: tuple[Kind, ...]) -> Kind:
        kind = self.kind(node)
        if kind is Kind.SCORE:
            self.fail(node, "This only ranks results, so it must stand as a statement of its own.")
        if kind not in kinds:
            fix = " Write sound(...) around the letters." if {kind, *kinds} == set(_STRINGS) else ""
            if isinstance(node, Number) and Kind.LETTERS in kinds:
                fix = f' For digits, write "{node.value}".'
            wanted = " or ".join(wanted.value for wanted in kinds)
            self.fail(node, f"Expected {wanted}, but {print_node(node)} is {kind.value}.{fix}")
        return kind

    def kind(self, node: Node) -> Kind:
        """What an expression stands for."""
        if not self.depth:
            self._shallow(node)
        self.depth += 1
        kind = self._kind(node)
        self.depth -= 1
        return kind

    def _kind(self, node: Node) -> Kind:
        match node:
            case tree.Var(name):
                if name not in self.kinds:
                    fix = suggestion(name, self.kinds) or f' Declare it, as in `{name}: word`, or quote it: "{name}".'
                    self.fail(node, f"'{name}' is not a variable.{fix}")
                return self.kinds[name]
            case Text(text):
                if text.strip() and not fold(text):
                    self.fail(node, _NO_LETTERS)
                if wildcards.surely_has_wildcards(node):
                    self.fail(node, wildcards.advice(node))
                return Kind.LETTERS
            case Number():
                return Kind.NUMBER
            case tree.Slice(value, _, _, step):
                if step == 0:
                    self.fail(node, "A slice's step cannot be 0.")
                return self.expect(value, _STRINGS)
            case Call("list", (head, *rest)):
                kind = self.expect(head, _ACCEPTS["any"])
                for item in rest:
                    self.expect(item, (kind,))
                return kind
            case Call():
                return self._call(node)
            case Range():
                self.fail(node, "A range cannot stand here. Compare instead, as in 2 <= len(x) <= 4.")
        return Kind.PLACE

    def _call(self, node: Call, as_place: Kind | None = None) -> Kind:
        if (operation := OPERATIONS.get(node.name)) is None:
            known = filter(str.isidentifier, OPERATIONS)
            fix = suggestion(node.name, known) or " `wordlathe reference` lists them all."
            self.fail(node, f"There is no operation called '{node.name}'.{fix}")
        if node.name == "one_of" and symbol_class(node) is not None:  # Its text is a class, where marks do no harm.
            return Kind.LETTERS
        parameters = operation.parameters
        most = MAX_PARTS if parameters and parameters[-1].repeats else len(parameters)
        if len(node.args) > most == MAX_PARTS:
            self.fail(node, f"This '{node.name}' has {len(node.args):,} parts; the limit is {MAX_PARTS}.")
        if not sum(not parameter.optional for parameter in parameters) <= len(node.args) <= most:
            self.fail(node, f"Wrong number of arguments. {operation.usage}")
        shared = as_place
        for parameter, arg in zip(operation.parameters_for(len(node.args)), node.args, strict=True):
            if parameter.type in _WRITTEN:
                types, wanted = _WRITTEN[parameter.type]
                if not isinstance(arg, types) and (node.name, arg) != ("word", Call("any")):
                    self.fail(arg, f"Expected {wanted}. {operation.usage}")
                self._literal(node, arg, bool(as_place))
            elif parameter.type == "domain":
                self.domain(arg, declares=False, kind=shared or Kind.LETTERS)
            elif parameter.type not in _ACCEPTS:
                self._place(arg, parameter.type, shared or Kind.LETTERS)
            elif parameter.type in ("any", "text", "texts"):
                shared = self.expect(arg, (shared,) if shared else _ACCEPTS[parameter.type])
            else:
                self.expect(arg, _ACCEPTS[parameter.type])
        if node.name in ("<", "<=", ">", ">=") and shared is Kind.SOUNDS:
            self.fail(node, "Sounds have no alphabetical order.")
        return operation.result or shared or Kind.LETTERS

    def _literal(self, node: Call, arg: Node, is_place: bool) -> None:
        if isinstance(arg, Text) and node.name == "phones":
            try:
                phonemes.encode(arg.text)
            except InputError as error:
                self.fail(arg, str(error))
        if isinstance(arg, Text) and node.name == "capitals" and arg.text not in CAPITALS:
            self.fail(arg, f"The shapes of capitals are {', '.join(map(quoted, CAPITALS))}.")
        if isinstance(arg, Number | Range):
            low, high = (arg.value, arg.value) if isinstance(arg, Number) else (arg.low, arg.high)
            if high is not None and high < low:
                self.fail(arg, f"This range runs backward. Write {high}..{low}.")
            if node.name == "shift" and (high is None or max(-low, high) > 26):
                self.fail(arg, "Steps run from -26 to 26.")
            if node.name != "shift" and low < (node.name == "some"):
                self.fail(arg, "This number is too small.")
            if node.name == "some" and low > MAX_SPOTS:
                self.fail(arg, f"`some` takes at most {MAX_SPOTS} spots.")
            if node.name == "any" and not is_place and (high is None or high > MAX_BLANKS):
                self.fail(arg, f"As a value, `any` is at most {MAX_BLANKS} letters. Declare `x: letters` for more.")

    def _place(self, node: Node, role: str, alphabet: Kind) -> None:
        """Check a `place` (any), a `span` or `spots` (one run at a time), or a `gap`."""
        operation = OPERATIONS.get(node.name) if isinstance(node, Call) else None
        result = operation.result if operation else None
        if role == "gap":
            if isinstance(node, Call) and result is Kind.GAP:
                self._call(node, alphabet)
            elif not isinstance(node, Ordinal) and node not in (Call("any"), Call("middle")):
                self.fail(node, "Expected a gap: first, 3rd, last, middle, any, inside, before(...) or after(...).")
            return
        positions = isinstance(node, Call) and node.name == "list" and all(isinstance(a, Ordinal) for a in node.args)
        if role != "place" and (positions or (isinstance(node, Call) and node.name in ("every", "some"))):
            self.fail(node, "This must be one spot at a time, such as first, any, vowel or 2nd..4th.")
        if isinstance(node, tree.Stretch) and node.first * node.last > 0 and node.first > node.last:
            self.fail(node, "This stretch runs backward. Write the earlier position first.")
        if isinstance(node, Number):
            self.fail(node, "Write a position as 1st, 2nd, 3rd... For the first two letters, write first(2).")
        if isinstance(node, Call) and (result is Kind.PLACE or node.name == "any" or symbol_class(node) is not None):
            self._call(node, alphabet)
        elif not positions and not isinstance(node, Ordinal | tree.Stretch):
            self.expect(node, (alphabet,))

    def domain(self, node: Node, declares: bool, kind: Kind = Kind.LETTERS) -> None:
        self._shallow(node)
        special = special_domain(node) if declares else None
        if kind is Kind.SOUNDS or (special and special.name == "sounds" and node != special):
            self.fail(node, "A domain holds letters, not sounds. Declare a variable, and compare its sound(...).")
        for part in tree.walk(node):
            if isinstance(part, tree.Pattern):
                try:
                    parse_pattern(part.text)
                except QueryError as error:
                    at = None if part.at is None else part.at + 1 + (error.offset or 0)
                    self.fail(Text("", at=at), error.problem)
            elif isinstance(part, Category):
                self._category(part, part is special)
            elif isinstance(part, Text) and wildcards.surely_has_wildcards(part):
                self.fail(part, wildcards.advice(part))

    def _category(self, node: Category, declares: bool) -> None:
        for size in node.lengths:
            if size.high is not None and size.high < size.low:
                self.fail(size, f"This range runs backward. Write {size.high}..{size.low}.")
        if node.name in (COMPOSED, "sounds") and not declares:
            self.fail(node, f"`{node.name}` can only declare a variable, as in `x: {node.name}(2)`.")
        if node.name in FREE_DOMAINS and len(node.lengths) > 1:
            self.fail(node, f"`{node.name}` takes one number or range.")
        if (
            node.name == COMPOSED
            and not 1 <= (size := composed_size(node)).low <= (size.high or 99) <= MAX_COMPOSED_WORDS
        ):
            self.fail(node, f"A composed phrase has 1 to {MAX_COMPOSED_WORDS} words, as in composed(2..3).")
