"""`wordlathe round`."""

from argparse import ArgumentParser, Namespace
from textwrap import indent
from typing import TYPE_CHECKING

from wordlathe.cli import terminal
from wordlathe.cli.searching import add_amount_flags, add_format_flags, add_word_flags, read_file, search_options

if TYPE_CHECKING:
    from wordlathe.solver.rounds import ItemResult, RoundResult

# Answers with a smaller share of the chances than this, as a log, are left out of the table.
_WORTH_NAMING, _MOST_OTHERS = -3.0, 3
# More than the longest round may have, in any encoding.
_MOST_BYTES = 21_000_000
_EXAMPLE = """TEXT is an instruction, an optional example, an empty line, and then one item to a line:

  Replace two adjacent letters to get a country.
  Example: SUDDEN -> Sweden

  BRAZEN
  CANAPE

A query that uses `item`, `extra` or `clue` may stand in place of the instruction: a: country; item ~ a"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("text", metavar="TEXT", help="the round, or - to read standard input")
    add_amount_flags(parser, "keep the best N answers to each item (default 20)")
    parser.add_argument("--timeout", type=float, metavar="SECONDS", help="stop the round after this long (default 30)")
    add_word_flags(parser)
    add_format_flags(parser)
    parser.epilog = _EXAMPLE


def run(args: Namespace) -> int:
    text = read_file("-", "round", _MOST_BYTES) if args.text == "-" else args.text
    from wordlathe.solver.rounds import play_round

    with search_options(args) as options:
        result = play_round(text, options)
    if args.json:
        terminal.say_json(result.to_dict())
    elif args.csv:
        terminal.say(result.to_csv(), end="")
    elif result.readings:
        _show(result)
    for note in result.notes:
        terminal.notice(note)
    if result.stopped == "interrupted":
        return terminal.INTERRUPTED
    if result.stopped:
        terminal.notice("The time limit ended the round before every item was answered. --timeout allows longer.")
    return terminal.FOUND if any(item.solutions for item in result) else terminal.NOTHING


def _show(result: "RoundResult") -> None:
    terminal.say_table(("Item", "Answer", "Working", "Or"), list(map(_row, result)), strong=1)
    for number, reading in enumerate(result.readings):
        terminal.say(
            "For some items:" if number else "\nRead as (an edited query can stand in place of the instruction):"
        )
        terminal.say(indent(reading.query, "    "))


def _row(each: "ItemResult") -> tuple[str, ...]:
    if not each.solutions:
        return each.item, "no answer" if each.complete else "not finished", "", ""
    best, *rest = each.solutions
    others = [" ".join(other.terms) for other in rest[:_MOST_OTHERS] if other.score > _WORTH_NAMING]
    return each.item, " ".join(best.terms), best.explanation, ", ".join(others)
