"""The table of commands, and reading their arguments.

This uses argparse, because importing a command-line library would cost more time than most searches.
"""

import argparse
import re
from importlib import import_module
from typing import Any, NoReturn

from wordlathe.cli import terminal
from wordlathe.errors import InputError

COMMANDS = {
    "solve": "Solve a puzzle or a short question, in English.",
    "round": "Apply one instruction to many items, as in an on-air round.",
    "common": "Find what some words have in common.",
    "query": "Run a query over letters, sounds and meanings.",
    "match": "Find the words that fit a Qat or Umiaq pattern.",
    "anagram": "Rearrange letters into one word or several.",
    "ladder": "Get from one word to another, a letter at a time.",
    "square": "Fill a word square or a small grid.",
    "lookup": "Show what the lexicon knows about words and names.",
    "categories": "Find categories and show their members.",
    "discover": "Find wordplay links between two categories.",
    "lists": "Import, fetch, show, export and remove your own lists.",
    "serve": "Open the workbench in a web browser.",
    "reranker": "Download or remove the optional model that ranks clues better.",
    "reference": "Print the reference of the query language.",
    "mcp": "Serve Wordlathe to an assistant over standard input and output.",
}
_EXAMPLES = """examples:
  wordlathe solve "Name a fruit. Rearrange its letters to name another fruit."
  wordlathe query 'a: animal; reverse(a) in "common word"'
  wordlathe match 'c.t'
  wordlathe lookup daymare

`wordlathe COMMAND --help` describes a command."""
# No argument of a process can hold this character, so it can mark the ones that only look like flags.
_TEXT = "\0"


class Parser(argparse.ArgumentParser):
    """A parser whose mistakes are Wordlathe's errors. Abbreviated flags are refused, so new flags break no script."""

    def __init__(self, **settings: Any) -> None:
        defaults: dict[str, Any] = {"allow_abbrev": False, "formatter_class": argparse.RawDescriptionHelpFormatter}
        super().__init__(**(defaults | settings))

    def error(self, message: str) -> NoReturn:
        message = message.replace(_TEXT, "").replace("\\x00", "")[:300]
        advice = " Put text of several words in quotes." if re.match(r"unrecognized arguments: [^-]", message) else ""
        raise InputError(f"{message[0].upper()}{message[1:]}.{advice} See `{self.prog} --help`.")


def run(arguments: list[str]) -> int:
    """The exit status of the command that the arguments name."""
    name, *rest = arguments or ["--help"]
    if name in ("-h", "--help", "help"):
        if rest and rest[0] in COMMANDS:
            return run([rest[0], "--help"])
        terminal.say(_overview())
        return terminal.FOUND
    if name == "--version":
        from wordlathe import __version__

        terminal.say(f"wordlathe {__version__}")
        return terminal.FOUND
    if name not in COMMANDS:
        raise InputError(_unknown(name))
    command = import_module(f"wordlathe.cli.{name}")
    parser = Parser(prog=f"wordlathe {name}", description=COMMANDS[name])
    command.add_arguments(parser)
    try:
        args = _parse(parser, rest)
    except SystemExit:
        return terminal.FOUND
    return int(command.run(args))


def _overview() -> str:
    commands = "\n".join(f"  {name:<12}{summary}" for name, summary in COMMANDS.items())
    usage = "usage: wordlathe COMMAND ...\n       wordlathe --version"
    return f"{usage}\n\nSolve wordplay puzzles offline.\n\ncommands:\n{commands}\n\n{_EXAMPLES}"


def _unknown(name: str) -> str:
    from difflib import get_close_matches

    near = get_close_matches(name[:40], COMMANDS, 1) or (["solve"] if " " in name else [])
    advice = f"Did you mean `wordlathe {near[0]}`?" if near else "`wordlathe --help` lists the commands."
    return f"There is no command called {name[:40]!r}. {advice}"


def _parse(parser: Parser, arguments: list[str]) -> argparse.Namespace:
    """The arguments, in any order. Text may start with a dash, as `-ing` and `- Name a fruit` do."""
    end = arguments.index("--") if "--" in arguments else len(arguments)
    marked = [_TEXT + each if _only_looks_like_flag(each) else each for each in arguments[:end]]
    marked += [_TEXT + each if each.startswith("-") else each for each in arguments[end + 1 :]]
    try:
        args = parser.parse_intermixed_args(marked)
    except TypeError:
        # argparse cannot intermix the arguments of a command that has subcommands.
        args = parser.parse_args(marked)
    return argparse.Namespace(**{name: _unmarked(value) for name, value in vars(args).items()})


def _only_looks_like_flag(argument: str) -> bool:
    flag_or_number = r"-|-h|--[a-z][a-z-]*(=.*)?|-\d+|-\d*\.\d+"
    return argument.startswith("-") and not re.fullmatch(flag_or_number, argument, re.DOTALL)


def _unmarked(value: object) -> object:
    if isinstance(value, list):
        return [_unmarked(item) for item in value]
    return value.removeprefix(_TEXT) if isinstance(value, str) else value
