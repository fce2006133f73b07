"""A chat model's query made ready to run: parsed, with its candidates written in, and what it alone vouches for."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from wordlathe.errors import InputError
from wordlathe.folding import fold, folded_words
from wordlathe.language import tree
from wordlathe.language.checks import FREE_DOMAINS
from wordlathe.language.limits import MAX_CHARACTERS
from wordlathe.language.parser import parse
from wordlathe.language.printer import print_query, quoted
from wordlathe.language.tree import Call, Category, Node, Statement, Text
from wordlathe.lexicon.categories.wording import singular
from wordlathe.lexicon.lexicon import Lexicon
from wordlathe.lexicon.strings import Strings
from wordlathe.lists.entries import flaw, tidy

# These rank, or fall back on ranking, and so prove nothing.
_SOFT = ("means", "related", "natural", "synonyms", "antonyms", "kind_of", "part_of")
# Left over in the limit on a query's length, for the brackets around the candidates.
_SPARE_CHARACTERS = 500


@dataclass(frozen=True, slots=True)
class Prepared:
    query: str
    suggested: frozenset[str]


def prepare(text: str, candidates: Mapping[str, list[str]], puzzle: str, lexicon: Lexicon) -> Prepared:
    """Raises InputError, in words that can go back to the model."""
    query = parse(text)
    nodes = [node for statement in query.statements for node in tree.walk(_body(statement))]
    if not any(map(_tests_letters, query.statements)):
        raise InputError("The query only names things. It needs a condition on their letters or sounds.")
    given = f" {' '.join(folded_words(puzzle))} "
    texts = {node.text for node in nodes if isinstance(node, Text)}
    suggested = {text for text in texts if f" {' '.join(folded_words(text))} " not in given}
    offered = {_key(name): entries for name, entries in candidates.items() if name not in (*FREE_DOMAINS, "composed")}
    uses = sum(isinstance(node, Category) and _key(node.name) in offered for node in nodes)
    room = (MAX_CHARACTERS - len(print_query(query)) - _SPARE_CHARACTERS) // max(1, uses)

    def extended(node: Node) -> Node:
        if not isinstance(node, Category) or _key(node.name) not in offered:
            return node
        known = _known(lexicon, node.name, offered[_key(node.name)])
        new = [entry for entry in _fitting(offered[_key(node.name)], node) if fold(entry) not in (known or ())]
        if not (new := list(_within(new, room))):
            return node
        suggested.update(new)
        listed = Call("list", tuple(map(Text, new)))
        return listed if known is None else Call("|", (node, listed))

    statements = tuple(_with_body(each, tree.rewritten(_body(each), extended)) for each in query.statements)
    return Prepared(print_query(tree.Query(statements)), frozenset(suggested))


def _tests_letters(statement: Statement) -> bool:
    match statement:
        case tree.Require(Call(name)):
            return name not in _SOFT
        case tree.Declare(_, domain):
            return any(isinstance(node, tree.Pattern) for node in tree.walk(domain))
    return isinstance(statement, tree.Extreme)


def _body(statement: Statement) -> Node:
    match statement:
        case tree.Declare(_, body) | tree.Let(_, body) | tree.Require(body) | tree.Prefer(body) | tree.Extreme(body):
            return body
    return Call("list")


def _with_body(statement: Statement, body: Node) -> Statement:
    match statement:
        case tree.Declare():
            return replace(statement, domain=body)
        case tree.Require() | tree.Prefer():
            return replace(statement, condition=body)
    return statement


def _known(lexicon: Lexicon, category: str, entries: list[str]) -> set[str] | None:
    """The spellings of the entries that the lexicon also has in the category; None if it has no such category."""
    try:
        members = lexicon.category(category)
    except InputError:
        return None
    if not (spellings := [fold(entry) for entry in entries if not flaw(tidy(entry))]):
        return set()
    origin, ids = lexicon.find(Strings.of(spellings), members)
    return {spellings[at] for at in origin[members.locate(ids)[0]]}


def _fitting(entries: list[str], category: Category) -> Iterator[str]:
    """The sound entries that have the lengths that the category asks for."""
    for entry in dict.fromkeys(map(tidy, entries)):
        sizes = [len(word) for word in folded_words(entry)] if len(category.lengths) > 1 else [len(fold(entry))]
        pairs = zip(sizes, category.lengths, strict=False)
        fits = len(sizes) == len(category.lengths) and all(r.low <= size <= (r.high or size) for size, r in pairs)
        if not flaw(entry) and (fits or not category.lengths):
            yield entry


def _within(entries: list[str], room: int) -> Iterator[str]:
    for entry in entries:
        if (room := room - len(quoted(entry)) - len(", ")) < 0:
            return
        yield entry


def _key(category: str) -> str:
    return " ".join(map(singular, folded_words(category.replace("_", " "))))
