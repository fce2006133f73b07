"""Ways to relax a reading. Each rule takes a query, and yields (cost, what it did, the statements after it)."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice
from typing import TypeAlias

from wordlathe.language import tree
from wordlathe.language.checks import COMPOSED, FREE_DOMAINS
from wordlathe.language.operations import OPERATIONS
from wordlathe.language.printer import print_node, print_statement
from wordlathe.language.tree import Call, Category, Declare, Let, Node, Require, Statement, Var, call
from wordlathe.lexicon import categories
from wordlathe.lexicon.basic import BASIC
from wordlathe.lexicon.categories.catalogue import catalogue_of
from wordlathe.lexicon.categories.wording import words_of
from wordlathe.lexicon.lexicon import Lexicon
from wordlathe.reader.descriptions import lists_named
from wordlathe.reader.plain import RANKING, are_tied, restated

Statements: TypeAlias = tuple[Statement, ...]
Relaxed: TypeAlias = Iterator[tuple[float, str, Statements]]

# The costs below are judgements, in log odds. This is the least of them.
CHEAPEST = -2.0
_ANY = call("any")
_PLACED = ("drop", "insert", "replace", "move", "swap", "double", "shift")
_UNLISTED = (*BASIC, *FREE_DOMAINS, COMPOSED)


def widen_to_parent(statements: Statements, lexicon: Lexicon) -> Relaxed:
    """An actor may be listed only as a comedian."""
    for at, declared, category in _categories(statements):
        for step, parent in enumerate(_parents(lexicon, category.name)):
            domain = _swapped(declared.domain, category, Category(parent, category.lengths))
            wider = _with(statements, at, replace(declared, domain=domain))
            yield CHEAPEST - step, f"widened “{category.name}” to “{parent}”", wider


def narrow_to_list(statements: Statements, lexicon: Lexicon) -> Relaxed:
    """A description that names no category as a whole may hold the name of one."""
    for at, declared in enumerate(statements):
        if not (isinstance(declared, Declare) and declared.clue):
            continue
        words = words_of(declared.clue)
        for part in tree.operands(declared.domain, "&"):
            if isinstance(part, Category) and part.name in BASIC:
                for step, (start, name) in enumerate(islice(lists_named(lexicon, words), 2)):
                    domain = _swapped(declared.domain, part, Category(name, part.lengths))
                    narrower = _with(statements, at, replace(declared, domain=domain))
                    yield CHEAPEST - step - (start > 3), f"took “{declared.clue}” as “{name}”", narrower


def widen_to_clue(statements: Statements, lexicon: Lexicon) -> Relaxed:
    """The answer may be in no list, or in no dictionary."""
    for at, declared, category in _categories(statements):
        found = categories.describe(lexicon, category.name)
        cost = -4.5 if found and found.people else -3.0
        for name, wording, extra in (("entry", "any entry", 0), (COMPOSED, "any two words", -1.5)):
            lengths = (tree.Range(2, 2),) if name == COMPOSED else category.lengths
            domain = _swapped(declared.domain, category, Category(name, lengths))
            wider = _with(statements, at, Declare(declared.names, domain, declared.clue or category.name))
            if name == COMPOSED:
                wider += tuple(_length_of(each, category) for each in declared.names if category.lengths)
            yield cost + extra, f"let “{category.name}” be {wording}, ranked by meaning", wider


def drop_lengths(statements: Statements, lexicon: Lexicon) -> Relaxed:
    """A length may belong to another thing, or to one part of this one."""
    for at, declared in enumerate(statements):
        if isinstance(declared, Declare):
            for part in tree.operands(declared.domain, "&"):
                if isinstance(part, Category) and part.lengths and part.name not in (*FREE_DOMAINS, COMPOSED):
                    domain = _swapped(declared.domain, part, Category(part.name))
                    yield (
                        -3.5,
                        f"ignored the length of “{part.name}”",
                        _with(statements, at, replace(declared, domain=domain)),
                    )
                elif isinstance(part, tree.Pattern) and part != declared.domain:
                    domain = tree.joined("&", [each for each in tree.operands(declared.domain, "&") if each != part])
                    yield (
                        -3.5,
                        f"ignored the pattern {print_node(part)}",
                        _with(statements, at, replace(declared, domain=domain)),
                    )


def drop_condition(statements: Statements, lexicon: Lexicon) -> Relaxed:
    """A condition may have been misread. One that alone ties some things together stays."""
    for at, statement in enumerate(statements):
        rest = statements[:at] + statements[at + 1 :]
        if isinstance(statement, Require) and not _only_ranks(statement.condition) and _tied_together(rest):
            yield -3.0, f"dropped the condition {print_statement(statement)}", rest


def free_places(statements: Statements, lexicon: Lexicon) -> Relaxed:
    """A position or a letter may have been misread."""

    def freed(node: Node) -> Iterator[tuple[float, str, Node]]:
        if not (isinstance(node, Call) and node.name in _PLACED):
            return
        for at, (arg, parameter) in enumerate(zip(node.args, OPERATIONS[node.name].parameters, strict=False)):
            if at and arg != _ANY and (free := _freed(arg, parameter.type)):
                what = "letter" if isinstance(arg, tree.Text) else "position"
                changed = Call(node.name, (*node.args[:at], free, *node.args[at + 1 :]))
                yield -2.5, f"let the {what} {print_node(arg)} be any", changed

    return _each_rewriting(statements, freed)


def turn_round(statements: Statements, lexicon: Lexicon) -> Relaxed:
    """A direction may have been misread."""

    def turned(node: Node) -> Iterator[tuple[float, str, Node]]:
        match node:
            case Call("shift", (value, place, tree.Number(steps))):
                yield CHEAPEST, "shifted the other way", call("shift", value, place, tree.Number(-steps))
            case Call("reverse", (value,)):
                yield -3.0, "read the letters forward", value
            case Call("+", (one, other)) if not (_is_number(one) or _is_number(other)):
                yield -3.0, "joined the two parts in the other order", call("+", other, one)

    is_mixed = any(_is_call(whole, "~") for whole in _expressions(statements))
    return (each for each in _each_rewriting(statements, turned) if not (is_mixed and "order" in each[1]))


def free_order(statements: Statements, lexicon: Lexicon) -> Relaxed:
    """A step that moves letters may have been missed."""

    def freed(node: Node) -> Iterator[tuple[float, str, Node]]:
        if isinstance(node, Call) and node.name == "=" and not any(map(_is_number, node.args)):
            yield -3.5, "let the letters come in any order", Call("~", node.args)

    return _each_rewriting(statements, freed)


def change_alphabet(statements: Statements, lexicon: Lexicon) -> Relaxed:
    """Spelling for sound, and sound for spelling."""

    def changed(node: Node) -> Iterator[tuple[float, str, Node]]:
        if not (isinstance(node, Call) and node.name == "=") or any(map(_is_number, node.args)):
            return
        spelled = tree.rewritten(node, lambda part: part.args[0] if _is_call(part, "sound") else part)  # type: ignore[union-attr]
        if spelled != node:
            yield -3.0, "compared spellings, not sounds", spelled
        else:
            yield -4.0, "compared sounds, not spellings", Call("=", tuple(call("sound", arg) for arg in node.args))

    return _each_rewriting(statements, changed)


def change_name_part(statements: Statements, lexicon: Lexicon) -> Relaxed:
    """The whole name, the last name or the first; a title with or without its article."""
    for _, declared, category in _categories(statements):
        found = categories.describe(lexicon, category.name)
        for name in declared.names[:1] if found else ():
            whole = Var(name)
            used = {part for node in _expressions(statements) for part in tree.walk(node)}
            parts = [call(f"{part}_name", whole) for part in ("last", "first")]
            named = [part for part in parts if part in used]
            if found and found.people and len(named) < 2:
                now: Node = named[0] if named else whole
                others: tuple[Node, ...] = (*parts, whole)
                for cost, wording, other in zip((-2.0, -3.5, -3.0), ("last", "first", "whole"), others, strict=True):
                    if other != now:
                        note = f"used the {wording} name of “{category.name}”"
                        yield cost, note, _in_steps(statements, now, other)
            if not named:
                yield (
                    -3.0,
                    f"allowed other forms of “{category.name}”",
                    _in_steps(statements, whole, call("form", whole)),
                )


def keep_other_word(statements: Statements, lexicon: Lexicon) -> Relaxed:
    """A step on one word of a name may leave the other word standing in the result."""
    used = {part for node in _expressions(statements) if _is_step(node) for part in tree.walk(node)}

    def kept(node: Node) -> Iterator[tuple[float, str, Node]]:
        if not (isinstance(node, Call) and node.name in ("=", "~") and _is_step(node)):
            return
        side, result = node.args
        for name in tree.variables(side) - tree.variables(result):
            for first, last in _ends(Var(name)):
                if (first in used) != (last in used) and {first, last}.intersection(tree.walk(side)):
                    other: Node = last if first in used else first
                    other = call("sound", other) if _is_call(result, "sound") else other
                    whole = call("+", side, other) if first in used else call("+", other, side)
                    yield CHEAPEST, "kept the other word of the name", Call(node.name, (whole, result))

    return _each_rewriting(statements, kept)


RULES: tuple[Callable[[Statements, Lexicon], Relaxed], ...] = (
    widen_to_parent,
    narrow_to_list,
    widen_to_clue,
    drop_lengths,
    drop_condition,
    free_places,
    turn_round,
    free_order,
    change_alphabet,
    change_name_part,
    keep_other_word,
)


def _ends(whole: Node) -> Iterator[tuple[Node, Node]]:
    yield call("first_name", whole), call("last_name", whole)
    yield call("word", whole, tree.Ordinal(1)), call("word", whole, tree.Ordinal(-1))


def _categories(statements: Statements) -> Iterator[tuple[int, Declare, Category]]:
    for at, statement in enumerate(statements):
        if isinstance(statement, Declare):
            for part in tree.operands(statement.domain, "&"):
                if isinstance(part, Category) and part.name not in _UNLISTED:
                    yield at, statement, part


def _parents(lexicon: Lexicon, description: str) -> list[str]:
    """The category without its modifiers, its list's parent, and for people, anyone famous."""
    if not (found := categories.describe(lexicon, description)):
        return []
    catalogue = catalogue_of(lexicon.store)
    above: list[str] = next((header["parents"] for header in catalogue.headers if header["name"] == found.name), [])
    wider = [*above[:1], *(["famous person"] if found.people else [])]
    return [name for name in dict.fromkeys(wider) if name != found.name]


def _length_of(name: str, category: Category) -> Statement:
    return Require(call(">=", call("len", Var(name)), tree.Number(sum(size.low for size in category.lengths))))


def _freed(arg: Node, role: str) -> Node | None:
    """The argument that allows any position, or any letter, of the same size."""
    match arg:
        case tree.Ordinal() | Call("middle", ()) if role in ("place", "span", "gap"):
            return _ANY
        case Call("before" | "after" | "inside"):
            return _ANY
        case Call("first" | "last" | "middle", (size,)):
            return call("any", size)
        case Call("list", items) if role == "place":
            return call("some", tree.Number(len(items)))
        case tree.Text(text) if len(text) == 1:
            return _ANY
    return None


def _each_rewriting(statements: Statements, rule: Callable[[Node], Iterator[tuple[float, str, Node]]]) -> Relaxed:
    for at, statement in enumerate(statements):
        for whole in _expressions((statement,)):
            for node in dict.fromkeys(tree.walk(whole)):
                for cost, note, changed in rule(node):
                    yield cost, note, _with(statements, at, restated(statement, _swapped(whole, node, changed)))


def _in_steps(statements: Statements, old: Node, new: Node) -> Statements:
    """With one expression put for another, except where it is only counted or ranked."""

    def changed(statement: Statement) -> Statement:
        for whole in _expressions((statement,)):
            if not _only_ranks(whole) and not (isinstance(whole, Call) and any(map(_is_number, whole.args))):
                return restated(statement, _swapped(whole, old, new))
        return statement

    return tuple(map(changed, statements))


def _tied_together(statements: Statements) -> bool:
    """Whether steps alone link all the things."""
    steps = [each for each in statements if isinstance(each, Require) and _is_step(each.condition)]
    return bool(steps) and are_tied((*(each for each in statements if isinstance(each, Declare | Let)), *steps))


def _is_step(node: Node) -> bool:
    return (
        isinstance(node, Call)
        and not _only_ranks(node)
        and node.name not in ("not", "!=", "different")
        and not any(map(_is_number, node.args))
    )


def _expressions(statements: Statements) -> Iterator[Node]:
    for statement in statements:
        if isinstance(statement, Let | Require):
            yield statement.value if isinstance(statement, Let) else statement.condition


def _only_ranks(node: Node) -> bool:
    return _is_call(node, *RANKING)


def _is_number(node: Node) -> bool:
    return isinstance(node, tree.Number) or _is_call(node, "len", "words", "syllables", "count", "total")


def _is_call(node: Node, *names: str) -> bool:
    return isinstance(node, Call) and node.name in names


def _swapped(node: Node, old: Node, new: Node) -> Node:
    return tree.rewritten(node, lambda part: new if part == old else part)


def _with(statements: Statements, at: int, statement: Statement) -> Statements:
    return (*statements[:at], statement, *statements[at + 1 :])
