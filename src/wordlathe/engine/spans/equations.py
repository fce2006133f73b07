"""Recognises the conditions that layouts can settle: equations, totals of lengths, and the ends of patterns."""

from dataclasses import dataclass, field

from wordlathe.engine.problem import Condition, Variable
from wordlathe.folding import fold
from wordlathe.language.pattern import parse_pattern
from wordlathe.language.shapes import ANY, Chain, One, Stretch
from wordlathe.language.tree import Call, Node, Number, Pattern, Text, Var, operands
from wordlathe.lexicon.strings import Array

ENDLESS = 1 << 30


@dataclass(slots=True)
class Piece:
    """A free variable, perhaps read backward; or, with no name, some letters."""

    name: str = ""
    backward: bool = False
    text: str = ""


@dataclass(slots=True)
class Total:
    """Bounds on a sum of lengths, in which each variable counts so many `times`."""

    times: dict[str, int]
    low: int
    high: int
    condition: Condition | None = None


@dataclass(slots=True, eq=False)
class Equation:
    """An entry is these pieces in turn. `value` is their sum, and `fixed` the number of written letters.

    `loose` are its variables of unknown length.
    """

    entry: str
    pieces: list[Piece]
    value: Node
    condition: Condition
    times: dict[str, int] = field(default_factory=dict)
    fixed: int = 0
    loose: list[str] = field(default_factory=list)


@dataclass(slots=True)
class Ends:
    """The symbols that a variable has at some positions, negative from its end. With `whole`, that is all it asks."""

    name: str
    symbols: dict[int, str]
    whole: bool
    condition: Condition


@dataclass(slots=True)
class System:
    """A problem's conditions, sorted by kind."""

    variables: dict[str, Variable]
    equations: list[Equation] = field(default_factory=list)
    totals: list[Total] = field(default_factory=list)
    ends: list[Ends] = field(default_factory=list)
    # Conditions that some variables of one letter each all differ.
    apart: list[Condition] = field(default_factory=list)
    # What `with_letters` has found.
    lettered: dict[tuple[int, ...], Array] = field(default_factory=dict)


def system_of(variables: dict[str, Variable], conditions: list[Condition]) -> System:
    system = System(variables)
    for condition in conditions:
        if type(node := condition.node) is not Call or not node.args:
            continue
        first, last = node.args[0], node.args[-1]
        if node.name == "in" and type(first) is Var and type(last) is Pattern and not variables[first.name].domain:
            system.ends.append(_ends(first.name, last.text, condition))
        elif node.name in ("=", "<", "<=", ">", ">=") and type(last) is Number:
            system.totals += _total(first, node.name, last.value, condition)
        elif node.name == "different" and len(node.args) == len(condition.variables):
            if all(type(arg) is Var and _is_letter(variables[arg.name]) for arg in node.args):
                system.apart.append(condition)
        elif node.name == "=":
            found = _equation(first, last, condition, variables) or _equation(last, first, condition, variables)
            if found and found.entry not in [known.entry for known in system.equations]:
                system.equations.append(found)
    return system


def _is_letter(variable: Variable) -> bool:
    return variable.domain is None and variable.shortest == variable.longest == 1


def _equation(entry: Node, value: Node, condition: Condition, variables: dict[str, Variable]) -> Equation | None:
    if not isinstance(entry, Var) or variables[entry.name].domain is None:
        return None
    equation = Equation(entry.name, [], value, condition)
    for part in operands(value, "+"):
        backward = isinstance(part, Call) and part.name == "reverse" and len(part.args) == 1
        inner = part.args[0] if backward and isinstance(part, Call) else part
        if isinstance(part, Text):
            equation.pieces.append(Piece(text=fold(part.text)))
            equation.fixed += len(equation.pieces[-1].text)
        elif isinstance(inner, Var) and variables[inner.name].domain is None:
            equation.pieces.append(Piece(inner.name, backward))
            equation.times[inner.name] = equation.times.get(inner.name, 0) + 1
        else:
            return None
    equation.loose = [name for name in equation.times if variables[name].shortest < variables[name].longest]
    return equation if equation.times else None


def _total(lengths: Node, sign: str, number: int, condition: Condition) -> list[Total]:
    times: dict[str, int] = {}
    for part in operands(lengths, "+"):
        if not (isinstance(part, Call) and part.name == "len" and isinstance(measured := part.args[0], Var)):
            return []
        times[measured.name] = times.get(measured.name, 0) + 1
    low = -ENDLESS if "<" in sign else number + (sign == ">")
    return [Total(times, low, ENDLESS if ">" in sign else number - (sign == "<"), condition)]


def _ends(name: str, text: str, condition: Condition) -> Ends:
    """The pattern's lengths are left out: inference has already given them to the variable."""
    shape = parse_pattern(text)
    parts = shape.parts if isinstance(shape, Chain) else (shape,)
    loose = [at for at, part in enumerate(parts) if not isinstance(part, One)]
    places = range(loose[-1] + 1 - len(parts), loose[0]) if loose else range(len(parts))
    symbols = {at: part.symbols for at in places if isinstance(part := parts[at], One) and part.symbols != ANY}
    return Ends(name, symbols, not loose or (len(loose) == 1 and isinstance(parts[loose[0]], Stretch)), condition)
