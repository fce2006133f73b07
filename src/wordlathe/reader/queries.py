"""From a plain form to the queries that it may mean: one for each likely choice of domains."""

import heapq
from collections.abc import Iterator, Sequence
from itertools import combinations, islice, product

from wordlathe.errors import InputError
from wordlathe.language import tree
from wordlathe.language.checks import COMPOSED, check
from wordlathe.language.printer import print_node, print_query
from wordlathe.language.prose import statement_words
from wordlathe.language.tree import Call, Category, Declare, Node, Number, Range, Require, Statement, Var, call
from wordlathe.lexicon.lexicon import Lexicon
from wordlathe.reader.domains import Choice, choices
from wordlathe.reader.plain import Plain, expressions, nodes, restated, whole_question
from wordlathe.reader.reading import WeightedReading
from wordlathe.reader.shorthand import figure_query, written_out
from wordlathe.reader.things import Thing, things_of

# More combinations than this are too unlikely to be worth a search.
_MOST, _MOST_WEIGHED = 16, 5000
# These take the entry itself, whichever of its forms the steps work on.
_OF_THE_ENTRY = ("means", "related", "kind_of", "part_of", "fact", "state", "country", "capital")
_OPEN = tuple(map(Category, ("entry", "word", "noun", "common word")))


def readings_of(statements: Plain, lexicon: Lexicon) -> Iterator[WeightedReading]:
    """The likeliest queries for a plain form without parameters. Things that are described alike are drawn alike."""
    try:
        if whole := whole_question(statements):
            yield WeightedReading(figure_query(whole), summary=(print_node(whole),))
            return
        ways = list(written_out(statements))
    except InputError:
        return
    for weight, written in ways:
        things, rest = things_of(written)
        summary = (*map(_thing_words, things), *map(statement_words, rest))
        options = [choices(lexicon, thing) for thing in things]
        for chosen in heapq.nlargest(_MOST, _combinations(things, options), key=_weight):
            try:
                query = tree.Query(tuple(dict.fromkeys(_statements(things, chosen, rest))))
                check(query)
            except InputError:
                continue
            wider = (thing.description for thing, choice in zip(things, chosen, strict=True) if choice.wider)
            notes = tuple(f"let “{description}” be anything like it" for description in dict.fromkeys(wider))
            yield WeightedReading(print_query(query), weight + _weight(chosen), summary, loosened=notes)


def _combinations(things: list[Thing], options: list[list[Choice]]) -> Iterator[tuple[Choice, ...]]:
    alike = [pair for pair in combinations(range(len(things)), 2) if options[pair[0]] == options[pair[1]]]
    for chosen in islice(product(*options), _MOST_WEIGHED):
        composed = sum(len(thing.names) for thing, choice in zip(things, chosen, strict=True) if _is_composed(choice))
        if composed < 2 and all(chosen[one].view == chosen[other].view for one, other in alike):
            yield chosen


def _weight(chosen: Sequence[Choice]) -> float:
    return sum(choice.weight for choice in dict.fromkeys(chosen))


def _is_composed(choice: Choice) -> bool:
    return any(isinstance(part, Category) and part.name == COMPOSED for part in tree.walk(choice.domain))


def _statements(things: list[Thing], chosen: Sequence[Choice], rest: Plain) -> Iterator[Statement]:
    views: dict[str, Node] = {}
    for thing, choice in zip(things, chosen, strict=True):
        views |= {name: call(choice.view, Var(name)) for name in thing.names if choice.view}
        yield from _declared(thing, choice, rest)
    for each in rest:
        if isinstance(each, Declare):
            yield each
        elif not _pattern_of(each, views):
            yield restated(each, _viewed(next(expressions((each,))), views))
    yield from _understood(things, chosen, rest)


def _declared(thing: Thing, choice: Choice, rest: Plain) -> Iterator[Statement]:
    """A thing with its lengths and its pattern: in its domain where they can be, and else as conditions."""
    domain, lengths = choice.domain, thing.lengths
    if isinstance(domain, Category) and not (choice.view or _is_composed(choice)):
        domain, lengths = Category(domain.name, lengths), ()
    for each in rest:
        if not choice.view and (found := _pattern_of(each, {})) and (found[0],) == thing.names:
            domain = call("&", domain, found[1])
    yield Declare(thing.names, domain, choice.clue)
    for name in thing.names:
        whole = call(choice.view, Var(name)) if choice.view else Var(name)
        for at, size in enumerate(lengths, 1):
            yield from _sized(call("word", whole, tree.Ordinal(at)) if lengths[1:] else whole, size)


def _pattern_of(statement: Statement, views: dict[str, Node]) -> tuple[str, Node] | None:
    match statement:
        case Require(Call("in", (Var(name), pattern))) if name not in views:
            return name, pattern
    return None


def _sized(value: Node, size: Range) -> Iterator[Statement]:
    bounds = {"=": size.low} if size.low == size.high else {">=": size.low, "<=": size.high}
    yield from (Require(call(sign, call("len", value), Number(bound))) for sign, bound in bounds.items() if bound)


def _viewed(node: Node, views: dict[str, Node]) -> Node:
    if isinstance(node, Var):
        return views.get(node.name, node)
    if isinstance(node, Call) and node.name not in _OF_THE_ENTRY:
        return Call(node.name, tuple(_viewed(arg, views) for arg in node.args))
    return node


def _understood(things: list[Thing], chosen: Sequence[Choice], rest: Plain) -> Iterator[Statement]:
    """What a setter leaves unsaid."""
    parts = set(nodes(rest))
    summed = {arg for part in parts if isinstance(part, Call) and part.name == "+" for arg in part.args}
    for thing, choice in zip(things, chosen, strict=True):
        for name in map(Var, thing.names):
            # Nearly any letters can be cut into words, if words of one or two letters will do.
            if choice.domain in _OPEN and name in summed and not thing.lengths:
                yield tree.Prefer(call(">", call("len", name), Number(2)))
            # A step on the first and the last word leaves none out.
            ends = {call("word", name, tree.Ordinal(1)), call("word", name, tree.Ordinal(-1))}
            if not thing.words and (ends <= parts or {call("first_name", name), call("last_name", name)} <= parts):
                yield tree.Prefer(call("=", call("words", name), Number(2)))
    for each in rest:
        match each:  # What is hidden in two things together lies in neither alone.
            case Require(Call("contains", (Call("+") as joined, Var() as hidden))):
                yield from (
                    tree.Prefer(call("not", call("contains", one, hidden))) for one in tree.operands(joined, "+")
                )
    for one, other in combinations(things, 2):
        pair = Var(one.names[0]), Var(other.names[0])
        if (one.description, one.lengths) == (other.description, other.lengths) and Call("=", pair) not in parts:
            yield Require(Call("!=", pair))


def _thing_words(thing: Thing) -> str:
    return statement_words(Declare(thing.names, Category(thing.description, thing.lengths), thing.clue))
