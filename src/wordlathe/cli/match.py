"""`wordlathe match`."""

from argparse import ArgumentParser, Namespace

from wordlathe.cli import terminal
from wordlathe.cli.searching import add_search_flags, read_text, run_search


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("text", metavar="PATTERN", help="the pattern, or - to read standard input")
    parser.add_argument("--dialect", choices=("qat", "umiaq"), default="qat", help="whose syntax it is (default qat)")
    parser.add_argument("--as-query", action="store_true", help="print the equal query, and stop")
    add_search_flags(parser)
    parser.epilog = """examples:
  wordlathe match 'l..x*'                 . is a letter, * any run, @ a vowel, # a consonant
  wordlathe match '/triangle.'            an anagram with one blank
  wordlathe match 'AB;BA;|A|=3;|B|>=2'    capitals are variables, and ; joins clauses"""


def run(args: Namespace) -> int:
    from wordlathe.solver.match import as_query, match, without_collecting

    text = read_text(args.text, "pattern")
    if not args.as_query:
        with without_collecting():
            return run_search(args, lambda options: match(text, options, args.dialect))
    query = as_query(text, args.dialect)
    if args.json:
        terminal.say_json({"query": query})
    else:
        terminal.say(query)
    return terminal.FOUND
