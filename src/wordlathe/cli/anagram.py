"""`wordlathe anagram`."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from wordlathe.cli import terminal
from wordlathe.cli.batch import add_batch_flag, run_searches
from wordlathe.cli.searching import add_search_flags, show_solutions

if TYPE_CHECKING:
    from wordlathe.engine import Solution
    from wordlathe.engine.anagrams import Listing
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
    if args.batch or args.csv or args.online or args.urban:
        return run_searches(args, "text to rearrange", search, _show_phrases)
    long = _LongList()
    return run_searches(args, "text to rearrange", partial(search, rows=long.rows), long.show, long.say_json)


class _LongList:
    """Holds back a listing that is too long for a styled table, and gives the result only its best row."""

    listing: "Listing | None" = None

    def rows(self, listing: "Listing") -> list["Solution"]:
        if len(listing) <= terminal.MOST_STYLED_ROWS or listing.fixed is not None:
            return listing.solutions()
        self.listing = listing
        return listing[:1].solutions()

    def show(self, result: "Result") -> None:
        from wordlathe.cli.phrases import say_table

        return say_table(self.listing) if self.listing else _show_phrases(result)

    def say_json(self, result: "Result") -> None:
        from wordlathe.cli.phrases import say_json

        return say_json(self.listing, result) if self.listing else terminal.say_json(result.to_dict())


def _show_phrases(result: "Result") -> None:
    show_solutions(replace(result, solutions=[replace(row, terms=(" ".join(row.terms),)) for row in result]))
