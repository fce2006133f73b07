"""`wordlathe square`."""

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from wordlathe.cli import terminal
from wordlathe.cli.searching import add_as_query_flag, add_search_flags, run_written
from wordlathe.folding import fold

if TYPE_CHECKING:
    from wordlathe.solver.jobs import Result

_LINE = 80
_GAP = " " * 4


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "rows", nargs="*", metavar="ROW", help="the first rows; ? is an open cell, or alone an open row"
    )
    flags = parser.add_argument_group("grid")
    flags.add_argument("--size", type=int, metavar="N", help="the letters in a row, if no row shows it")
    flags.add_argument("--height", type=int, metavar="N", help="the number of rows, if the grid is not square")
    flags.add_argument("--double", action="store_true", help="use different words across and down")
    flags.add_argument("--row", action="append", metavar="CATEGORY", help="each row's category in turn, or ? for any")
    flags.add_argument("--words", metavar="CATEGORY", help="the words elsewhere (default playable)")
    add_as_query_flag(parser)
    add_search_flags(parser)
    parser.epilog = """examples:
  wordlathe square heart
  wordlathe square --size 4 --double --row animal
  wordlathe square 'c??t' '?' '??z?'"""


def run(args: Namespace) -> int:
    from wordlathe.solver.figures import square_text

    return run_written(
        args,
        lambda options: square_text(
            args.rows, options, args.size, args.double, args.height, args.row or (), args.words
        ),
        _show,
    )


def _show(result: "Result") -> None:
    """The grids side by side, best first."""
    grids = [
        [" ".join(fold(text).upper()) for name, text in solution.bindings.items() if name.startswith("row")]
        for solution in result
    ]
    beside = _LINE // len(grids[0][0] + _GAP) if grids else 1
    bands = [
        "\n".join(map(_GAP.join, zip(*grids[at : at + beside], strict=True))) for at in range(0, len(grids), beside)
    ]
    if bands:
        terminal.say("\n\n".join(bands))
