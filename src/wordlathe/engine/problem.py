"""A query as the problems that the planner takes: one for each alternative of an `or` and each size of a phrase."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations, product, repeat
from math import prod
from typing import TypeAlias

from wordlathe.engine.blanks import without_blanks
from wordlathe.engine.domains import EVERY_ENTRY, free_limits, is_test
from wordlathe.engine.rewrites import (
    as_tested,
    expanded,
    is_spoken,
    with_sounds,
    with_words,
    word_by_word,
    word_in_turn,
)
from wordlathe.errors import InputError
from wordlathe.language import tree
from wordlathe.language.checks import COMPOSED, check, composed_size, special_domain
from wordlathe.language.operations import OPERATIONS, Kind
from wordlathe.language.operations.meanings import RELATIONS
from wordlathe.language.printer import print_node, print_statement
from wordlathe.language.tree import Call, Category, Node, Query, Text, Var, call, operands, rewritten
from wordlathe.lexicon.segment import MAX_LETTERS

MAX_PROBLEMS = 64
# `different` is tested pair by pair, as soon as each pair is bound, unless that would make too many conditions.
_MOST_PAIRED = 8
_WORD_OF_PHRASE = Category("composable")
# The statement that something came from, or words in its place. It is printed only if a note has to name it.
Label: TypeAlias = tree.Statement | str
Labelled: TypeAlias = tuple[Node, Label]


def written(label: Label) -> str:
    return label if isinstance(label, str) else print_statement(label)


@dataclass(slots=True)
class Variable:
    """Without a domain, it is a free string. `limited_by` is the statement that last narrowed its lengths."""

    domain: Node | None
    shortest: int = 1
    longest: int = MAX_LETTERS
    sounds: bool = False
    limited_by: Label = ""


@dataclass(slots=True)
class Condition:
    node: Node
    label: Label
    variables: frozenset[str]


@dataclass(slots=True)
class Problem:
    """`terms` gives each shown name's variables: one, or one for each word of a composed phrase."""

    variables: dict[str, Variable] = field(default_factory=dict)
    conditions: list[Condition] = field(default_factory=list)
    relations: list[Condition] = field(default_factory=list)
    rankings: list[Call] = field(default_factory=list)
    preferences: list[Node] = field(default_factory=list)
    extremes: list[tree.Extreme] = field(default_factory=list)
    terms: dict[str, tuple[str, ...]] = field(default_factory=dict)
    phrases: dict[str, tuple[str, ...]] = field(default_factory=dict)
    stated: list[Node] = field(default_factory=list)
    every_row: bool = False
    # Set for a compiled pattern, which quotes no entry, adds no entries together, and says nothing to be warned of.
    plain: bool = False

    def require(self, node: Node, label: Label) -> None:
        for part in [expanded(node)] if self.plain else operands(as_tested(node), "and"):
            pieces = [part]
            if isinstance(part, Call) and (
                part.name == "rhymes" or (part.name == "different" and len(part.args) <= _MOST_PAIRED)
            ):
                pieces = [Call(part.name, pair) for pair in combinations(part.args, 2)]
            for piece in pieces:
                self.conditions.append(Condition(piece, label, tree.variables(piece)))

    def nodes(self) -> list[Node]:
        """Every expression that is evaluated."""
        hard = [condition.node for condition in self.conditions + self.relations]
        return [*hard, *self.rankings, *self.preferences, *(extreme.value for extreme in self.extremes)]


def problems(query: Query) -> list[Problem]:
    """The problems whose solutions, taken together, are the query's."""
    required: list[Labelled] = []
    for statement in query.statements:
        if isinstance(statement, tree.Require):
            required += zip(operands(statement.condition, "and"), repeat(statement))
    if query.vouched:
        return [_Lowering({}, {}, plain=True).problem(query, required)]
    kinds = check(query)
    sizes = {
        name: range(size.low, (size.high or size.low) + 1)
        for statement in query.statements
        if isinstance(statement, tree.Declare)
        and (special := special_domain(statement.domain))
        and special.name == COMPOSED
        for size in [composed_size(special)]
        for name in statement.names
    }
    if (count := prod(map(len, sizes.values()))) > MAX_PROBLEMS:
        raise InputError(f"The composed phrases have {count} combinations of sizes; the limit is {MAX_PROBLEMS}.")
    return [
        _Lowering(kinds, chosen).problem(query, conditions)
        for chosen in (dict(zip(sizes, each, strict=True)) for each in product(*sizes.values()))
        for spelled_out in [[(word_in_turn(node, chosen), label) for node, label in required] if chosen else required]
        for conditions in _alternatives(spelled_out, MAX_PROBLEMS // count, frozenset(chosen))
    ]


def _alternatives(required: list[Labelled], most: int, phrases: frozenset[str]) -> Iterator[list[Labelled]]:
    """An `or` between variables, or a phrase's words, would need their cross product, so each side is planned alone."""
    for index, (node, label) in enumerate(required):
        sides = operands(node, "or")
        if 1 < len(sides) <= most and (len(names := tree.variables(node)) > 1 or names & phrases):
            for side in sides:
                parts = [(part, label) for part in operands(side, "and")]
                yield from _alternatives(required[:index] + parts + required[index + 1 :], most // len(sides), phrases)
            return
    yield required


def _stands_alone(node: Node, query: Query) -> bool:
    return any(node in operands(each.condition, "and") for each in query.statements if isinstance(each, tree.Require))


class _Lowering:
    def __init__(self, kinds: dict[str, Kind], sizes: dict[str, int], plain: bool = False) -> None:
        self.kinds, self.result = kinds, Problem(plain=plain)
        for name, size in sizes.items():
            self.result.phrases[name] = tuple(f"{name}.{n + 1}" for n in range(size))

    def lowered(self, node: Node) -> Node:
        if self.result.plain or not (self.result.phrases or is_spoken(node)):
            return node
        node = with_sounds(node, self.kinds)
        return rewritten(with_words(node, self.result.phrases) if self.result.phrases else node, word_by_word)

    def problem(self, query: Query, required: list[Labelled]) -> Problem:
        result, shown = self.result, list[str]()
        for statement in query.statements:
            if isinstance(statement, tree.Declare):
                self.declare(statement)
            elif isinstance(statement, tree.Show):
                shown += statement.names
            elif isinstance(statement, tree.Let):
                result.variables[statement.name] = Variable(None, 0, sounds=self.kinds[statement.name] is Kind.SOUNDS)
                self.state(call("=", self.lowered(statement.value), Var(statement.name)), statement)
            elif isinstance(statement, tree.Prefer):
                result.preferences.append(as_tested(self.lowered(statement.condition)))
            elif isinstance(statement, tree.Extreme):
                result.extremes.append(tree.Extreme(self.lowered(statement.value), statement.longest))
        for node, label in required:
            if result.plain:
                self.state(node, label)
                continue
            self.require(
                self.lowered(node), label, getattr(node, "name", "") in RELATIONS and _stands_alone(node, query)
            )
        result.every_row = bool(shown)
        if shown or not result.terms:
            result.terms = {name: result.phrases.get(name, (name,)) for name in shown or self.kinds}
        return result

    def declare(self, statement: tree.Declare) -> None:
        result, label = self.result, statement
        if result.plain and type(sole := statement.domain) is Category and sole.name == "letters":
            result.variables[statement.names[0]] = Variable(None, *free_limits(sole), False, label)
            return
        special = special_domain(statement.domain)
        tests: list[Node] = []
        categories: list[Node] = []
        for part in operands(statement.domain, "&"):
            if special is None:
                # Patterns wait until there are candidates to try them on, which is often far fewer than the domain.
                (tests if isinstance(part, tree.Pattern) else categories).append(part)
            elif part is not special:  # The categories of a composed phrase are those of its words.
                (tests if special.name != COMPOSED or is_test(part) else categories).append(part)
        domain = tree.joined("&", categories) if categories else _WORD_OF_PHRASE if special else EVERY_ENTRY
        for name in statement.names:
            if special is None:
                result.variables[name], result.terms[name] = Variable(domain, limited_by=label), (name,)
            elif special.name == COMPOSED:
                result.terms[name] = words = result.phrases[name]
                result.variables |= {word: Variable(domain, limited_by=label) for word in words}
                for word, size in zip(words, special.lengths, strict=True) if special.lengths[1:] else ():
                    result.variables[word].domain = call("&", domain, Category("letters", (size,)))
                result.rankings += [call("natural", *map(Var, words))] * (len(words) > 1 and not categories)
            else:
                result.variables[name] = Variable(None, *free_limits(special), special.name == "sounds", label)
            for test in tests:
                result.require(call("in", self.lowered(Var(name)), test), label)
            if statement.clue is not None:
                result.rankings.append(call("means", self.lowered(Var(name)), Text(statement.clue)))
        if len(statement.names) > 1 and (special is None or special.name == COMPOSED):
            result.require(self.lowered(call("different", *map(Var, statement.names))), label)

    def require(self, node: Node, label: Label, stands_alone: bool) -> None:
        """A relation that is one side of an `or` gets no fallback, or the `or` would always hold."""
        assert isinstance(node, Call)
        result = self.result
        if node.name in OPERATIONS and OPERATIONS[node.name].result is Kind.SCORE:
            result.rankings.append(node)
        elif node.name in RELATIONS and stands_alone:
            result.relations.append(Condition(node, label, tree.variables(node)))
        elif node.name == "in" and not is_test(node.args[1]) and not self.is_entry(node.args[0]):
            # The member that is spelled belongs in the answer, and it can be joined on.
            name = f"{print_node(node.args[1])[:24]} #{len(result.variables)}"
            result.variables[name], result.terms[name] = Variable(node.args[1], limited_by=label), (name,)
            self.state(call("=", node.args[0], Var(name)), label)
        elif turned := without_blanks(node, self.is_entry):
            self.state(turned[0], label)
            result.require(turned[1], label)
        else:
            self.state(node, label)

    def is_entry(self, node: Node) -> bool:
        return isinstance(node, Var) and self.result.variables[node.name].domain is not None

    def state(self, node: Node, label: Label) -> None:
        self.result.stated.append(node)
        self.result.require(node, label)


def quoted_entries(problem: Problem) -> list[str]:
    """The quoted texts that must be entries: the items of lists, and those whose words, sounds or meanings are used."""
    domains = [variable.domain for variable in problem.variables.values() if variable.domain]
    quoting = [node for node in problem.nodes() if Text in map(type, tree.walk(node))]
    wanted: list[Node] = []
    for part in (part for node in quoting for part in tree.walk(node) if isinstance(part, Call)):
        if part.name == "in":
            domains.append(part.args[1])
        elif part.name in OPERATIONS and part.args:
            parameters = OPERATIONS[part.name].parameters_for(len(part.args))
            for parameter, arg in zip(parameters, part.args, strict=True):
                if parameter.type in ("entry", "aligned") or part.name == "sound":
                    wanted += [item for piece in operands(arg, "+") for item in operands(piece, "list")]
    wanted += [part for domain in domains for part in tree.walk(domain)]
    return [node.text for node in wanted if isinstance(node, Text)]
