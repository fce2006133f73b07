"""`wordlathe discover`."""

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from wordlathe.cli import terminal
from wordlathe.cli.searching import add_search_flags, run_search

if TYPE_CHECKING:
    from wordlathe.solver.results import Result

_UNIQUE = {True: "the only answer", False: "there are other answers", None: "not checked for other answers"}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("first", metavar="FROM", help="a category, or a word if it stands alone")
    parser.add_argument("second", nargs="?", metavar="TO", help="the category to arrive at")
    parser.add_argument("--word", action="store_true", help="take FROM as a word, even with a category after it")
    add_search_flags(parser)
    parser.epilog = 'examples:\n  wordlathe discover country "body part"\n  wordlathe discover stressed'


def run(args: Namespace) -> int:
    from wordlathe.solver.discover import discover

    return run_search(args, lambda options: discover(args.first, args.second, options, word=args.word), _show)


def _show(result: "Result") -> None:
    from wordlathe.solver.discover import Link

    for rank, link in enumerate(result, 1):
        if isinstance(link, Link):
            terminal.say(f"{rank:>2}. {' → '.join(link.terms)}  ({_UNIQUE[link.unique]})")
            terminal.say(f"    {link.draft}\n    {'; '.join(link.query.splitlines())}")
