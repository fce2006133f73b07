"""A `Query` back to text that parses to the same tree."""

from itertools import pairwise

from wordlathe.language import tree
from wordlathe.language.tree import Call, Node, Query, Statement

COMPARISONS = ("=", "!=", "~", "<", "<=", ">", ">=")
RESERVED = frozenset({"and", "or", "not", "in", "means", "let", "prefer", "longest", "shortest", "show"})
# How tightly each operator binds. Anything else is an atom.
_BINDING = {"or": 1, "and": 2, "not": 3, **dict.fromkeys((*COMPARISONS, "in", "means"), 4), "+": 5, "-": 5, "*": 6}
_BINDING |= {"|": 5, "&": 6, "!": 7}


def print_query(query: Query) -> str:
    return "\n".join(map(print_statement, query.statements))


def print_statement(statement: Statement) -> str:
    match statement:
        case tree.Declare(names, domain, clue):
            return f"{', '.join(names)}: {print_node(domain)}" + ("" if clue is None else f" means {quoted(clue)}")
        case tree.Let(name, value):
            return f"let {name} = {print_node(value)}"
        case tree.Require(condition):
            return print_node(condition)
        case tree.Prefer(condition):
            return f"prefer {print_node(condition)}"
        case tree.Extreme(value, longest):
            return f"{'longest' if longest else 'shortest'} {print_node(value)}"
        case tree.Show(names):
            return f"show {', '.join(names)}"


def quoted(text: str) -> str:
    """Any text as a literal of the language."""
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", " ") + '"'


def ordinal(number: int) -> str:
    if abs(number) == 1:
        return "first" if number == 1 else "last"
    size = abs(number)
    suffix = "th" if size % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(size % 10, "th")
    return f"{size}{suffix}{'_last' * (number < 0)}"


def print_node(node: Node) -> str:
    match node:
        case tree.Var(name):
            return name
        case tree.Text(text):
            return quoted(text)
        case tree.Number(value):
            return str(value)
        case tree.Range(low, high):
            return f"{low}..{_blank(high)}"
        case tree.Ordinal(number):
            return ordinal(number)
        case tree.Stretch(first, last):
            return f"{ordinal(first)}..{ordinal(last)}"
        case tree.Pattern(text):
            return "/" + text.replace("/", "\\/") + "/"
        case tree.Category(name, lengths):
            bare = name.isascii() and name.isalpha() and name not in RESERVED
            sizes = ", ".join(str(size.low) if size.low == size.high else print_node(size) for size in lengths)
            return (name if bare else quoted(name)) + (f"({sizes})" if sizes else "")
        case tree.Slice(value, start, stop, step, single):
            inside = str(start) if single else f"{_blank(start)}:{_blank(stop)}" + ("" if step is None else f":{step}")
            return f"{_operand(value, 8)}[{inside}]"
        case Call():
            return _print_call(node)


def _blank(number: int | None) -> str:
    return "" if number is None else str(number)


def _operand(node: Node, tightness: int) -> str:
    """The node, in brackets unless it binds at least this tightly."""
    loose = isinstance(node, Call) and _BINDING.get(node.name, 9) < tightness
    return f"({print_node(node)})" if loose else print_node(node)


def _print_call(node: Call) -> str:
    name, args = node.name, node.args
    match node:
        case Call("list"):
            return f"[{', '.join(map(print_node, args))}]"
        case Call("not", (Call("in", (value, domain)),)):
            return f"{_operand(value, 5)} not in {print_node(domain)}"
        case Call("not" | "!", (inner,)):
            return ("not " if name == "not" else "!") + _operand(inner, _BINDING[name])
        case Call("and") if chain := _chain(args):
            return chain
        case Call("+" | "-", (Call("+" | "-" as inner_name) as left, *rest)) if "-" in (name, inner_name):
            return f" {name} ".join([print_node(left), *(_operand(arg, 6) for arg in rest)])
    if name in _BINDING:
        return f" {name} ".join(_operand(arg, _BINDING[name] + 1) for arg in args)
    return f"{name}({', '.join(map(print_node, args))})" if args else name


def _chain(links: tuple[Node, ...]) -> str:
    """`a = b = c`, if these conditions are its links."""
    calls = [link for link in links if isinstance(link, Call) and link.name in COMPARISONS]
    if len(calls) < len(links) or any(left.args[1] != right.args[0] for left, right in pairwise(calls)):
        return ""
    return _operand(calls[0].args[0], 5) + "".join(f" {link.name} {_operand(link.args[1], 5)}" for link in calls)
