"""Clauses to a `Query`: an entry variable for each printing clause, and free letters for each capital.

The wildcards between two capitals become one hidden variable, so `A@#A` is `w1 = A + _1 + A` with `_1` in `/@#/`.
"""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import NoReturn

from wordlathe.errors import QueryError
from wordlathe.language import tree
from wordlathe.language.checks import MAX_PARTS
from wordlathe.language.dialects.clauses import Apart, Clause, Fitted, Length, Spelled
from wordlathe.language.limits import MAX_VARIABLES
from wordlathe.language.operations.places import MAX_BLANKS
from wordlathe.language.pattern import pattern_text
from wordlathe.language.shapes import ANY, STAR, Bag, Both, Chain, Digit, One, Shape, Stretch, Variable, within
from wordlathe.language.tree import Category, Node, Number, Pattern, Query, Range, Text, Var, call, joined


@dataclass(slots=True)
class _Letters:
    """A free variable. With no `low`, it has at least one letter."""

    variable: Var
    low: int | None = None
    high: int | None = None
    patterns: list[Node] = field(default_factory=list)

    def domain(self) -> Node:
        low = int(self.high != 0) if self.low is None else self.low
        return call("&", _letters(low, self.high), *self.patterns) if self.patterns else _letters(low, self.high)


@lru_cache(maxsize=64)
def _letters(low: int, high: int | None) -> Category:
    return Category("letters", () if (low, high) == (1, None) else (Range(low, high),))


def compiled(clauses: list[Clause], source: str) -> Query:
    """The query that asks what the clauses ask."""
    printed = [clause for clause in clauses if isinstance(clause, Spelled)]
    if not printed:
        raise QueryError("No clause asks for an entry. Add a pattern such as A, as in A;A=(3:c*).", source, 0)
    compiler = _Compiler(source)
    capitals = set(filter(str.isupper, source))
    # The limit on variables is for those that the user wrote.
    prefix = "w" if len(capitals) + len(printed) <= MAX_VARIABLES else "_w"
    names = tuple([f"{prefix}{number + 1}" for number in range(len(printed))])
    statements: list[tree.Statement] = [*map(compiler.entry, names, printed)]
    for clause in sorted([clause for clause in clauses if not isinstance(clause, Spelled)], key=_comes_late):
        compiler.constrain(clause)
    for name in sorted(capitals & compiler.letters.keys() - compiler.placed):
        if (high := compiler.letters[name].high) is None or high > MAX_BLANKS:
            fix = f"Add a clause such as {name}* or |{name}|=1."
            compiler.fail(f"{name} has no place in any entry, so it could be anything. {fix}", source.index(name))
    statements += [tree.Declare((name,), letters.domain()) for name, letters in sorted(compiler.letters.items())]
    statements += map(tree.Require, compiler.conditions)
    if len(names) > 1:
        statements.append(tree.Prefer(call("different", *map(Var, names))))
    query = Query((*statements, tree.Show(names)))
    object.__setattr__(query, "vouched", len(names) + len(compiler.letters) <= MAX_VARIABLES)
    return query


def _comes_late(clause: Clause) -> tuple[bool, bool]:
    """A clause that only constrains variables follows those that bring them in, and an order follows their lengths."""
    return not isinstance(clause, Fitted) or isinstance(clause.left, Variable), isinstance(clause, Apart)


class _Compiler:
    def __init__(self, source: str) -> None:
        self.source = source
        self.letters: dict[str, _Letters] = {}
        self.conditions: list[Node] = []
        # The variables that stand in some entry, which then gives them their values.
        self.placed: set[str] = set()
        # Within an Umiaq form: the hidden name of each of its own variables.
        self.local: dict[str, str] | None = None

    def fail(self, problem: str, at: int) -> NoReturn:
        raise QueryError(problem, self.source, at)

    def entry(self, name: str, clause: Spelled) -> tree.Declare:
        parts: list[Node] = [Category("entry", tuple(map(Range, clause.enumeration, clause.enumeration)))]
        for shape in clause.shapes:
            parts += self.fit(Var(name), shape)
        return tree.Declare((name,), joined("&", parts))

    def constrain(self, clause: Clause) -> None:
        match clause:
            case Length(name, low, high, at, False) if len(name) == 1:
                self.bound(self.used(name, at).name, low, high, at)
            case Length(names, low, high, at, outside):
                total = self._sum([call("len", self.used(name, at)) for name in names])
                if outside:
                    self.conditions.append(call("!=", total, Number(low or 0)))
                else:
                    signs = [("=", low)] if low == high else [(">=", low), ("<=", high)]
                    self.conditions += [call(sign, total, Number(size)) for sign, size in signs if size is not None]
            case Apart(names, ascending, at):
                apart = [self.used(name, at) for name in names]
                self.conditions += [condition for pair in ascending for condition in self._in_order(*pair)]
                self.conditions += [call("different", *apart)] * (len(apart) > 1)
            case Fitted(left, right, at, local):
                self._form(left, right, at, local)

    def _in_order(self, first: str, second: str) -> list[Node]:
        """Shorter first, and then alphabetically. An `or` would have each of its sides planned alone."""
        one, other = self.letters[first], self.letters[second]
        before = call("<", Var(first), Var(second))
        if one.low == one.high == other.low == other.high is not None:
            return [before]
        lengths = [call("len", Var(name)) for name in (first, second)]
        tied_and_after = call("and", call("=", *lengths), call(">=", Var(first), Var(second)))
        return [call("<=", *lengths), call("not", tied_and_after)]

    def _form(self, left: Shape, right: Shape, at: int, local: bool) -> None:
        if not isinstance(left, Variable | Chain):
            self.fail("The left of =(...) holds variables and simple elements, as in AB=(5:c*).", at)
        if isinstance(left, Variable):
            self.used(left.name, at)
        value = self.concatenation(left)
        self.local = {} if local else None
        if not isinstance(value, Var):
            self.conditions += [call("in", value, pattern) for pattern in self.fit(value, right)]
        else:
            size = right.parts[0] if isinstance(right, Both) else right
            if isinstance(size, Stretch) and size is not STAR:
                self.bound(value.name, size.low, size.high, at)
                right = Both(right.parts[1:]) if isinstance(right, Both) else STAR
            self.letters[value.name].patterns += self.fit(value, right)
        self.local = None

    def used(self, name: str, at: int) -> Var:
        if name not in self.letters:
            self.fail(f"{name} is in no pattern, so this clause has nothing to act on.", at)
        return self.letters[name].variable

    def bound(self, name: str, low: int | None, high: int | None, at: int) -> None:
        letters = self.letters[name]
        letters.low = letters.low if low is None else max(low, letters.low or 0)
        letters.high = letters.high if high is None else high if letters.high is None else min(high, letters.high)
        if letters.high is not None and letters.high < (letters.low or 0):
            self.fail(f"This leaves no length that {name} can have.", at)

    def fit(self, value: Node, shape: Shape) -> list[Node]:
        """Add the conditions under which a value has a shape, and return the patterns that it must also match."""
        names = [part.name for part in within(shape) if isinstance(part, Variable)]
        match shape:
            case Both((only,)):
                return self.fit(value, only)
            case _ if not names:
                return [] if shape == STAR else [Pattern(pattern_text(shape))]
            case Both((outline, Bag(parts, spare=True) as bag)) if not any(map(_has_variable, parts)):
                return [*self.fit(value, outline), Pattern(f"*{bag}")]
            case Both(parts):
                return [pattern for part in parts for pattern in self.fit(value, part)]
            case Bag(parts, more, spare) if all(isinstance(part, One | Variable) for part in parts):
                tiles = self._sum([self._tile(part) for part in parts])
                bag_test = call("fits", tiles, value) if more else call("fits" if spare else "~", value, tiles)
                self.conditions.append(bag_test)
            case _:
                self.conditions.append(call("=", value, self.concatenation(shape)))
                self.placed.update(names)
        return []

    def _tile(self, part: Shape) -> Node:
        if isinstance(part, One) and len(part.symbols) > 1:
            return call("one_of", Text(part.symbols))
        return self.concatenation(part)

    def concatenation(self, shape: Shape) -> Node:
        """A chain as a sum of variables and quoted letters."""
        digits: dict[str, Var] = {}
        pieces: list[Node] = []
        run: list[Shape] = []
        for part in shape.parts if isinstance(shape, Chain) else (shape,):
            if not isinstance(part, (Variable, Digit)):
                run.append(part)
                continue
            if run:
                pieces.append(self._filler(run))
                run = []
            if isinstance(part, Variable):
                pieces.append(
                    call("reverse", self._variable(part.name)) if part.backward else self._variable(part.name)
                )
            else:
                digits[part.digit] = digits.get(part.digit) or self._hidden(1, 1)
                pieces.append(digits[part.digit])
        if run:
            pieces.append(self._filler(run))
        if len(digits) > 1:
            self.conditions.append(call("different", *digits.values()))
        return self._sum(pieces)

    def _sum(self, parts: list[Node]) -> Node:
        if len(parts) > MAX_PARTS:
            self.fail(f"A clause has too many variables and runs between them; the limit is {MAX_PARTS}.", 0)
        return joined("+", parts)

    def _variable(self, name: str) -> Var:
        if self.local is not None:
            self.local[name] = name = self.local.get(name) or self._hidden(None, None).name
        if name not in self.letters:
            self.letters[name] = _Letters(Var(name))
        return self.letters[name].variable

    def _hidden(self, low: int | None, high: int | None, *patterns: Node) -> Var:
        name = f"_{sum(known[0] == '_' for known in self.letters) + 1}"
        self.letters[name] = _Letters(Var(name), low, high, [*patterns])
        return self.letters[name].variable

    def _filler(self, parts: list[Shape]) -> Node:
        symbols = [part.symbols for part in parts if isinstance(part, One)]
        if len(symbols) == len(parts) == len(text := "".join(symbols)):
            return Text(text)
        chain = Chain(tuple(parts))
        if buried := next((part for part in within(chain) if isinstance(part, Variable)), None):
            self.fail("A variable cannot stand under |, ! or a misprint, or in a compound subpattern.", buried.at)
        says_length = all(isinstance(part, Stretch) or part == One(ANY) for part in parts)
        return self._hidden(*chain.lengths, *([] if says_length else [Pattern(pattern_text(chain))]))


def _has_variable(shape: Shape) -> bool:
    return any(isinstance(part, Variable) for part in within(shape))
