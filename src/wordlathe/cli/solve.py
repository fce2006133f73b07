"""`wordlathe solve`."""

from argparse import ArgumentParser, Namespace
from functools import partial
from textwrap import indent, shorten
from typing import TYPE_CHECKING

from wordlathe.cli import terminal
from wordlathe.cli.common import show_properties
from wordlathe.cli.searching import add_search_flags, read_text, run_search

if TYPE_CHECKING:
    from wordlathe.engine.results import Solution
    from wordlathe.solver.results import Reading, Result

# About two lines of a terminal. `--json` holds every reading in full.
_WIDEST_CHANGE = 160


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "text", metavar="TEXT", help="the puzzle as it was set, a short question, or - to read standard input"
    )
    parser.add_argument("--hint", action="count", default=0, help="give a hint, not the answer; repeat it for more")
    parser.add_argument("--model", metavar="NAME", help="also send the puzzle to this model at WORDLATHE_MODEL_URL")
    add_search_flags(parser)
    parser.epilog = 'example:\n  wordlathe solve "Name a fruit. Rearrange its letters to name another fruit."'


def run(args: Namespace) -> int:
    text = read_text(args.text, "puzzle")
    from wordlathe.solver.solve import solve

    sources = []
    if args.model is not None:
        from wordlathe.solver.model import ask_model

        sources.append(partial(ask_model, args.model))
    return run_search(args, lambda options: solve(text, options, hint=args.hint, sources=sources), _show)


def _show(result: "Result") -> None:
    for hint in result.hints:
        terminal.say(hint)
    if result.solutions and not result.readings:
        show_properties(result)
    elif result.solutions:
        rows = [_row(rank, answer) for rank, answer in enumerate(result, 1)]
        unneeded = {"Reading"} if len(result.readings) < 2 else set()
        unneeded |= {"Standing", "Score"} if all(row["Standing"] == "fits" for row in rows) else set()
        header = [name for name in rows[0] if name not in unneeded and any(row[name] for row in rows)]
        terminal.say_table(header, [[row[name] for name in header] for row in rows], strong=1)
    for number, reading in enumerate(result.readings, 1):
        _show_reading(number, reading, result)


def _row(rank: int, answer: "Solution") -> dict[str, str]:
    from wordlathe.solver.results import list_scores_text

    suggested = ", ".join(getattr(answer, "suggested", ()))
    return {
        "#": str(rank),
        "Answer": ", ".join(answer.terms),
        "List score": list_scores_text(answer.list_scores),
        "Standing": getattr(answer, "standing", ""),
        "Score": f"{answer.score:z.1f}",
        "Reading": str(getattr(answer, "reading", 0) + 1),
        "Working": answer.explanation + (f" (only the chat model vouches for {suggested})" if suggested else ""),
    }


def _show_reading(number: int, reading: "Reading", result: "Result") -> None:
    """The first reading as a query, and each other one as what it changes."""
    first = result.readings[0]
    if number == 1:
        heading = "Reading 1" if len(result.readings) > 1 else "Read as"
        gap = "\n" if result.solutions or result.hints else ""
        terminal.say(f"{gap}{heading} (you can edit it, and run it with `wordlathe query`):")
        terminal.say(indent(reading.query.rstrip(), "    "))
    else:
        shared = set(first.query.splitlines())
        changed = [line for line in reading.query.splitlines() if line not in shared and not line.startswith("#")]
        terminal.say(
            f"Reading {number} differs" + (f": {shorten('; '.join(changed), _WIDEST_CHANGE)}" if changed else ".")
        )
    for label, remarks, said in (("Loosened", reading.loosened, ()), ("Ignored", reading.ignored, first.ignored)):
        for remark in remarks:
            if number == 1 or remark not in said:
                terminal.say(f"  {label}: {remark}")
