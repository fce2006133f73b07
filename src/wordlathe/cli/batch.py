"""`--batch`: one search for each line of a file, in one process."""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from wordlathe.cli import terminal
from wordlathe.cli.searching import finished, read_file, read_text, run_search, search_options, show_solutions
from wordlathe.errors import InputError

if TYPE_CHECKING:
    from argparse import _ActionsContainer

    from wordlathe.solver.jobs import Options, Result

MAX_SEARCHES = 10_000
_MOST_MEGABYTES = 40


class _Item(NamedTuple):
    text: str
    result: "Result"
    error: str


def add_batch_flag(parser: "_ActionsContainer", what: str) -> None:
    parser.add_argument(
        "--batch", action="store_true", help=f"read a file, or standard input, with one {what} to a line"
    )


def run_searches(
    args: Namespace,
    what: str,
    search: Callable[[str, "Options"], "Result"],
    show: Callable[["Result"], None] = show_solutions,
    say_json: Callable[["Result"], None] | None = None,
) -> int:
    """Run the one search that `args.text` gives or, with `--batch`, those in the file that it names."""
    if not args.batch:
        if args.text is None:
            raise InputError(f"The {what} is missing. Give it in quotes, or - to read standard input.")
        return run_search(args, partial(search, read_text(args.text, what)), show, say_json)
    statuses: set[int] = set()
    items = _searched(args, _lines("-" if args.text is None else args.text), search, statuses)
    (_say_json if args.json else _say_csv if args.csv else partial(_say_tables, show))(items)
    worst = (terminal.INTERRUPTED, InputError.exit_status, terminal.FOUND)
    return next((status for status in worst if status in statuses), terminal.NOTHING)


def _lines(path: str) -> list[tuple[int, str]]:
    """The lines that are not blank, with their numbers."""
    text = read_file(path, "batch", _MOST_MEGABYTES << 20).replace("\r\n", "\n").replace("\r", "\n")
    lines = [(number, line.strip()) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    if len(lines) > MAX_SEARCHES:
        raise InputError(f"The batch has {len(lines):,} searches; the limit is {MAX_SEARCHES:,}.")
    if not lines:
        raise InputError("The batch is empty. Write one search to a line.")
    return lines


def _searched(
    args: Namespace, lines: list[tuple[int, str]], search: Callable[[str, "Options"], "Result"], statuses: set[int]
) -> Iterator[_Item]:
    """Each line's result in turn. A mistake in one line costs the others nothing, and Ctrl-C ends them all."""
    from wordlathe.solver.jobs import Result, lexicon_for

    with search_options(args) as options:
        options = replace(options, opened=lexicon_for(options))
        for number, text in lines:
            try:
                item = _Item(text, finished(args, partial(search, text), options), "")
            except InputError as error:
                item = _Item(text, Result(), str(error))
                statuses.add(error.exit_status)
            yield item
            statuses.add(terminal.FOUND if item.result.solutions else terminal.NOTHING)
            for remark in filter(None, [item.error, *item.result.notes, item.result.stopped and item.result.shortfall]):
                terminal.notice(f"Line {number}: {remark}")
            if item.result.stopped == "interrupted":
                statuses.add(terminal.INTERRUPTED)
                return


def _say_json(items: Iterator[_Item]) -> None:
    import json

    for at, (text, result, error) in enumerate(items):
        reply = {"item": text} | result.to_dict() | ({"error": error} if error else {})
        sys.stdout.write((", " if at else '{"items": [') + json.dumps(reply))
    sys.stdout.write("]}\n")


def _say_csv(items: Iterator[_Item]) -> None:
    from wordlathe.solver.results import csv_text

    found = [(item.text, s.terms, round(s.score, 3), s.explanation) for item in items for s in item.result]
    width = max((len(terms) for _, terms, _, _ in found), default=1)
    header = ["item", *(f"term{number + 1}" for number in range(width)), "score", "explanation"]
    rows = ([text, *terms, *[""] * (width - len(terms)), *rest] for text, terms, *rest in found)
    terminal.say(csv_text(header, rows), end="")


def _say_tables(show: Callable[["Result"], None], items: Iterator[_Item]) -> None:
    for at, (text, result, error) in enumerate(items):
        remark = "  (a mistake)" if error else "" if result.complete else "  (there may be more)"
        terminal.say("\n" * bool(at) + text + (remark or "  (no results)" * (not result.solutions)))
        show(result)
