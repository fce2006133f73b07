"""The things of a plain form, with what its other statements say of each."""

import re
from dataclasses import dataclass

from wordlathe.language import tree
from wordlathe.language.checks import FREE_DOMAINS
from wordlathe.language.tree import Call, Category, Declare, Node, Number, Range, Require, Text, Var
from wordlathe.reader.plain import Plain, nodes

_NAME_PARTS = ("first_name", "last_name")
_BY_WORDS = (*_NAME_PARTS, "word", "words", "initials", "reverse_words", "across")
# The model copies a description whole, with any size that stands inside it.
_INNER_SIZE = re.compile(r",? (?:in|of) \w+ letters,?(?= \w)")


@dataclass(frozen=True, slots=True)
class Thing:
    """Something that a text describes. "Two birds" is one thing with two names.

    It `is_result` if steps lead to it, `is_person` if it is taken by a first or last name, and `by_words` if anything
    counts its words or picks one. `clue` is a second description.
    """

    names: tuple[str, ...]
    description: str
    lengths: tuple[Range, ...] = ()
    words: int | None = None
    is_result: bool = False
    is_person: bool = False
    by_words: bool = False
    clue: str | None = None


def things_of(statements: Plain) -> tuple[list[Thing], Plain]:
    """The things, and the statements that they do not hold. Free letters are no things."""
    things, rest = [], list(statements)
    for declared in statements:
        if not (isinstance(declared, Declare) and isinstance(kind := declared.domain, Category)):
            continue
        if kind.name in FREE_DOMAINS and (declared.names[0] > "f" or kind.name == "letter" or kind.lengths):
            continue
        rest.remove(declared)
        first, words, clue = Var(declared.names[0]), len(kind.lengths) if len(kind.lengths) > 1 else None, None
        for each in statements:
            match each:
                case Require(Call("=", (Call("words", (subject,)), Number(count)))) if subject == first:
                    words = count
                case Require(Call("means", (subject, Text(text)))) if subject == first and not declared.names[1:]:
                    if clue is None:
                        clue = text
                        rest.remove(each)
        taken = {node.name for node in nodes(statements) if isinstance(node, Call) and node.args[:1] == (first,)}
        is_person, by_words = bool(taken.intersection(_NAME_PARTS)), bool(words or taken.intersection(_BY_WORDS))
        is_result = any(_leads_to(each.condition, first) for each in statements if isinstance(each, Require))
        description = _INNER_SIZE.sub("", kind.name) if kind.lengths else kind.name
        things.append(Thing(declared.names, description, kind.lengths, words, is_result, is_person, by_words, clue))
    return things, tuple(rest)


def _leads_to(condition: Node, thing: Var) -> bool:
    """Whether the thing stands plainly on one side of an equation, and something else comes first or is given."""
    if not (isinstance(condition, Call) and condition.name in ("=", "~", "homophones")):
        return False
    left, right = condition.args[0], condition.args[-1]
    for side, other in ((right, left), (left, right)):
        parts = [p.args[0] if isinstance(p, Call) and p.name == "sound" else p for p in tree.operands(side, "+")]
        is_given = not tree.variables(other) and any(isinstance(part, Text) for part in tree.walk(other))
        if thing in parts and (side is right or is_given):
            return True
    return False
