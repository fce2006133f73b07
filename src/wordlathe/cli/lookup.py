"""`wordlathe lookup`."""

from argparse import ArgumentParser, Namespace

from wordlathe.cli import terminal
from wordlathe.cli.searching import (
    add_amount_flags,
    add_format_flags,
    add_word_flags,
    read_text,
    search_options,
)

# Few enough that one term fits a screen.
_READABLE = 8


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("terms", nargs="+", metavar="TERM", help="a word or name, or - to read one from each line")
    add_amount_flags(parser, f"show N items of each list (default {_READABLE}, or 20 with --json or --csv)")
    add_word_flags(parser)
    add_format_flags(parser)


def run(args: Namespace) -> int:
    from wordlathe.solver.jobs import checked_text
    from wordlathe.solver.lookup import lookup
    from wordlathe.solver.results import csv_text

    terms = args.terms
    if terms == ["-"]:
        lines = checked_text(read_text("-", "list of terms"), "list of terms").split("\n")
        terms = [line.strip() for line in lines if line.strip()]
    if args.limit is None and not (args.json or args.csv):
        args.limit = _READABLE
    with search_options(args) as options:
        entries = lookup(terms, options)
    if args.json:
        terminal.say_json({"entries": [entry.to_dict() for entry in entries]})
    elif args.csv:
        rows = ((entry.term, *fact) for entry in entries for fact in entry.facts())
        terminal.say(csv_text(("term", "fact", "value"), rows), end="")
    else:
        for place, entry in enumerate(entries):
            terminal.say(("\n" if place else "") + entry.term.upper())
            terminal.say_table(("", ""), entry.facts())
    if not args.json and not all(entry.complete for entry in entries):
        terminal.notice("Some lists are longer than this. --limit N or --all shows more.")
    return terminal.FOUND if any(entry.known for entry in entries) else terminal.NOTHING
