"""Query text to a checked `Query`."""

import re
from collections.abc import Iterator
from contextlib import suppress
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any

from lark import Lark, Token, Transformer, UnexpectedCharacters, UnexpectedInput, UnexpectedToken, v_args

from wordlathe.errors import InputError, QueryError
from wordlathe.language import tree
from wordlathe.language.checks import check
from wordlathe.language.limits import MAX_CHARACTERS, MAX_DEPTH
from wordlathe.language.operations import KEYWORDS
from wordlathe.language.printer import RESERVED
from wordlathe.language.tree import Call, Node, Query, Statement

_EDGES = {"first": 1, "last": -1}
_MOST_DIGITS = 9
_EXAMPLES = {
    "NAME": "a name",
    "STRING": 'a "quoted text"',
    "INT": "a number",
    "COLON": "':' and a category, as in `a, b: fruit`",
    "RPAR": "')'",
    "RSQB": "']'",
    "COMPARE": "a comparison such as = or ~",
}
_STRAY = {
    '"': 'This quotation mark is never closed. Write text as "abc".',
    "'": 'Use double quotes, as in "abc".',
    "/": "A pattern has a slash at each end, and follows ':' or 'in', as in `x: /c.t/`.",
    ".": 'Write a range as 3..5, and a description with full stops in quotes, as in "U.S. city".',
    "?": "A blank is `any` in an expression, and `.` inside a /pattern/.",
}


def parse(text: str) -> Query:
    """The query that a text states. Raises `QueryError` at the first mistake."""
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"The query has {len(text):,} characters; the limit is {MAX_CHARACTERS:,}.")
    try:
        statements: Any = grammar().parse(text)
    except UnexpectedInput as error:
        raise _explained(error, text) from None
    except QueryError as error:
        raise QueryError(error.problem, text, error.offset) from None
    if not statements:
        raise InputError("The query is empty. Try: a, b: fruit; a ~ b")
    query = Query(statements, text)
    check(query)
    return query


@cache
def grammar() -> Lark:
    source = Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8")
    return Lark(source, parser="lalr", transformer=_Builder(), postlex=_Brackets())


class _Brackets:
    """Lets a statement run on over line ends inside brackets."""

    always_accept = ("_END",)

    def process(self, tokens: Iterator[Token]) -> Iterator[Token]:
        depth = 0
        for token in tokens:
            depth += (token in ("(", "[")) - (token in (")", "]"))
            if depth > MAX_DEPTH:
                raise QueryError(f"The query is nested too deeply; the limit is {MAX_DEPTH}.", "", token.start_pos)
            if token.type == "INT" and len(token) > _MOST_DIGITS:
                raise QueryError(f"This number is too long; the limit is {_MOST_DIGITS} digits.", "", token.start_pos)
            if token.type != "_END" or depth <= 0:
                yield token


def _explained(error: UnexpectedInput, text: str) -> QueryError:
    if isinstance(error, UnexpectedCharacters):
        fix = _STRAY.get(error.char, f"{error.char!r} has no meaning here. Put text in double quotes.")
        return QueryError(fix, text, error.pos_in_stream)
    assert isinstance(error, UnexpectedToken)
    token, expected = error.token, error.accepts or error.expected
    at = len(text.rstrip()) if token.type == "$END" else token.start_pos or 0
    line = text[:at].rpartition("\n")[2].rpartition(";")[2]
    found = "The statement ends too soon" if token.type in ("$END", "_END") else f"Did not expect '{token}' here"
    if slip := _misspelt_keyword(text, at - len(line), at):
        return slip
    if token == "-" and re.search(r"\(\d+$", line):
        fix = "Write a range of lengths as in word(5..7)."
    elif token == ".." and re.search(r"\[\s*-?\d*\s*$", line):
        fix = "Write a slice as in x[1:3], counting from 0, or take(x, 2nd..3rd)."
    elif re.search(r"(\bin|=)\s*\d+\s*\.\.", text[at - len(line) : at + len(token) + 3]) and "RPAR" not in expected:
        fix = "For a range, compare twice, as in 3 <= len(x) <= 5."
    elif text.count("(", 0, at) > text.count(")", 0, at) and "RPAR" in expected:
        fix = "A ',' or a closing ')' is missing."
    elif token.type == "NAME" and re.search(r":\s*\w+\s+$", line):
        fix = 'Put a category of several words in quotes, as in `x: "body part"`.'
    elif token in ("&", "|", "!"):
        fix = "Join conditions with `and`, `or` and `not`."
    elif token.type == "PATTERN":
        fix = "Test a pattern with `in`, as in `x in /c.t/`."
    else:
        wanted = [example for name, example in _EXAMPLES.items() if name in expected]
        fix = f"Expected {' or '.join(wanted[:3])}." if wanted else "Start a new statement on a new line."
    return QueryError(f"{found}. {fix}", text, at)


def _misspelt_keyword(text: str, start: int, at: int) -> QueryError | None:
    """The error for a word, at or just before the mistake, if its statement parses with a like keyword in its place."""
    statement = re.split(r"[;\n]", text[start:], maxsplit=1)[0]
    words = [word for word in re.finditer(r"[A-Za-z]{2,12}\b", statement) if start + word.start() <= at]
    for word in words[-2:]:
        for keyword in get_close_matches(word[0].lower(), sorted(RESERVED - {word[0]}), 2, 0.65):
            with suppress(UnexpectedInput, QueryError):
                grammar().parse(statement[: word.start()] + keyword + statement[word.end() :])
                return QueryError(
                    f"'{word[0]}' is not a keyword. Did you mean `{keyword}`?", text, start + word.start()
                )
    return None


def _unquoted(token: Token) -> str:
    return re.sub(r'\\(["\\])', r"\1", token[1:-1]) if token.type == "STRING" else str(token)


def _int(token: Any) -> int | None:
    return None if token is None else token.value if isinstance(token, tree.Number) else int(token)


@v_args(inline=True)
class _Builder(Transformer[Token, Any]):
    """One method for each rule of the grammar."""

    def start(self, *statements: Statement) -> tuple[Statement, ...]:
        return statements

    def names(self, *names: Token) -> tuple[Token, ...]:
        return names

    def declare(self, names: tuple[Token, ...], domain: Node, _means: Token | None, clue: Token | None) -> Statement:
        return tree.Declare(tuple(map(str, names)), domain, clue and _unquoted(clue), at=names[0].start_pos)

    def let(self, name: Token, value: Node) -> Statement:
        return tree.Let(str(name), value, at=name.start_pos)

    def prefer(self, condition: Node) -> Statement:
        return tree.Prefer(condition, at=condition.at)

    def extreme(self, word: Token, value: Node) -> Statement:
        return tree.Extreme(value, word == "longest", at=word.start_pos)

    def show(self, names: tuple[Token, ...]) -> Statement:
        return tree.Show(tuple(map(str, names)), at=names[0].start_pos)

    def require(self, condition: Node) -> Statement:
        return tree.Require(condition, at=condition.at)

    def either(self, *args: Node) -> Node:
        return Call("or", args, at=args[0].at)

    def both(self, *args: Node) -> Node:
        return Call("and", args, at=args[0].at)

    def negated(self, condition: Node) -> Node:
        return Call("not", (condition,), at=condition.at)

    def compare(self, *parts: Any) -> Node:
        links = [
            Call("=" if sign == "==" else str(sign), (left, right), at=sign.start_pos)
            for left, sign, right in zip(parts[::2], parts[1::2], parts[2::2], strict=False)
        ]
        return links[0] if len(links) == 1 else self.both(*links)

    def member(self, value: Node, domain: Node) -> Node:
        return Call("in", (value, domain), at=value.at)

    def non_member(self, value: Node, domain: Node) -> Node:
        return self.negated(self.member(value, domain))

    def means(self, value: Node, _means: Token, clue: Token) -> Node:
        return Call("means", (value, self.text(clue)), at=value.at)

    def sum(self, *parts: Any) -> Node:
        total: Node = parts[0]
        for index in range(1, len(parts), 2):
            sign, term = parts[index : index + 2]
            extends = index > 1 and sign == parts[index - 2] == "+"
            total = Call(str(sign), (*tree.children(total), term) if extends else (total, term), at=sign.start_pos)
        return total

    def product(self, *args: Node) -> Node:
        return Call("*", args, at=args[0].at)

    def index(self, value: Node, position: tree.Number) -> Node:
        return tree.Slice(value, position.value, single=True, at=position.at)

    def slice(self, value: Node, start: Node | None, stop: Node | None, step: Node | None) -> Node:
        return tree.Slice(value, _int(start), _int(stop), _int(step), at=value.at)

    def name(self, name: Token) -> Node:
        if name in _EDGES:
            return self.edge(name)
        return (Call if name in KEYWORDS else tree.Var)(str(name), at=name.start_pos)

    def call(self, name: Token, *args: Node) -> Node:
        return Call(str(name), args, at=name.start_pos)

    def text(self, token: Token) -> Node:
        return tree.Text(_unquoted(token), at=token.start_pos)

    item = text

    def integer(self, minus: Token | None, digits: Token) -> Node:
        return tree.Number(-int(digits) if minus else int(digits), at=digits.start_pos)

    def number(self, number: Node) -> Node:
        return number

    def ordinal(self, token: Token) -> Node:
        number = int(token.rstrip("stndrh_la"))
        if not number:
            raise QueryError("Positions count from 1st.", "", token.start_pos)
        return tree.Ordinal(-number if token.endswith("_last") else number, at=token.start_pos)

    def edge(self, name: Token) -> Node:
        if name not in _EDGES:
            raise QueryError("A stretch runs between positions, as in 2nd..last.", "", name.start_pos)
        return tree.Ordinal(_EDGES[name], at=name.start_pos)

    def stretch(self, first: tree.Ordinal, last: tree.Ordinal) -> Node:
        return tree.Stretch(first.number, last.number, at=first.at)

    def range(self, low: Any, high: Any) -> Node:
        return tree.Range(_int(low) or 0, _int(high), at=low.start_pos if isinstance(low, Token) else low.at)

    def exact(self, length: Token) -> Node:
        return self.range(length, length)

    def list(self, *items: Node) -> Node:
        return Call("list", items, at=items[0].at)

    def domain(self, *args: Node) -> Node:
        return Call("|", args, at=args[0].at)

    def overlap(self, *args: Node) -> Node:
        return Call("&", args, at=args[0].at)

    def excluded(self, domain: Node) -> Node:
        return Call("!", (domain,), at=domain.at)

    def category(self, name: Token, *lengths: tree.Range | None) -> Node:
        description = _unquoted(name) if name.type == "STRING" else name.replace("_", " ")
        return tree.Category(description, tuple(filter(None, lengths)), at=name.start_pos)

    def pattern(self, token: Token) -> Node:
        return tree.Pattern(token[1:-1].replace("\\/", "/"), at=token.start_pos)
