"""The plain form's own conditions, written out in the query language."""

import re
from collections.abc import Iterator
from dataclasses import replace

from wordlathe.errors import InputError
from wordlathe.folding import fold
from wordlathe.language import tree
from wordlathe.language.figures import ladder_query, square_query
from wordlathe.language.tree import Call, Category, Declare, Node, Number, Ordinal, Require, Statement, Text, Var, call
from wordlathe.reader.plain import GAMES, UNDESCRIBED, Plain, expressions, nodes, restated

PLAYABLE = "playable"
_WORDLE, _SHORTEST_BEE = 5, 4
_FIRST, _LAST = Ordinal(1), Ordinal(-1)


def written_out(statements: Plain) -> Iterator[tuple[float, Plain]]:
    """Each way to state the same without shorthand, and its weight."""
    playing = {node.args[0] for node in nodes(statements) if isinstance(node, Call) and node.name in GAMES}
    statements = tuple(part for each in statements for part in _statement(each, playing))
    # An order that was asked for stands in place of the game's own.
    orders = [each for each in statements if isinstance(each, tree.Extreme)]
    statements = tuple(each for each in statements if each not in orders[:-1] or not playing)
    lone = next((n.args[0] for n in nodes(statements) if isinstance(n, Call) and _is_lone_spoonerism(n)), None)
    if lone is None:
        yield 0.0, statements
        return
    # One thing is spoonerized by its two words, or by the two halves of a compound.
    halves = Var("head"), Var("tail")
    is_one_word = isinstance(lone, Text) and len(lone.text.split()) == 1
    if not is_one_word:
        words = call("word", lone, _FIRST), call("word", lone, _LAST)
        yield 0.0, (*_spoonerized(statements, words), Require(call("=", call("words", lone), Number(2))))
    if is_one_word or isinstance(lone, Var):
        split = Declare(("head", "tail"), Category("word")), Require(call("=", call("+", *halves), lone))
        yield -1.5 * (not is_one_word), (*split, *_spoonerized(statements, halves))


def figure_query(whole: Call) -> str:
    """The query for a ladder or a square."""
    texts = [arg.text for arg in whole.args if isinstance(arg, Text)]
    said = {arg.name for arg in whole.args if isinstance(arg, Var)}
    if whole.name == "ladder" and texts:
        steps = [step for step, word in (("drop", "dropping"), ("add", "adding")) if word in said]
        return ladder_query(texts[0], next(iter(texts[1:]), None), steps, "rearranging" in said)
    size = next((arg.value for arg in whole.args if isinstance(arg, Number)), None)
    if whole.name.endswith("square"):
        return square_query(texts, size, whole.name == "double_square")
    raise InputError("This is no ladder or square.")


def _statement(statement: Statement, playing: set[Node]) -> Iterator[Statement]:
    match statement:
        case Declare((name,), Category(description, lengths)) if Var(name) in playing and description in UNDESCRIBED:
            yield replace(statement, domain=Category(PLAYABLE, lengths))
        case Require(Call("wordle", (word,))):
            yield Require(call("=", call("len", word), Number(_WORDLE)))
        case Require(Call("guess", (word, Text(guess), Text(colors)))):
            yield from map(Require, guessed(word, fold(guess), fold(colors)))
        case Require(Call("rack", (word, Text() as tiles, *blanks))):
            wild = [call("any")] * sum(blank.value for blank in blanks if isinstance(blank, Number))
            yield Require(call("fits", word, tree.joined("+", [tiles, *wild])))
            yield tree.Extreme(call("tile_value", word, tiles), True)
        case Require(Call("bee", (word, Text(outer), Text(center)))):
            yield Require(call("uses_only", word, Text("".join(dict.fromkeys(fold(outer + center).upper())))))
            yield Require(call("contains", word, Text(center)))
            yield Require(call(">=", call("len", word), Number(_SHORTEST_BEE)))
            yield tree.Extreme(call("len", call("bank", word)), True)
        case Declare():
            yield statement
        case _:
            yield restated(statement, tree.rewritten(next(expressions((statement,))), _node))


def _node(node: Node) -> Node:
    match node:
        case Call("lacks", (word, Text(letters))):
            return call("=", call("count", word, call("one_of", Text(letters))), Number(0))
        case Call("pattern", (word, Text(pattern))):
            return call("in", word, tree.Pattern(re.sub(r"[?_-]", ".", re.sub(r"[^\w?.*-]", "", pattern.lower()))))
        case Call("answers", args):
            return Call("means", args)
    return node


def guessed(word: Node, guess: str, colors: str) -> Iterator[Node]:
    """What a Wordle guess tells of the word. Each color is g for green, y for yellow or b for gray."""
    if len(guess) != len(colors) or not set(colors) <= set("gyb"):
        raise InputError("A guess has one color for each letter: G for green, Y for yellow or B for gray.")
    for at, (letter, color) in enumerate(zip(guess, colors, strict=True), 1):
        found = sum(other == letter and its != "b" for other, its in zip(guess, colors, strict=True))
        if found:
            yield call("=" if color == "g" else "!=", call("take", word, Ordinal(at)), Text(letter))
        if color != "g":
            yield call("=" if color == "b" else ">=", call("count", word, Text(letter)), Number(found))


def _is_lone_spoonerism(node: Node) -> bool:
    return isinstance(node, Call) and node.name == "spoonerize" and len(node.args) == 1


def _spoonerized(statements: Plain, parts: tuple[Node, Node]) -> Iterator[Statement]:
    def rule(node: Node) -> Node:
        return Call("spoonerize", parts) if _is_lone_spoonerism(node) else node

    for each in statements:
        yield each if isinstance(each, Declare) else restated(each, tree.rewritten(next(expressions((each,))), rule))
