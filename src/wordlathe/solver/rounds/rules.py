"""A round's rule: a query with blanks, which each item fills in."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from wordlathe.errors import InputError
from wordlathe.language import tree
from wordlathe.language.parser import parse
from wordlathe.language.tree import Declare, Node, Number, Query, Require, Statement, Text, Var, call
from wordlathe.lexicon.lexicon import Lexicon
from wordlathe.reader.plain import PARAMETERS, Plain, expressions, restated
from wordlathe.reader.queries import readings_of
from wordlathe.solver.rounds.sheet import Item

# What stands for each parameter until an item is given. No text holds these words.
_BLANKS = {name: f"qq{name.replace('2', 'two')} qq" for name in PARAMETERS}
_PARAMETER = re.compile(rf'"(?:[^"\\]|\\.)*"|\b({"|".join(PARAMETERS)})\b')
_LOOKS_LIKE_QUERY = re.compile(r"\s*[a-z]\w*(?:, *\w+)* *:.*[=~(;\n]", re.DOTALL)
_MOST_DOMAINS = 4
# A judgement: a category that serves a whole round is less often wrong than one that serves a single answer.
_WIDER = -3.0


@dataclass(frozen=True, slots=True)
class Rule:
    """It may act on an item's words in `capitals` alone, or on its two words in `either` order."""

    query: Query
    weight: float = 0.0
    summary: tuple[str, ...] = ()
    capitals: bool = False
    either: bool = False

    @property
    def text(self) -> str:
        """The query with its parameters by name, as it may stand in place of an instruction."""
        return _named(self.query.source)

    def queries(self, item: Item) -> Iterator[Query]:
        """The searches for one item: none, if it lacks a part that the rule needs."""
        item = (self.capitals and item.by_capitals()) or item
        for words in (item.words, item.words[::-1])[: 1 + self.either]:
            clue, *other = item.clues if _BLANKS["clue2"] in self.query.source else [item.given]
            parts = {"item": " ".join(words), "extra": item.extra, "clue": clue, "clue2": "".join(other)}
            if "qqitem" in self.query.source and item.hint:
                parts["clue"] = item.hint
            if all(parts[name] for name, blank in _BLANKS.items() if blank in self.query.source):
                values = {_BLANKS[name]: value for name, value in parts.items()}
                filled = tuple(_filled(statement, values) for statement in self.query.statements)
                yield Query((*filled, *_from_brackets(filled, item, parts["clue"] == item.hint and self._has_clue)))

    @property
    def _has_clue(self) -> bool:
        return _BLANKS["clue"] in self.query.source


def written_rule(instruction: str) -> Rule | None:
    """The rule, if the instruction is a query with a parameter."""
    blanked = _PARAMETER.sub(lambda found: f'"{_BLANKS[found[1]]}"' if found[1] else found[0], instruction)
    if blanked == instruction or not _LOOKS_LIKE_QUERY.match(instruction):
        return None
    try:
        return Rule(parse(blanked))
    except InputError as error:
        if re.search("[=~]", instruction):
            raise InputError(_named(str(error)).partition("\n")[0]) from None
        return None


def rules_of(statements: Plain, weight: float, lexicon: Lexicon) -> Iterator[Rule]:
    """The rules for a plain form: one for each likely choice of domains."""
    blanks: dict[str, Node] = {name: Text(blank) for name, blank in _BLANKS.items()}
    blanked = tuple(
        each if isinstance(each, Declare) else restated(each, tree.substituted(next(expressions((each,))), blanks))
        for each in statements
    )
    for reading in sorted(readings_of(blanked, lexicon), key=lambda each: -each.weight)[:_MOST_DOMAINS]:
        own = reading.weight + _WIDER * bool(reading.loosened)
        yield Rule(reading.tree(), weight + own, tuple(map(_named, reading.summary)))


def _named(text: str) -> str:
    for name, blank in _BLANKS.items():
        text = re.sub(f'["“]?{blank}["”]?', name, text)
    return text


def _filled(statement: Statement, values: dict[str, str]) -> Statement:
    def fill(text: str) -> str:
        return re.sub("|".join(values), lambda found: values[found[0]], text)

    if isinstance(statement, Declare):
        return replace(statement, clue=statement.clue and fill(statement.clue))
    for whole in expressions((statement,)):
        return restated(statement, tree.rewritten(whole, lambda n: Text(fill(n.text)) if isinstance(n, Text) else n))
    return statement


def _from_brackets(statements: Plain, item: Item, hint_is_used: bool) -> Iterator[Statement]:
    """A hint or a length in brackets is about the answer, which is the thing declared last."""
    things = [each for each in statements if isinstance(each, Declare)]
    answer = Var(next((each for each in reversed(things) if each.names[0] < "g"), things[-1]).names[-1])
    if item.hint and not hint_is_used:
        yield Require(call("means", answer, Text(item.hint)))
    if item.lengths:
        yield Require(call("=", call("len", answer), Number(sum(item.lengths))))
