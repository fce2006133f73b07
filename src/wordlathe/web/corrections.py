"""A query as lines of plain words, and the query that results from one change to a control."""

from dataclasses import replace
from typing import Any

from wordlathe.errors import InputError, QueryError
from wordlathe.language import tree
from wordlathe.language.parser import parse
from wordlathe.language.printer import print_query
from wordlathe.language.tree import Query, Statement
from wordlathe.web.controls import Control
from wordlathe.web.sentences import sentence

_NO_CONTROL = "The reading has no such control."


def lines_of(query: Query) -> list[dict[str, Any]]:
    """A line for each statement. A control's id is the number of its line and its place there."""
    return [
        {
            "thing": isinstance(statement, tree.Declare),
            "pieces": [_piece(piece, f"{number}.{at}") for at, piece in enumerate(sentence(statement))],
            "actions": {action: f"{number}.{action}" for action in _actions(statement)},
        }
        for number, statement in enumerate(_statements(query))
    ]


def corrected(query: Query, control_id: str, value: str) -> Query:
    """The query with a control set to a value, printed and parsed again, so that it is checked like any other."""
    statements = _statements(query)
    line, _, control = control_id.partition(".")
    if line not in map(str, range(len(statements))):
        raise InputError(_NO_CONTROL)
    statements[int(line) : int(line) + 1] = _changed(statements[int(line)], control, value)
    try:
        return parse(print_query(Query(tuple(statements))))
    except QueryError as error:
        raise InputError(f"That change does not fit the rest of the reading. {error.problem}") from None


def _statements(query: Query) -> list[Statement]:
    """With a line for each part of `a and b` or `a = b = c`."""
    statements: list[Statement] = []
    for statement in query.statements:
        if isinstance(statement, tree.Require):
            statements += map(tree.Require, tree.operands(statement.condition, "and"))
        else:
            statements.append(statement)
    return statements


def _actions(statement: Statement) -> dict[str, list[Statement]]:
    """What can be done to a whole line, and the statements that each leaves in its place."""
    if isinstance(statement, tree.Declare) and len(statement.names) > 1:
        # Things declared together are different, and they must stay so.
        different = tree.Require(tree.call("different", *map(tree.Var, statement.names)))
        return {"separate": [*(replace(statement, names=(name,)) for name in statement.names), different]}
    return {} if isinstance(statement, tree.Declare | tree.Let) else {"remove": []}


def _changed(statement: Statement, control: str, value: str) -> list[Statement]:
    if control in (actions := _actions(statement)):
        return actions[control]
    piece = {str(at): piece for at, piece in enumerate(sentence(statement))}.get(control)
    if not isinstance(piece, Control):
        raise InputError(_NO_CONTROL)
    if piece.options and value not in (option[0] for option in piece.options):
        raise InputError(f"That is not one of the choices for “{piece.label}”.")
    return [piece.apply(value if piece.options else " ".join(value.split()))]


def _piece(piece: str | tree.Var | Control, id: str) -> dict[str, Any]:
    if isinstance(piece, str):
        return {"words": piece}
    if isinstance(piece, tree.Var):
        return {"variable": piece.name}
    return {"id": id} | {name: getattr(piece, name) for name in ("kind", "label", "value", "options", "blank")}
