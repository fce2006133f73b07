"""`wordlathe solve`."""

from argparse import ArgumentParser, Namespace
from textwrap import indent
from typing import TYPE_CHECKING

from wordlathe.cli import terminal
from wordlathe.cli.searching import add_search_flags, read_text, run_search, show_solutions

if TYPE_CHECKING:
    from wordlathe.solver.results import Reading, Result


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("text", metavar="TEXT", help="the puzzle as it was set, or - to read standard input")
    parser.add_argument("--hint", action="count", default=0, help="give a hint, not the answer; repeat it for more")
    add_search_flags(parser)
    parser.epilog = 'example:\n  wordlathe solve "Name a country. Rearrange its letters to name another country."'


def run(args: Namespace) -> int:
    text = read_text(args.text, "puzzle")
    from wordlathe.solver.solve import solve

    return run_search(args, lambda options: solve(text, options, hint=args.hint), _show)


def _show(result: "Result") -> None:
    for hint in result.hints:
        terminal.say(hint)
    show_solutions(result)
    if result.readings:
        _show_reading(result.readings[0], result)


def _show_reading(reading: "Reading", result: "Result") -> None:
    heading = "Read as" if result.understood else "A query to start from"
    terminal.say(f"\n{heading} (edit it, and run it with `wordlathe query`):\n{indent(reading.query.rstrip(), '    ')}")
    for change in reading.loosened:
        terminal.say(f"Loosened: {change}")
    for sentence in reading.ignored:
        terminal.say(f"Ignored: {sentence}")
