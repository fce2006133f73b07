"""The `chain` statement, which makes the rest of its query one step."""

from typing import NamedTuple, NoReturn

from wordlathe.errors import QueryError
from wordlathe.folding import fold
from wordlathe.language import tree, wildcards
from wordlathe.language.operations import OPERATIONS, Kind
from wordlathe.language.tree import Call, Query, Text

MAX_RUNG = 200


class Chain(NamedTuple):
    """What a `chain` statement says, and the declaration of its two variables."""

    this: str
    next: str
    start: str
    end: str | None
    statement: tree.Statement
    declaration: tree.Declare


def chain_of(query: Query) -> Chain | None:
    """The query's chain, if it has one. Raises `QueryError` if the rest of the query is no step."""
    chains = [(each, node) for each in query.statements if (node := _stated(each)) and node.name == "chain"]
    if not chains:
        return None

    def fail(part: tree.Located, problem: str) -> NoReturn:
        raise QueryError(problem, query.source, part.at if query.source else None)

    (statement, node), *more = chains
    names = [arg.name for arg in node.args[:2] if isinstance(arg, tree.Var)]
    declarations = [each for each in query.statements if isinstance(each, tree.Declare)]
    declaration = next((each for each in declarations if sorted(each.names) == sorted(names)), None)
    if more or len(names) < 2 or declaration is None:
        fail(node, f"A query has one chain, over two entries declared together, as in {OPERATIONS['chain'].example}")
    for each in query.statements:
        parts = tree.operands(each.condition, "and") if isinstance(each, tree.Require) else []
        ranks = any(isinstance(part, Call) and OPERATIONS[part.name].result is Kind.SCORE for part in parts)
        if ranks or getattr(each, "clue", None) or isinstance(each, tree.Prefer | tree.Extreme | tree.Show):
            fail(each, "Chains are ranked by their length and their words, so a step has only conditions.")
    ends = [arg for arg in node.args[2:] if isinstance(arg, Text)]
    for end in ends:
        if not 0 < len(fold(end.text)) <= MAX_RUNG or wildcards.surely_has_wildcards(end):
            fail(end, f"Each end of a chain is a word or phrase with no blanks; the limit is {MAX_RUNG} letters.")
    return Chain(names[0], names[1], ends[0].text, ends[1].text if ends[1:] else None, statement, declaration)


def _stated(statement: tree.Statement) -> Call | None:
    return (
        statement.condition if isinstance(statement, tree.Require) and isinstance(statement.condition, Call) else None
    )
