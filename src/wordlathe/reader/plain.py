"""The plain form: the query language as the model writes it. `training/PAIRS.md` describes it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import TypeAlias

from lark import UnexpectedInput

from wordlathe.errors import InputError
from wordlathe.language import tree
from wordlathe.language.checks import FREE_DOMAINS, check
from wordlathe.language.parser import grammar
from wordlathe.language.tree import Call, Category, Declare, Node, Require, Statement, Text, Var, call

Plain: TypeAlias = tuple[Statement, ...]

NOT_WORDPLAY: Plain = (Require(Var("none")),)
# What a round's items fill in.
PARAMETERS = ("item", "extra", "clue", "clue2")
# Descriptions that say nothing, and so need not stand in the text.
UNDESCRIBED = ("word", "words", "phrase", "name")
# Statements that are a whole question, and how many arguments each may take.
WHOLE = {"shared": range(2, 21), "ladder": range(2, 5), "square": range(1, 7), "double_square": range(1, 7)}
# Conditions that the language lacks. Each is about its first argument.
SHORTHAND = {
    "lacks": (2,),
    "pattern": (2,),
    "rack": (2, 3),
    "bee": (3,),
    "wordle": (1,),
    "guess": (3,),
    "answers": (2,),
}
GAMES = ("rack", "bee", "wordle", "guess")
# Conditions that rank by meaning.
RANKING = ("means", "related", "natural", "synonyms", "antonyms")
_COMPARING = ("=", "~", "subsequence", "contains", "rhymes", "homophones", "synonyms", "antonyms", "related")


def parse_plain(text: str) -> Plain:
    """The statements of a plain form, in their one order. Raises `InputError` if they mean nothing."""
    try:
        statements: Plain = grammar().parse(text)  # type: ignore[assignment]
    except UnexpectedInput as error:
        raise InputError(f"This does not parse, at character {error.pos_in_stream}.") from None
    return checked(statements)


def checked(statements: Plain) -> Plain:
    """The statements in their one order: each thing with the conditions on it alone, and then the steps."""
    if statements == NOT_WORDPLAY or whole_question(statements):
        return statements
    declared = [each for each in statements if isinstance(each, Declare)]
    if not declared or not all(isinstance(each.domain, Category) and each.clue is None for each in declared):
        raise InputError('Declare each thing by its description alone, as in a: "bird"(5).')
    check(tree.Query(tuple(map(_checkable, statements))))
    statements = _with_lengths_declared(statements)
    order = {name: at for at, each in enumerate(declared) for name in each.names}

    def place(statement: Statement) -> tuple[int, bool]:
        if isinstance(statement, Declare):
            return order[statement.names[0]], False
        own = {order.get(name, -1) for node in expressions((statement,)) for name in tree.variables(node)}
        is_own = len(own) == 1 and -1 not in own and isinstance(statement, Require)
        return own.pop() if is_own else len(declared), True

    return tuple(sorted(dict.fromkeys(statements), key=place))


def are_tied(statements: Plain) -> bool:
    """Whether conditions link all the things, so that a search is no cross product."""
    declared = [set(each.names) for each in statements if isinstance(each, Declare)]
    links = [tree.variables(node) for node in expressions(statements)]
    links += [tree.variables(each.value) | {each.name} for each in statements if isinstance(each, tree.Let)]
    reached = set(sorted(declared[0])[:1]) if declared else set()
    for _ in links:
        reached = reached.union(*(link for link in links if link & reached))
    return all(names <= reached for names in declared)


def with_conditions_of(statements: Plain, other: Plain) -> Plain:
    """The statements, and the conditions that another form puts on one thing alone, if both describe it alike."""
    mine, theirs = (
        {name: each.domain for each in form if isinstance(each, Declare) for name in each.names}
        for form in (statements, other)
    )
    alike = [{name} for name, domain in mine.items() if theirs.get(name) == domain]
    sized = {call("len", Var(name)) for name, domain in mine.items() if isinstance(domain, Category) and domain.lengths}
    more = [each for each in other if isinstance(each, Require) and tree.variables(each.condition) in alike]
    # A second condition of one kind on the same thing is a rival, and no addition.
    said = {(node.name, node.args[:1]) for node in expressions(statements) if isinstance(node, Call)}
    more = [each for each in more if isinstance(it := each.condition, Call) and (it.name, it.args[:1]) not in said]
    try:
        return checked((*statements, *(each for each in more if not sized.intersection(nodes((each,))))))
    except InputError:
        return statements


def is_circular(statements: Plain) -> bool:
    """Whether some condition compares a thing with itself, or with itself and something more."""
    for node in expressions(statements):
        if isinstance(node, Call) and node.name in _COMPARING and len(node.args) == 2:
            one, other = sorted((Counter(tree.operands(side, "+")) for side in node.args), key=Counter.total)
            if one == other if node.name == "~" else node.args[0] == node.args[1]:
                return True
            if node.name in ("=", "~") and one < other:
                return True
    return False


def whole_question(statements: Plain) -> Call | None:
    """The ladder, square or set of words that is all that the statements ask about."""
    match statements:
        case (Require(Call(name, args) as whole),) if len(args) in WHOLE.get(name, ()):
            return whole
    return None


def expressions(statements: Plain) -> Iterator[Node]:
    for statement in statements:
        if isinstance(statement, Require | tree.Prefer):
            yield statement.condition
        elif isinstance(statement, tree.Extreme | tree.Let):
            yield statement.value


def nodes(statements: Plain) -> Iterator[Node]:
    """Every part of every expression."""
    return (node for whole in expressions(statements) for node in tree.walk(whole))


def restated(statement: Statement, node: Node) -> Statement:
    """The statement with another expression."""
    if isinstance(statement, Require | tree.Prefer):
        return replace(statement, condition=node)
    return replace(statement, value=node) if isinstance(statement, tree.Extreme | tree.Let) else statement


def _with_lengths_declared(statements: Plain) -> Plain:
    """`a: "bird"; len(a) = 5` is written `a: "bird"(5)`."""
    for at, each in enumerate(statements):
        if isinstance(each, Declare) and isinstance(each.domain, Category) and not each.domain.lengths:
            for other in statements:
                match other:
                    case Require(Call("=", (Call("len", (Var(name),)), tree.Number(size)))) if each.names == (name,):
                        sized = replace(each, domain=Category(each.domain.name, (tree.Range(size, size),)))
                        rest = (*statements[:at], sized, *statements[at + 1 :])
                        return _with_lengths_declared(tuple(one for one in rest if one != other))
    return statements


def _checkable(statement: Statement) -> Statement:
    """The statement with whatever only the plain form has replaced by something of the same kind."""
    if isinstance(statement, Declare):
        is_free = isinstance(statement.domain, Category) and statement.domain.name in FREE_DOMAINS
        return statement if is_free else replace(statement, domain=Category("entry"))
    if isinstance(statement, tree.Let | tree.Show):
        raise InputError("The plain form has no `let` or `show`.")

    def standard(node: Node) -> Node:
        match node:
            case Var(name) if name in PARAMETERS:
                return Text(name)
            case Call("spoonerize", (one,)):
                return call("spoonerize", one, one)
            case Call(name, (subject, *rest)) if len(rest) + 1 in SHORTHAND.get(name, ()):
                if all(isinstance(arg, Text | tree.Number) for arg in rest):
                    return call("palindrome", subject)
            case Call("in") | tree.Slice():
                raise InputError("The plain form has no `in` and no slices.")
        return node

    return restated(statement, tree.rewritten(next(expressions((statement,))), standard))
