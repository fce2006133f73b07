"""`wordlathe query`."""

from argparse import ArgumentParser, Namespace

from wordlathe.cli.searching import add_search_flags, read_text, run_search


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("text", metavar="TEXT", help="the query, or - to read standard input")
    add_search_flags(parser)


def run(args: Namespace) -> int:
    from wordlathe.solver.jobs import run_query

    text = read_text(args.text, "query")
    return run_search(args, lambda options: run_query(text, options))
