"""`wordlathe anagram`."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from wordlathe.cli.batch import add_batch_flag, run_searches
from wordlathe.cli.searching import add_search_flags, show_solutions

if TYPE_CHECKING:
    from wordlathe.solver.jobs import Result


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("text", nargs="?", metavar="LETTERS", help="the letters, or - to read standard input")
    add_batch_flag(parser, "text")
    flags = parser.add_argument_group("phrases")
    flags.add_argument("--min-length", type=int, metavar="N", help="use no word of fewer letters")
    flags.add_argument("--max-words", type=int, metavar="N", help="use at most this many words")
    flags.add_argument("--include", action="append", metavar="WORD", help="use this word; repeat for more")
    flags.add_argument("--exclude", action="append", metavar="WORD", help="never use this word; repeat for more")
    flags.add_argument("--part", action="append", metavar="CATEGORY", help="one word's category; repeat for each")
    add_search_flags(parser)
    parser.epilog = """examples:
  wordlathe anagram dormitory
  wordlathe anagram 'retinas?' --max-words 1        ? is a blank, and [ef] one of those letters
  wordlathe anagram 'pomegrana' --part fruit --part fruit"""


def run(args: Namespace) -> int:
    from wordlathe.solver.anagram import anagram

    search = partial(
        anagram,
        min_length=args.min_length,
        max_words=args.max_words,
        include=args.include or (),
        exclude=args.exclude or (),
        parts=args.part or (),
    )
    return run_searches(args, "text to rearrange", search, _show_phrases)


def _show_phrases(result: "Result") -> None:
    show_solutions(replace(result, solutions=[replace(row, terms=(" ".join(row.terms),)) for row in result]))
