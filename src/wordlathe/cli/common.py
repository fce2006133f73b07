"""`wordlathe common`."""

from argparse import ArgumentParser, Namespace
from textwrap import fill
from typing import TYPE_CHECKING

from wordlathe.cli import terminal
from wordlathe.cli.searching import add_amount_flags, add_format_flags, add_word_flags, read_text, run_search

if TYPE_CHECKING:
    from wordlathe.solver.results import Result


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("words", nargs="+", metavar="WORD", help="two words or more, or - to read standard input")
    add_amount_flags(parser, "show the best N properties (default 20)")
    parser.add_argument("--timeout", type=float, metavar="SECONDS", help="stop after this long (default 30)")
    add_word_flags(parser)
    add_format_flags(parser)
    parser.epilog = "example:\n  wordlathe common scatter bother coward"


def run(args: Namespace) -> int:
    words = [read_text(word, "words") for word in args.words]
    from wordlathe.solver.common import common

    return run_search(args, lambda options: common(words, options), show_properties)


def show_properties(result: "Result") -> None:
    for rank, found in enumerate(result, 1):
        terminal.say(f"{rank:>2}. {getattr(found, 'name', '')} (score {found.score:.0f})")
        for label, texts in (("", getattr(found, "working", ())), ("Also: ", getattr(found, "more", ()))):
            if texts:
                terminal.say(fill(label + ", ".join(texts), 100, initial_indent="    ", subsequent_indent="    "))
