"""The plain form as the model spells it: symbols such as `<a>`, and words of the text.

Steps follow what they act on, so they come in the order in which a puzzle tells them. `reverse(drop(a, last)) = b` is
`<a> <.drop(> <last> <)> <.reverse> <.=(> <b> <;>`. Brackets that end a statement are left out.
"""

import re
from collections.abc import Iterator, Sequence

from wordlathe.errors import InputError
from wordlathe.folding import fold
from wordlathe.language import tree
from wordlathe.language.checks import FREE_DOMAINS
from wordlathe.language.operations import OPERATIONS, Kind
from wordlathe.language.printer import ordinal
from wordlathe.language.tree import Call, Category, Declare, Node, Number, Ordinal, Range, Require, Statement, Text, Var
from wordlathe.reader.plain import UNDESCRIBED, WHOLE, Plain, checked
from wordlathe.reader.words import PATTERN, Word, bare, stretch_of, words_of

END, CLOSE, COLON, QUOTE, DIGITS = "<;>", "<)>", "<:>", '<">', "<#>"
# Numbers that have a symbol of their own.
SMALL = range(-26, 41)
_PREFIXED = ("any", "one_of", "list", "phones", "first", "last", "middle", *WHOLE)
_OPENINGS = ("<prefer>", "<longest>", "<shortest>")
# How like the text a miscopied description must be for that stretch to stand in its place.
_ALIKE = 0.6


def is_symbol(token: str) -> bool:
    return token.startswith("<") and token != PATTERN


def written(statements: Plain, words: Sequence[Word]) -> list[str]:
    """The tokens for some statements about a text."""
    tokens: list[str] = []
    for statement in statements:
        tokens += _statement(statement, words)
        while tokens[-1] == CLOSE:
            tokens.pop()
        tokens.append(END)
    return tokens[:-1]


def _statement(statement: Statement, words: Sequence[Word]) -> Iterator[str]:
    match statement:
        case Declare(names, Category(description, lengths)):
            yield from (*(f"<{name}>" for name in names), COLON)
            if description in FREE_DOMAINS and (names[0] > "f" or lengths or description == "letter"):
                yield f"<{description}>"
            else:
                yield from bare(words_of(re.sub(r"^(?:an?|the) (?=\S)", "", description)))
            for size in lengths:
                yield from _node(Number(size.low) if size.low == size.high else size, words)
        case Require(node):
            yield from _node(node, words)
        case tree.Prefer(node):
            yield from ("<prefer>", *_node(node, words))
        case tree.Extreme(node, longest):
            yield from ("<longest>" if longest else "<shortest>", *_node(node, words))


def _node(node: Node, words: Sequence[Word]) -> Iterator[str]:
    match node:
        case Var(name) | Call(name, ()):
            yield f"<{name}>"
        case Number(value):
            yield from (f"<{value}>",) if value in SMALL else (DIGITS, *str(value))
        case Ordinal(number):
            yield f"<{ordinal(number)}>"
        case Range(low, high):
            yield from _prefixed("range", [Number(end) for end in (low, high) if end is not None], words)
        case tree.Stretch(first, last):
            yield from _prefixed("stretch", [Ordinal(first), Ordinal(last)], words)
        case Text(text):
            own = bare(words_of(text))
            yield from (QUOTE, *(own if stretch_of(own, words) else fold(text)))
        case Call("phones", (Text(text),)):
            yield from ("<phones(>", *(f"<{phone.strip('012')}>" for phone in text.upper().split()), CLOSE)
        case Call("pattern", (subject, Text())):
            yield from (*_node(subject, words), "<.pattern>")
        case Call(name, args) if name in _PREFIXED or _is_place(name):
            yield from _prefixed(name, args, words)
        case Call(name, (subject, *rest)):
            yield from (*_node(subject, words), f"<.{name}{'(' * bool(rest)}>")
            yield from (*(token for arg in rest for token in _node(arg, words)), *[CLOSE] * bool(rest))


def _is_place(name: str) -> bool:
    return name in OPERATIONS and OPERATIONS[name].result in (Kind.PLACE, Kind.GAP)


def _prefixed(name: str, args: Sequence[Node], words: Sequence[Word]) -> list[str]:
    return [f"<{name}(>", *(token for arg in args for token in _node(arg, words)), CLOSE]


def read(tokens: Sequence[str], text: str, words: Sequence[Word]) -> Plain:
    """The statements that some tokens spell, worded as in the text. Raises `InputError` if they spell none."""
    reader = _Reader(tokens, text, words)
    statements = []
    while reader.rest:
        statements.append(reader.statement())
        if reader.take() != END:
            raise InputError("A statement runs on.")
    return checked(tuple(statements))


class _Reader:
    def __init__(self, tokens: Sequence[str], text: str, words: Sequence[Word]) -> None:
        self.rest, self.text, self.words = list(reversed(tokens)), text, words

    @property
    def next(self) -> str:
        return self.rest[-1] if self.rest else END

    def take(self) -> str:
        return self.rest.pop() if self.rest else END

    def statement(self) -> Statement:
        ahead = next((token for token in reversed(self.rest) if not re.fullmatch("<[a-z]>", token)), END)
        if ahead == COLON and self.next != COLON:
            names = tuple(token[1] for token in iter(self.take, COLON))
            name = self.take()[1:-1] if self.next[1:-1] in FREE_DOMAINS else self.description()
            sizes = [Range(size.value, size.value) if isinstance(size, Number) else size for size in self.arguments()]
            if not all(isinstance(size, Range) for size in sizes):
                raise InputError("A length is a number.")
            return Declare(names, Category(name, tuple(sizes)))  # type: ignore[arg-type]
        opening = self.take() if self.next in _OPENINGS else ""
        node = self.node()
        if opening == "<prefer>":
            return tree.Prefer(node)
        return tree.Extreme(node, opening == "<longest>") if opening else Require(node)

    def run(self) -> list[str]:
        found = []
        while not is_symbol(self.next):
            found.append(self.take())
        if not found:
            raise InputError("Some words are missing.")
        return found

    def description(self) -> str:
        found = self.run()
        return found[0] if len(found) == 1 and found[0] in UNDESCRIBED else self.copied(found)

    def copied(self, found: list[str]) -> str:
        if not (stretch := stretch_of(found, self.words, _ALIKE)):
            raise InputError("These words are not in the text.")
        return self.text[slice(*stretch)].replace('"', "")

    def arguments(self) -> tuple[Node, ...]:
        args = []
        while self.next not in (CLOSE, END):
            args.append(self.node())
        if self.next == CLOSE:
            self.take()
        return tuple(args)

    def node(self) -> Node:
        node = self.atom()
        while self.next.startswith("<."):
            name = self.take()[2:-1]
            rest = self.arguments() if name.endswith("(") else ()
            node = Call(
                name.removesuffix("("), (node, *((Text(self.copied([PATTERN])),) if name == "pattern" else rest))
            )
        return node

    def atom(self) -> Node:
        token = self.take()
        name = token[1:-1]
        if token == QUOTE:
            found = self.run()
            return Text("".join(found).upper() if all(len(word) == 1 for word in found) else self.copied(found))
        if token == DIGITS and (digits := "".join(self.run())).isdigit():
            return Number(int(digits))
        if re.fullmatch(r"<-?\d+>", token):
            return Number(int(name))
        if place := re.fullmatch(r"<(?:first|(\d+)..|(?:(\d+).._)?(last))>", token):
            return Ordinal(int(place[1] or place[2] or 1) * (-1 if place[3] else 1))
        if re.fullmatch(r"<\w+>", token):
            return Call(name) if name in OPERATIONS else Var(name)
        if re.fullmatch(r"<\w+\(>", token):
            return _built(name[:-1], self.arguments())
        raise InputError(f"Did not expect {token}.")


def _built(name: str, args: tuple[Node, ...]) -> Node:
    match name, args:
        case "range", (Number(low),):
            return Range(low, None)
        case "range", (Number(low), Number(high)):
            return Range(low, high)
        case "stretch", (Ordinal(first), Ordinal(last)):
            return tree.Stretch(first, last)
        case "phones", _:
            return Call(name, (Text(" ".join(arg.name for arg in args if isinstance(arg, Var))),))
    if not args:
        raise InputError(f"{name} has no arguments.")
    return Call(name, args)
