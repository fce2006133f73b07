"""Evaluating expressions and conditions over a table of bindings."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import Any

import numpy as np

from wordlathe.engine.domains import admits
from wordlathe.engine.kernels import KERNELS, STREAMS
from wordlathe.engine.kernels.edits import sliced
from wordlathe.engine.kernels.logic import different, matching
from wordlathe.engine.kernels.places import each_span
from wordlathe.engine.kernels.registry import membership
from wordlathe.engine.table import ALL, Run, Table
from wordlathe.engine.work import Scope, Values, Work
from wordlathe.folding import fold
from wordlathe.language.checks import is_number
from wordlathe.language.operations import OPERATIONS
from wordlathe.language.operations.places import WILDCARDS, counts
from wordlathe.language.operations.table import Parameter
from wordlathe.language.tree import Call, Node, Number, Slice, Text, Var, operands, variables, walk
from wordlathe.lexicon.segment import MAX_LETTERS
from wordlathe.lexicon.stack import ROW_BITS
from wordlathe.lexicon.strings import Array, Strings

# Two calls that only the engine writes: entry variables in order of id, and a string to be taken as it is.
IN_ORDER = "in order"
SYMBOLS = "symbols"


def scope_of(run: Run, table: Table, strict: bool = False) -> Scope:
    return Scope(run, table, _evaluate, strict)


def _evaluate(work: Work, node: Node) -> Iterator[Values]:
    run = work.scope.run
    for number, values in enumerate(_values(work, node)):
        if number:
            run.tick()
        if len(values.data):
            for rows in run.portions(len(values.data), getattr(values.data, "width", 0)):
                yield values if isinstance(rows, slice) else values[rows]


def _values(work: Work, node: Node) -> Iterator[Values]:
    match node:
        case Var(name):
            column = work.scope.table.columns[name]
            yield Values(ALL, column[work.rows], entries=not isinstance(column, Strings))
        case Text(text) if text in work.scope.run.literals:
            yield Values(ALL, np.full(len(work), work.scope.run.literals[text]), entries=True)
        case Text(text):
            letters = Strings.of([fold(text)])
            for rows in work.scope.run.portions(len(work), letters.width):
                yield Values(rows, letters[0 * work.rows[rows]])
        case Call("symbols", (Text(text),)):
            yield Values(ALL, Strings.of([text])[0 * work.rows])
        case Number(number):
            yield Values(ALL, np.full(len(work), number))
        case Slice(value):
            yield from (given.result(sliced(given.columns[0], node)) for given in work.each(value))
        case Call("in", (value, domain)):
            for given in work.each(value):
                weights = admits(work.scope.run, domain, given.columns[0])
                yield given.result(Values(ALL, weights > -np.inf, weights))
        case Call("=", (a, Call("any" | "vowel" | "consonant" as name, ()))):
            for given in work.each(a):
                text = given.columns[0]
                yield given.result(Values(ALL, (text.lengths == 1) & membership(WILDCARDS[name])[text.data[:, 0]]))
        case Call("=", (a, b)) if has_many_choices(a) or has_many_choices(b):
            whole, parts = (b, a) if has_many_choices(a) else (a, b)
            for given in work.each(whole):
                yield from _peeled(given, operands(parts, "+"))
        case Call(name) if name in STREAMS:
            yield from STREAMS[name](work, node)
        case Call(name, args):
            parameters = OPERATIONS[name].parameters_for(len(args))
            for ready in _arguments(work, list(zip(parameters, args, strict=True))):
                yield from map(ready.result, _applied(name, ready))


def has_many_choices(node: Node) -> bool:
    """Whether a sum has several parts that are written wildcards, so that its values are too many to list."""
    parts = operands(node, "+")
    wild = [part for part in parts if any(getattr(inner, "name", "") in WILDCARDS for inner in walk(part))]
    return len(wild) > 1 and not any(map(variables, parts)) and not is_number(node)


def _peeled(work: Work, parts: list[Node]) -> Iterator[Values]:
    """True where the work's one column is the parts in turn. Each part is tried only on the rows that got so far."""
    if not parts:
        yield work.result(Values(ALL, work.columns[0].lengths == 0))
        return
    for tried in work.each(parts[0]):
        text, part = tried.columns
        reach = np.minimum(part.lengths, text.lengths)
        rows, cost = matching(text.cut(0 * reach, reach), part, work.scope.strict)
        if len(rows):
            rest = text.cut(reach[rows], text.lengths[rows], rows)
            yield from _peeled(tried.holding().plus(rows, rest, score=cost), parts[1:])


def _applied(name: str, work: Work) -> Iterator[Values]:
    kernel = KERNELS[name]
    needs_scope = kernel.__code__.co_varnames[0] == "scope"
    result: Any = kernel(work.scope, *work.columns) if needs_scope else kernel(*work.columns)
    if isinstance(result, Iterator):
        return result
    return iter([result if isinstance(result, Values) else Values(ALL, result)])


def _arguments(work: Work, pending: list[tuple[Parameter, Node]]) -> Iterator[Work]:
    """Every choice of the arguments, as columns."""
    if not pending:
        yield work
        return
    (parameter, node), *rest = pending
    for extended in _argument(work, parameter.type, node):
        if len(extended):
            yield from _arguments(extended, rest)


def _argument(work: Work, role: str, node: Any) -> Iterator[Work]:
    scope = work.scope
    if role in ("entry", "aligned"):
        for values in scope.values(node, work.rows):
            which, ids = scope.entries(values)
            if role == "aligned":
                known = scope.lexicon.voices(ids).lengths > 0
                which, ids = np.arange(len(values.data))[which][known], ids[known]
                scope.unknown[work.rows[np.delete(values.rows(), which)]] = True
            chosen = values if isinstance(which, slice) else values[which]
            yield work.plus(chosen.origin, ids, score=chosen.score)
    elif role == "span":
        texts = [index for index, column in enumerate(work.columns) if isinstance(column, Strings)]
        yield from each_span(work, node, texts[-1])
    elif role == "count":
        longest = max(int(column.lengths.max()) for column in work.columns)
        yield from (work.plus(ALL, number) for number in counts(node, min(longest, MAX_LETTERS)))
    elif role in ("position", "quote"):
        yield work.plus(ALL, node.text if role == "quote" else getattr(node, "number", 0))
    else:
        yield from work.each(node)


@dataclass(slots=True)
class Truth:
    """For each row: whether a condition holds, whether it surely does not, and the score of its best choice."""

    true: Array
    false: Array
    score: Array


def holds(run: Run, table: Table, condition: Node, strict: bool = False) -> Truth:
    size = len(table)
    if type(condition) is Call and (true := _of_columns(run, table, condition)) is not None:
        return Truth(true, ~true, np.zeros(size, np.float32))
    match condition:
        case Call("not", (inner,)):
            truth = holds(run, table, inner, strict=True)
            return Truth(truth.false, truth.true, np.zeros(size, np.float32))
        case Call("and" | "or" as name, args):
            parts = [holds(run, table, arg, strict) for arg in args]
            true, false = np.array([part.true for part in parts]), np.array([part.false for part in parts])
            scores = np.where(true, [part.score for part in parts], -np.inf).astype(np.float32)
            if name == "and":
                return Truth(np.logical_and.reduce(true), np.logical_or.reduce(false), scores.sum(axis=0))
            return Truth(np.logical_or.reduce(true), np.logical_and.reduce(false), scores.max(axis=0))
    scope, best = scope_of(run, table, strict), np.full(size, -np.inf, np.float32)
    for values in scope.values(condition):
        found = values[np.flatnonzero(scope.spelled(values))]
        if found.score is None:
            best[found.origin] = 0
        else:
            np.maximum.at(best, found.rows(), found.score)
    true = best > -np.inf
    return Truth(true, ~true & ~scope.unknown, best)


def _of_columns(run: Run, table: Table, condition: Call) -> Array | None:
    """The truth of a comparison between variables of one kind, which needs no evaluating."""
    if condition.name not in (IN_ORDER, "different"):
        return None
    columns: list[Any] = [table.columns[arg.name] if type(arg) is Var else None for arg in condition.args]
    if (kinds := set(map(type, columns))) == {np.ndarray}:
        return columns[0] >= columns[1] if condition.name == IN_ORDER else _spelled_apart(run, columns)
    return different(*columns) if kinds == {Strings} else None


def _spelled_apart(run: Run, columns: list[Array]) -> Array:
    """Whether the entries of each row all have different letters. Only anagrams in two segments are read."""
    if not len(columns[0]):
        return np.zeros(0, bool)
    apart = np.ones(len(columns[0]), bool)
    for a, b in combinations(run.lexicon.spellings(np.concatenate(columns)).reshape(len(columns), -1), 2):
        apart &= a != b
        if len(rows := ((a ^ b) >> ROW_BITS).nonzero()[0]):
            rows = rows[run.lexicon.column("bag_key", a[rows]) == run.lexicon.column("bag_key", b[rows])]
        if len(rows):
            apart[rows[run.lexicon.letters(a[rows]).equals(run.lexicon.letters(b[rows]))]] = False
    return apart
