"""`wordlathe match`."""

from argparse import ArgumentParser, Namespace
from functools import partial

from wordlathe.cli.batch import add_batch_flag, run_searches
from wordlathe.cli.searching import add_as_query_flag, add_search_flags, read_text, say_query
from wordlathe.errors import InputError


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("text", nargs="?", metavar="PATTERN", help="the pattern, or - to read standard input")
    parser.add_argument("--dialect", choices=("qat", "umiaq"), default="qat", help="whose syntax it is (default qat)")
    add_as_query_flag(parser)
    add_batch_flag(parser, "pattern")
    add_search_flags(parser)
    parser.epilog = """examples:
  wordlathe match 'l..x*'                 . is a letter, * any run, @ a vowel, # a consonant
  wordlathe match '/triangle.'            an anagram with one blank
  wordlathe match 'h*g (3,3)'             with words of these lengths
  wordlathe match 'AB;BA;|A|=3;|B|>=2'    capitals are variables, and ; joins clauses"""


def run(args: Namespace) -> int:
    from wordlathe.cli.sheets import HeldSheet
    from wordlathe.engine.rows import without_collecting
    from wordlathe.solver.match import as_query, match

    if args.as_query:
        if args.batch or args.text is None:
            raise InputError("--as-query takes one pattern.")
        return say_query(args, as_query(read_text(args.text, "pattern"), args.dialect))
    search = without_collecting(partial(match, dialect=args.dialect))
    if args.batch or args.csv or args.online or args.urban:
        return run_searches(args, "pattern", search)
    held = HeldSheet()
    return run_searches(args, "pattern", partial(search, rows=held.rows), held.show, held.say_json)
