"""`wordlathe lists fetch` and `wordlathe lists refresh`."""

import os
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable
from typing import TYPE_CHECKING

from wordlathe.cli import terminal
from wordlathe.cli.progress import ProgressBar

if TYPE_CHECKING:
    from wordlathe.solver.fetch import Watch
    from wordlathe.solver.lists import Saved

_EXAMPLES = """examples:
  wordlathe lists fetch fruits --wikipedia "List of culinary fruits" --extends fruit
  wordlathe lists fetch stars --wikidata actor

Set WORDLATHE_CONTACT to your e-mail address or web page. Wikimedia limits clients that give none."""


def add_fetch_arguments(parser: ArgumentParser) -> None:
    parser.epilog, parser.formatter_class = _EXAMPLES, RawDescriptionHelpFormatter
    source = parser.add_argument_group("source (give one)").add_mutually_exclusive_group(required=True)
    source.add_argument("--wikipedia", metavar="TITLE", help="a list article: its title, address or saved .html file")
    source.add_argument("--category", metavar="TITLE", help="a Wikipedia category")
    source.add_argument("--wikidata", metavar="CLASS", help="a class such as actor, film or brand, or a Q-id")
    source.add_argument("--titles", choices=("wiktionary", "wikipedia"), help="all page titles, ranked low")
    parser.add_argument("--column", help="with --wikipedia: take only this table column, by heading or number")
    parser.add_argument("--depth", type=int, metavar="N", help="with --category: levels of subcategories (default 1)")
    parser.add_argument("--limit", type=int, metavar="N", help="with --wikidata: how many names (default 2000)")
    parser.add_argument("--replace", action="store_true", help="replace a list of this name, keeping your edits")
    parser.add_argument("--extends", metavar="CATEGORY", help="also add the entries to this built-in category")


def fetch(args: Namespace) -> int:
    from wordlathe.solver.fetch import KINDS, fetch_list

    kind, location = next((kind, given) for kind in KINDS if (given := vars(args).get(kind)) is not None)
    if kind == "wikipedia" and _is_saved_page(location):
        kind = "html"
    options = {"column": args.column, "depth": args.depth, "limit": args.limit}

    def save(watch: "Watch", bar: ProgressBar) -> "Saved":
        keeping = {"replace": args.replace, "extends": args.extends}
        return fetch_list(args.name, kind, location, options, **keeping, watch=watch, building=bar.building)

    return _report(args, save)


def refresh(args: Namespace) -> int:
    from wordlathe.solver.fetch import refresh_list

    return _report(args, lambda watch, _: refresh_list(args.name, watch))


def _is_saved_page(text: str) -> bool:
    """A missing file's path is still a path, and is never sent to Wikipedia as a title."""
    looks_like_one = text.lower().endswith((".html", ".htm")) or text.startswith(("/", "./", "../", "~/"))
    return "://" not in text and (looks_like_one or os.path.isfile(text))


def _report(args: Namespace, save: Callable[["Watch", ProgressBar], "Saved"]) -> int:
    from wordlathe.solver.fetch import Watch

    with ProgressBar() as bar:
        saved = save(Watch(progress=lambda doing: bar.show(doing, None), notice=terminal.notice), bar)
    return say_saved(args, saved)


def say_saved(args: Namespace, saved: "Saved") -> int:
    if args.json:
        terminal.say_json(saved.to_dict())
    else:
        terminal.say("\n".join(saved.lines()))
    return terminal.FOUND
