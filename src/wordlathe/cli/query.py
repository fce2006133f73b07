"""`wordlathe query`."""

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

from wordlathe.cli import terminal
from wordlathe.cli.batch import add_batch_flag, run_searches
from wordlathe.cli.searching import add_search_flags, read_file, read_text, run_search, search_options
from wordlathe.errors import InputError

_VERDICTS = {True: "holds", False: "FAILS", None: "unknown"}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("text", nargs="?", metavar="TEXT", help="the query, or - to read standard input")
    parser.add_argument("--file", metavar="PATH", help="read the query from a file")
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument("--plan", action="store_true", help="show the order of work and its estimates, and stop")
    instead.add_argument("--check", metavar="GUESS", help="test a guess, such as a=dream,b=daymare, line by line")
    add_batch_flag(instead, "query")
    add_search_flags(parser)
    parser.epilog = "example:\n  wordlathe query 'a, b: fruit; a ~ b'\n\n`wordlathe reference` describes the language."


def run(args: Namespace) -> int:
    from wordlathe.solver.jobs import run_query

    if args.batch and None in (args.text, args.file):
        args.text = args.text or args.file
        return run_searches(args, "query", run_query)
    if (args.text is None) == (args.file is None):
        raise InputError("Give one query: as TEXT, as - for standard input, or with --file PATH.")
    text = read_text(args.text, "query") if args.file is None else read_file(args.file, "query")
    if args.plan:
        return _plan(text, args)
    if args.check is not None:
        return _check(text, _guess(args.check), args)
    return run_search(args, lambda options: run_query(text, options))


def _plan(text: str, args: Namespace) -> int:
    from wordlathe.solver.jobs import plan_query

    with search_options(args) as options:
        plan = plan_query(text, options)
    count = ".0f" if args.csv else ",.0f"
    rows = [(str(step), f"{line.rows:{count}}", f"{line.seconds:.3f}", line.text) for step, line in enumerate(plan, 1)]
    _print(args, {"plan": plan}, ("#", "Rows", "Seconds", "Step"), rows)
    return terminal.FOUND


def _check(text: str, guess: dict[str, str], args: Namespace) -> int:
    from wordlathe.solver.jobs import check_query

    with search_options(args) as options:
        verdicts = check_query(text, guess, options)
    holds = all(verdict.holds for verdict in verdicts)
    rows = [(_VERDICTS[verdict.holds], verdict.statement, verdict.detail) for verdict in verdicts]
    _print(args, {"holds": holds, "verdicts": verdicts}, ("Verdict", "Statement", "Why"), rows)
    return terminal.FOUND if holds else terminal.NOTHING


def _guess(text: str) -> dict[str, str]:
    """The values of `a=dream,b=daymare`. A value may hold commas, as in `city=Paris, Texas`."""
    from wordlathe.solver.jobs import checked_text

    before, *parts = re.split(r"(?:^|,)\s*(\w+)\s*=", checked_text(text, "guess", "a=dream,b=daymare"))
    names, values = parts[::2], [value.strip(" ,") for value in parts[1::2]]
    if before or not all(values):
        raise InputError("Write the guess as names and values, as in --check a=dream,b=daymare.")
    if repeated := [name for name in names if names.count(name) > 1]:
        raise InputError(f"The guess gives {repeated[0]} twice.")
    return dict(zip(names, values, strict=True))


def _print(args: Namespace, reply: object, header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    from wordlathe.solver.results import csv_text, plain_data

    if args.json:
        terminal.say_json(plain_data(reply))
    elif args.csv:
        terminal.say(csv_text([name.lower() for name in header], rows), end="")
    else:
        terminal.say_table(header, rows)
