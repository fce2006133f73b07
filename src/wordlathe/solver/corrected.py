"""Solve a puzzle by a reading that someone has corrected: checked against the text, and scored as `solve` scores."""

import math
from collections.abc import Iterator
from dataclasses import replace

from wordlathe.errors import InputError
from wordlathe.folding import folded_words
from wordlathe.language import tree
from wordlathe.language.parser import grammar, parse
from wordlathe.language.printer import print_query
from wordlathe.language.tree import Call, Category, Declare, Node, Query, Require, Statement, Text, Var, call
from wordlathe.lexicon.categories.wording import singular
from wordlathe.lexicon.lexicon import Lexicon
from wordlathe.reader.coverage import left_out, lengths_in, things_in
from wordlathe.reader.loosening import loosen
from wordlathe.reader.plain import are_tied, expressions, restated
from wordlathe.reader.reading import Understanding, WeightedReading
from wordlathe.reader.words import words_of
from wordlathe.solver.jobs import Job, Options, Result, checked_text
from wordlathe.solver.solve import Attempt, attempt_on

# Judgements, in the reader's weights: the least and the most that a reading costs if the reader did not think of it,
# and the cost of one in which some thing has nothing to do with the rest.
_UNFORESEEN, _MOST_UNFORESEEN, _UNTIED = 0.7, 3.0, 2.5


def solve_corrected(
    text: str, query: str, options: Options, origin: str | None = None, read: Understanding | None = None
) -> tuple[Result, Understanding]:
    """The query's answers, with nothing loosened, and what the reader made of the text. `read` saves reading it again.

    `origin` is the query of the reading that was corrected. If that was loosened, the warning stays while it applies.
    """
    text, query = checked_text(text, "puzzle"), checked_text(query, "query")
    grammar()
    parsed, job = parse(query), Job(options, builtin=True)
    read = read or attempt_on(text, job).understanding
    attempt = Attempt(job, read if read.understood else replace(read, lengths=lengths_in(words_of(read.text))))
    reading = replace(_weighed(parsed, origin, read, job.lexicon), query=query)
    if error := attempt.run(reading, query=parsed).error:
        raise InputError(error)
    return attempt.result(), read


def likely_readings(understanding: Understanding, most: int = 4) -> list[WeightedReading]:
    """The best reading of each different translation, and then the best of their other domains. None is loosened."""
    exact = [each for each in understanding.readings if not each.loosened]
    firsts = {each.summary: each for each in reversed(exact)}
    return sorted(exact, key=lambda each: firsts[each.summary] is not each)[:most]


def _weighed(query: Query, origin: str | None, read: Understanding, lexicon: Lexicon) -> WeightedReading:
    printed = print_query(query)
    exact = [each for each in read.readings if not each.loosened]
    source = _reading_of(origin, read, lexicon)
    if known := next((each for each in (source, *exact) if each and each.query == printed), None):
        return known
    cost, ignored = _left_out(query, read.text, lexicon)
    if base := source or next(iter(exact), None):
        # A query words things otherwise than its text did. What is missed for that reason alone is no fault.
        usual_cost, missed = _left_out(base.tree(), read.text, lexicon)
        cost = max(0.0, cost - usual_cost)
        ignored = tuple(each for each in ignored if each in base.ignored or each not in missed)
    # A category may be named in the singular, where the text has "trees".
    named = set(folded_words(printed))
    ignored = tuple(each for each in ignored if singular(each.lower()) not in named - {each.lower()})
    weight = -cost - _surprise(query, base, read) - _UNTIED * (not are_tied(query.statements))
    if source and source.loosened and _is_as_loose(query, source, exact):
        return WeightedReading(printed, weight + min(0.0, source.weight), ignored=ignored, loosened=source.loosened)
    return WeightedReading(printed, weight, ignored=ignored)


def _surprise(query: Query, base: WeightedReading | None, read: Understanding) -> float:
    """New steps are as likely as it is that the reader's own were wrong. New categories say nothing of that."""
    if base is None or set(expressions(query.statements)) == set(expressions(base.tree().statements)):
        return _UNFORESEEN
    return max(_UNFORESEEN, -math.log(max(1 - math.exp(read.sureness), math.exp(-_MOST_UNFORESEEN))))


def _reading_of(query: str | None, read: Understanding, lexicon: Lexicon) -> WeightedReading | None:
    def readings() -> Iterator[WeightedReading]:
        yield from read.readings
        yield from loosen(read.readings, lexicon)

    return next((each for each in readings() if each.query == query), None) if query and read.readings else None


def _is_as_loose(query: Query, source: WeightedReading, exact: list[WeightedReading]) -> bool:
    """Whether the query has put back nothing of what the loosening took from the nearest exact reading."""
    own = set(source.tree().statements)
    nearest = min((set(each.tree().statements) for each in exact), key=lambda other: len(other ^ own), default=own)
    return not (nearest - own).intersection(query.statements)


def _left_out(query: Query, text: str, lexicon: Lexicon) -> tuple[float, tuple[str, ...]]:
    if not (words := words_of(text)):
        return 0.0, ()
    statements = tuple(part for each in query.statements for part in _plainly(each))
    return left_out(statements, text, words, things_in(words, lexicon))


def _plainly(statement: Statement) -> Iterator[Statement]:
    """A statement in the terms of the plain form, which are those that the check against the text knows."""
    if isinstance(statement, Declare):
        name, parts = Var(statement.names[0]), list(tree.walk(statement.domain))
        kinds = [part for part in parts if isinstance(part, Category)] or [Category("word")]
        yield Declare(statement.names, kinds[0])
        yield from (Require(call("means", name, Text(each.name))) for each in kinds[1:])
        yield from (Require(_plain_node(part)) for part in parts if isinstance(part, tree.Pattern | Text))
        if statement.clue:
            yield Require(call("means", name, Text(statement.clue)))
    elif not isinstance(statement, tree.Show):
        yield restated(statement, tree.rewritten(next(expressions((statement,))), _plain_node))


def _plain_node(node: Node) -> Node:
    match node:
        case tree.Pattern(text):
            return call("pattern", Text(text))
        case Category(name):
            return Text(name)
        case tree.Slice(value, step=-1):
            return call("reverse", value)
        case tree.Slice(value):
            return Call("take", (value,))
    return node
