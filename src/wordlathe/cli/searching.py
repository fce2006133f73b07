"""What the commands that search share: their flags, reading their text, Ctrl-C, and printing their result."""

import signal
import sys
import threading
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, BinaryIO

from wordlathe.cli import terminal
from wordlathe.cli.progress import ProgressBar
from wordlathe.decoding import text_of
from wordlathe.errors import InputError

if TYPE_CHECKING:
    from wordlathe.solver.jobs import Options, Result

_MOST_CHARACTERS = 10_000
# Enough for one character more than any text may have, however it is encoded.
_MOST_BYTES = 4 * (_MOST_CHARACTERS + 2)


def add_search_flags(parser: ArgumentParser) -> None:
    """The flags that every search takes."""
    add_amount_flags(parser, "show the best N results (default 20)")
    parser.add_argument("--timeout", type=float, metavar="SECONDS", help="stop after this long (default 30)")
    add_word_flags(parser)
    # Two flags, because one with an optional value would swallow the text that follows it.
    online = parser.add_argument_group("online (sends the best candidates to the dictionary)")
    online.add_argument("--online", action="store_true", help="rank them again by their definitions in Wiktionary")
    online.add_argument("--online=urban", action="store_true", dest="urban", help="also use Urban Dictionary")
    add_format_flags(parser)


def add_amount_flags(parser: ArgumentParser, limit_help: str) -> None:
    """`--limit` and `--all`."""
    amount = parser.add_mutually_exclusive_group()
    amount.add_argument("--limit", type=int, metavar="N", help=limit_help)
    amount.add_argument("--all", action="store_true", help="show them all")


def add_word_flags(parser: ArgumentParser) -> None:
    """The flags that choose the words."""
    flags = parser.add_argument_group("words")
    flags.add_argument("--list", dest="word_list", metavar="NAME_OR_FILE", help="use this list as the words")
    flags.add_argument("--min-score", type=float, metavar="N", help="leave out entries that score less (50 is fair)")
    flags.add_argument("--offensive", action="store_true", help="include slurs and obscenities")


def add_format_flags(parser: ArgumentParser) -> None:
    """`--json` and `--csv`."""
    formats = parser.add_argument_group("output").add_mutually_exclusive_group()
    formats.add_argument("--json", action="store_true", help="print one JSON object")
    formats.add_argument("--csv", action="store_true", help="print CSV for a spreadsheet")


def add_as_query_flag(parser: ArgumentParser) -> None:
    parser.add_argument("--as-query", action="store_true", help="print the equal query, and stop")


def say_query(args: Namespace, query: str) -> int:
    """What `--as-query` prints."""
    if args.json:
        terminal.say_json({"query": query})
    else:
        terminal.say(query)
    return terminal.FOUND


def run_written(args: Namespace, write: Callable[["Options"], str], show: Callable[["Result"], None]) -> int:
    """Run, or print, the query that a command writes."""
    from wordlathe.solver.jobs import run_query

    if not args.as_query:
        return run_search(args, lambda options: run_query(write(options), options), show)
    with search_options(args) as options:
        query = write(options)
    return say_query(args, query)


def read_text(argument: str, what: str) -> str:
    """The argument, or standard input if it is `-`. `what` names the text in errors."""
    return read_file(argument, what) if argument == "-" else argument


def _standard_input(what: str) -> BinaryIO:
    if sys.stdin is None:
        raise InputError(f"Cannot read the {what}: standard input is closed.")
    if sys.stdin.isatty():
        terminal.notice(f"Paste the {what}, then press Ctrl-D on a new line (Ctrl-Z and Enter on Windows).")
    return sys.stdin.buffer


def read_file(path: str, what: str, most_bytes: int = _MOST_BYTES) -> str:
    """The text of a file, or standard input if the path is `-`."""
    if path == "-":
        return _decoded(_standard_input(what), what, most_bytes)
    try:
        with open(path, "rb") as file:
            return _decoded(file, what, most_bytes)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None


@contextmanager
def search_options(args: Namespace) -> Iterator["Options"]:
    """The options that the flags give, with a progress bar that lasts as long as the `with` block."""
    from wordlathe.solver.jobs import Options

    given = {name: vars(args).get(name) for name in ("limit", "timeout", "min_score", "word_list", "offensive")}
    chosen = {name: value for name, value in given.items() if value is not None}
    if vars(args).get("all"):
        chosen["limit"] = None
    with ProgressBar() as bar:
        yield Options(**chosen, progress=bar.searching, building=bar.building, cancel=threading.Event())


def run_search(
    args: Namespace,
    search: Callable[["Options"], "Result"],
    show: Callable[["Result"], None] | None = None,
    say_json: Callable[["Result"], None] | None = None,
) -> int:
    """Run a search with the flags' options, print its result, and return the exit status.

    `show` replaces the usual table, and `say_json` is a quicker way to write the usual JSON.
    """
    with search_options(args) as options:
        result = finished(args, search, options)
    if args.json and say_json:
        say_json(result)
    elif args.json:
        terminal.say_json(result.to_dict())
    elif args.csv:
        terminal.say(result.to_csv(), end="")
    else:
        (show or show_solutions)(result)
    _give_notices(result, terse=args.json or args.csv)
    if result.stopped == "interrupted":
        return terminal.INTERRUPTED
    return terminal.FOUND if result.solutions or result.hints else terminal.NOTHING


def finished(args: Namespace, search: Callable[["Options"], "Result"], options: "Options") -> "Result":
    """The result of a search, ranked again online if that was asked for, and marked if Ctrl-C cut it short."""
    from wordlathe.solver.jobs import Result

    if vars(args).get("online") or vars(args).get("urban"):
        from wordlathe.solver.definitions import with_definitions

        search = partial(with_definitions, search, urban=args.urban)
    try:
        with _ctrl_c_cancels(options):
            result = search(options)
    except KeyboardInterrupt:
        return Result(complete=False, stopped="interrupted")
    if options.cancel is not None and options.cancel.is_set():
        result.complete, result.stopped = False, "interrupted"
    return result


def show_solutions(result: "Result") -> None:
    """The solutions as a table, with their working if they have any."""
    if result.solutions:
        show_columns(*zip(*((s.terms, s.list_scores, s.score, s.explanation) for s in result), strict=True))


def show_columns(
    terms: Sequence[Sequence[str]],
    list_scores: Sequence[Sequence[float | None]],
    scores: Sequence[float],
    working: Sequence[str],
) -> None:
    from wordlathe.solver.results import list_scores_text

    columns: dict[str, Sequence[str]] = {
        "#": list(map(str, range(1, len(terms) + 1))),
        "Answer": list(map(", ".join, terms)),
        "List score": list(map(list_scores_text, list_scores)),
        "Score": [f"{score:z.1f}" for score in scores],
        "Working": working,
    }
    columns = {name: cells for name, cells in columns.items() if any(cells) or name == "Answer"}
    terminal.say_table(list(columns), list(zip(*columns.values(), strict=True)), strong=1)


def _give_notices(result: "Result", terse: bool) -> None:
    is_said = any(note.startswith(("No results", "Not understood")) for note in result.notes)
    if not (terse or result.solutions or result.hints or is_said):
        terminal.notice("No results.")
    for note in result.notes:
        terminal.notice(note)
    if result.stopped:
        terminal.notice(result.shortfall + " --timeout allows longer." * (result.stopped == "timeout"))
    elif not (terse or result.complete) and result.solutions:
        terminal.notice(f"{result.shortfall} --limit N or --all shows them.")


@contextmanager
def _ctrl_c_cancels(options: "Options") -> Iterator[None]:
    """Once the search runs, a first Ctrl-C asks it to stop and keep its results. Any other Ctrl-C stops at once."""
    from wordlathe.solver.jobs import is_searching

    def interrupt(*_: object) -> None:
        if options.cancel is None or options.cancel.is_set() or not is_searching(options):
            raise KeyboardInterrupt
        options.cancel.set()

    if threading.current_thread() is not threading.main_thread():
        yield
        return
    previous = signal.signal(signal.SIGINT, interrupt)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous)


def _decoded(file: BinaryIO, what: str, most_bytes: int) -> str:
    if len(content := file.read(most_bytes)) == most_bytes:
        limit = f"{_MOST_CHARACTERS:,} characters" if most_bytes == _MOST_BYTES else f"{most_bytes >> 20} MB"
        raise InputError(f"The {what} is too long; the limit is {limit}.")
    if (found := text_of(content)) is None:
        raise InputError(f"The {what} is not text. Save it as UTF-8.")
    return found[0]
