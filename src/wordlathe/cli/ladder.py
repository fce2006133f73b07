"""`wordlathe ladder`."""

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from wordlathe.cli import terminal
from wordlathe.cli.searching import add_as_query_flag, add_search_flags, run_written

if TYPE_CHECKING:
    from wordlathe.solver.jobs import Result


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("start", metavar="FROM", help="the first word")
    parser.add_argument("end", nargs="?", metavar="TO", help="the last word; without it, go as far as possible")
    flags = parser.add_argument_group("steps")
    flags.add_argument(
        "--step", action="append", choices=("change", "drop", "add"), help="what happens to one letter; repeat for more"
    )
    flags.add_argument("--rearrange", action="store_true", help="also rearrange the letters at each step")
    flags.add_argument("--words", metavar="CATEGORY", help="the words in between (default playable)")
    add_as_query_flag(parser)
    add_search_flags(parser)
    parser.epilog = """examples:
  wordlathe ladder cold warm
  wordlathe ladder startling --step drop
  wordlathe ladder at --step add --rearrange"""


def run(args: Namespace) -> int:
    from wordlathe.solver.figures import ladder_text

    return run_written(
        args,
        lambda options: ladder_text(args.start, args.end, options, args.step or (), args.rearrange, args.words),
        _show,
    )


def _show(result: "Result") -> None:
    if rows := [(str(rank), str(len(row.terms) - 1), ", ".join(row.terms)) for rank, row in enumerate(result, 1)]:
        terminal.say_table(("#", "Steps", "Ladder"), rows, strong=2)
