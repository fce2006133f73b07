"""`wordlathe categories`."""

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from wordlathe.cli import terminal
from wordlathe.cli.searching import add_amount_flags, add_format_flags, add_word_flags, search_options

if TYPE_CHECKING:
    from wordlathe.solver.categories import Category


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("words", nargs="*", metavar="WORDS", help="a name or a description; none lists all categories")
    add_amount_flags(parser, "show the best N members (default 20)")
    add_word_flags(parser)
    add_format_flags(parser)


def run(args: Namespace) -> int:
    from wordlathe.solver.categories import find_categories
    from wordlathe.solver.results import csv_text, plain_data

    with search_options(args) as options:
        found = find_categories(" ".join(args.words), options)
    if args.json:
        terminal.say_json({"categories": plain_data(found)})
    elif args.csv:
        rows = ((each.name, each.group, each.size, member) for each in found for member in each.members or [""])
        terminal.say(csv_text(("category", "group", "size", "member"), rows), end="")
    elif not found:
        terminal.notice("No category fits. `wordlathe categories` lists them, and in a query `means` takes any clue.")
    elif found[0].members:
        _show_best(*found)
    else:
        terminal.say_table(("Category", "Group", "Size"), [(c.name, c.group, f"{c.size:,}") for c in found])
    return terminal.FOUND if found else terminal.NOTHING


def _show_best(best: "Category", *others: "Category") -> None:
    rest = best.size - len(best.members)
    members = ", ".join(best.members) + (f", and {rest:,} more (--all shows them)" if rest else "")
    facts = [("category", best.name), ("also called", ", ".join(best.aliases)), ("members", members)]
    terminal.say_table(("", ""), [fact for fact in facts if fact[1]])
    if others:
        terminal.say()
        rows = [(each.name, f"{each.size:,}", ", ".join(each.members)) for each in others]
        terminal.say_table(("See also", "Size", "Such as"), rows)
