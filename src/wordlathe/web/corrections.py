"""A query as lines of plain words, and the query that results from one change to a control."""

from collections.abc import Callable
from dataclasses import replace
from string import ascii_lowercase
from types import UnionType
from typing import Any, TypeAlias, TypeGuard

from wordlathe.errors import InputError, QueryError
from wordlathe.language import tree
from wordlathe.language.checks import check
from wordlathe.language.parser import parse
from wordlathe.language.printer import print_query
from wordlathe.language.tree import Call, Declare, Node, Query, Statement, Var
from wordlathe.reader.plain import expressions, restated
from wordlathe.web import links
from wordlathe.web.controls import ANY, Control
from wordlathe.web.sentences import Teller
from wordlathe.web.steps import MEASURES, STEPS, agreed

_Statements: TypeAlias = list[Statement]
_NO_CONTROL = "The reading has no such control."
NEW_THING, NEW_LINE = "new.thing", "new.line"
# What a new line may say.
NEW_LINES = (
    *((name, words, group.replace(" it", " one thing")) for name, words, group in links.OPTIONS),
    *((f"step {name}", words, group) for name, (words, group) in STEPS.items()),
    *((name, words, "Count") for name, words in MEASURES.items()),
    ("longest", "the longest comes first", "Other"),
    ("let", "name a result, to use it in several steps", "Other"),
)


def lines_of(query: Query) -> list[dict[str, Any]]:
    """A line for each statement. A control's id is the number of its line and its place there."""
    statements, teller = _statements(query), Teller(check(query))
    return [
        {
            "thing": isinstance(statement, Declare),
            "pieces": [_piece(piece, f"{number}.{at}") for at, piece in enumerate(teller.sentence(statement))],
            "actions": {action: f"{number}.{action}" for action in _actions(statements, number)},
            "switched_on": _switched_on(statement),
        }
        for number, statement in enumerate(statements)
    ]


def unused_things(query: Query) -> list[str]:
    """The things that no step speaks of, unless they were declared together or are all that there is."""
    declared = [each.names for each in query.statements if isinstance(each, Declare)]
    used = {name for node in expressions(query.statements) for name in tree.variables(node)}
    return [name for names in declared for name in names if name not in used] if len(declared) > 1 else []


def corrected(query: Query, control_id: str, value: str) -> Query:
    """The query with a control set to a value, printed and parsed again, so that it is checked like any other."""
    statements = _changed(_statements(query), Teller(check(query)), control_id, value)
    try:
        return parse(print_query(Query(tuple(statements))))
    except QueryError as error:
        raise InputError(f"That change does not fit the rest of the reading. {error.problem}") from None


def _statements(query: Query) -> _Statements:
    """With a line for each part of `a and b` or `a = b = c`."""
    statements: _Statements = []
    for statement in query.statements:
        if isinstance(statement, tree.Require):
            statements += map(tree.Require, tree.operands(statement.condition, "and"))
        else:
            statements.append(statement)
    return statements


def _changed(statements: _Statements, teller: Teller, control_id: str, value: str) -> _Statements:
    if control_id == NEW_THING:
        return _after_last(Declare, statements, Declare((_new_name(teller),), tree.Category("entry")))
    if (control_id, value) == (NEW_LINE, "let"):
        subject: Node = teller.things[0] if teller.things else ANY
        return _after_last(Declare | tree.Let, statements, tree.Let(_new_name(teller), subject))
    if control_id == NEW_LINE and value in (option[0] for option in NEW_LINES):
        return [*statements, _new_line(statements, teller, value)]
    line, _, control = control_id.partition(".")
    if line not in map(str, range(len(statements))):
        raise InputError(_NO_CONTROL)
    if action := _actions(statements, number := int(line)).get(control):
        return action()
    piece = {str(at): piece for at, piece in enumerate(teller.sentence(statements[number]))}.get(control)
    if not isinstance(piece, Control):
        raise InputError(_NO_CONTROL)
    if piece.options and value not in (option[0] for option in piece.options):
        raise InputError(f"That is not one of the choices for “{piece.label}”.")
    return [
        *statements[:number],
        piece.apply(value if piece.options else " ".join(value.split())),
        *statements[number + 1 :],
    ]


def _actions(statements: _Statements, number: int) -> dict[str, Callable[[], _Statements]]:
    """What can be done to a whole line. Things move among the things, and steps among the steps."""
    own, before, after = statements[number], statements[:number], statements[number + 1 :]
    peers = [at for at, each in enumerate(statements) if isinstance(each, Declare) == isinstance(own, Declare)]

    def traded(other: int) -> _Statements:
        return [statements[{number: other, other: number}.get(at, at)] for at in range(len(statements))]

    actions: dict[str, Callable[[], _Statements]] = {}
    if number != peers[0]:
        actions["up"] = lambda: traded(peers[peers.index(number) - 1])
    if number != peers[-1]:
        actions["down"] = lambda: traded(peers[peers.index(number) + 1])
    if isinstance(own, Declare) and len(own.names) > 1:
        # Things declared together are different, and they must stay so.
        apart = [replace(own, names=(name,)) for name in own.names]
        actions["separate"] = lambda: [
            *before,
            *apart,
            tree.Require(tree.call("different", *map(Var, own.names))),
            *after,
        ]
    if isinstance(own, tree.Require | tree.Prefer):
        condition = own.condition
        opposite = condition.args[0] if _is_denial(condition) else tree.call("not", condition)
        # The new alternative starts as a copy, since the two usually differ in one blank.
        alternatives = tree.operands(condition, "or")
        actions["not"] = lambda: [*before, restated(own, opposite), *after]
        actions["prefer"] = lambda: [
            *before,
            tree.Prefer(condition) if isinstance(own, tree.Require) else tree.Require(condition),
            *after,
        ]
        actions["or"] = lambda: [*before, restated(own, tree.call("or", *alternatives, alternatives[-1])), *after]
    if len(peers if isinstance(own, Declare) else statements) > 1:
        names = own.names if isinstance(own, Declare) else (own.name,) if isinstance(own, tree.Let) else ()
        actions["remove"] = lambda: _without(set(names), before + after)
    return actions


def _switched_on(statement: Statement) -> list[str]:
    """The actions that are in force, and that would be undone if they were taken again."""
    is_denied = isinstance(statement, tree.Require | tree.Prefer) and _is_denial(statement.condition)
    return ["not"] * is_denied + ["prefer"] * isinstance(statement, tree.Prefer)


def _is_denial(node: Node) -> TypeGuard[Call]:
    return isinstance(node, Call) and node.name == "not"


def _without(names: set[str], statements: _Statements) -> _Statements:
    """The statements without some things: a sum, a group or an `or` loses them, and any other line goes too."""

    def pruned(node: Node) -> Node:
        if isinstance(node, Call) and node.name in ("+", "or", *links.GROUPS):
            rest = [arg for arg in node.args if not tree.variables(arg) & names]
            return tree.joined(node.name, rest) if len(rest) > (node.name in links.GROUPS) else node
        return node

    kept: _Statements = []
    for each in statements:
        if isinstance(each, tree.Show):
            kept += [tree.Show(shown)] if (shown := tuple(n for n in each.names if n not in names)) else []
        elif isinstance(each, Declare):
            kept.append(each)
        elif not tree.variables(node := tree.rewritten(next(expressions((each,))), pruned)) & names:
            kept.append(restated(each, node))
        elif isinstance(each, tree.Let):
            return _without(names | {each.name}, [other for other in statements if other is not each])
    return kept


def _new_name(teller: Teller) -> str:
    if not (name := next((each for each in ascii_lowercase if Var(each) not in teller.things), None)):
        raise InputError("There are too many things; the limit is 26.")
    return name


def _after_last(kind: type | UnionType, statements: _Statements, new: Statement) -> _Statements:
    at = max((at + 1 for at, each in enumerate(statements) if isinstance(each, kind)), default=0)
    return [*statements[:at], new, *statements[at:]]


def _new_line(statements: _Statements, teller: Teller, value: str) -> Statement:
    """It starts from the first thing, and leads to the last one that no step has used yet."""
    things: list[Node] = [*teller.things] or [ANY]
    unused = [Var(name) for name in unused_things(Query(tuple(statements))) if Var(name) != things[0]]
    subject, other = things[0], unused[-1] if unused else teller.other_than(things[0])
    if value == "longest":
        return tree.Extreme(subject, True)
    if value.startswith("step "):
        return tree.Require(agreed("=", (teller.step(value.removeprefix("step "), subject), other), 0, teller.sounds))
    return tree.Require(links.linked(value, subject, other, teller.sounds))


def _piece(piece: str | Var | Control, id: str) -> dict[str, Any]:
    if isinstance(piece, str):
        return {"words": piece}
    if isinstance(piece, Var):
        return {"variable": piece.name}
    own = {name: getattr(piece, name) for name in ("kind", "label", "value", "options", "blank")}
    return {"id": id} | own | ({"variable": piece.variable} if piece.variable else {})
