"""`wordlathe lists` and its subcommands."""

import sys
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from wordlathe.cli import fetch, terminal
from wordlathe.cli.progress import ProgressBar
from wordlathe.errors import InputError

if TYPE_CHECKING:
    from wordlathe.solver.lists import ListInfo

_EXAMPLES = """examples:
  wordlathe lists import cheeses cheeses.csv --column name
  wordlathe query 'a, b: cheeses; a ~ b'
  wordlathe lists add fruit yuzu "finger lime"      extends the built-in category
  wordlathe lists hide entry moist                  hides it in every built-in category"""
# Enough for a screen to show what a list is like. A pipe gets every entry.
_SCREENFUL = 40


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = _EXAMPLES
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.set_defaults(action=_overview)
    commands = parser.add_subparsers(title="commands (with none, your lists are listed)", metavar="COMMAND")

    def command(name: str, action: Callable[[Namespace], int], summary: str) -> ArgumentParser:
        added = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        added.add_argument("name", metavar="NAME", help="the list's name")
        added.add_argument("--json", action="store_true", default=SUPPRESS, help="print one JSON object")
        added.set_defaults(action=action)
        return added

    _add_import_arguments(command("import", _import, "save a file's entries as a list"))
    fetch.add_fetch_arguments(command("fetch", fetch.fetch, "save a list from Wikipedia or Wikidata"))
    command("refresh", fetch.refresh, "read a list's source again, keeping your edits")
    show = command("show", _show, "show a list's source, edits and entries")
    show.add_argument("--csv", action="store_true", help="print CSV for a spreadsheet")
    show.add_argument("--limit", type=int, metavar="N", help=f"show N entries (on a terminal, {_SCREENFUL} by default)")
    show.add_argument("--all", action="store_true", help="show every entry")
    export = command("export", _export, "write a list, with your edits, for another program")
    export.add_argument("file", nargs="?", metavar="FILE", help="where to write (default: standard output)")
    export.add_argument("--csv", action="store_true", help="write CSV; so does a FILE that ends in .csv")
    export.add_argument("--cmudict", action="store_true", help="write the list's pronunciations")
    export.add_argument("--replace", action="store_true", help="overwrite FILE if it exists")
    command("remove", _remove, "delete a list and its edits")
    command("rename", _rename, "give a list another name").add_argument("new_name", metavar="NEW_NAME")
    command("recover", _recover, "keep the entries that a damaged list still has")
    add = command("add", _add, "add entries to a list or a built-in category")
    rescore = command("rescore", _rescore, "give entries another score")
    hide = command("hide", _hide, "leave entries out of a list or a built-in category")
    for each in (add, rescore, hide):
        each.add_argument("entries", nargs="+", metavar="ENTRY")
    for each in (add, rescore):
        each.add_argument("--score", type=float, metavar="N", required=each is rescore, help="50 is a fair word")
    reset = command("reset", _reset, "undo your edits of some entries")
    reset.add_argument("entries", nargs="*", metavar="ENTRY")
    reset.add_argument("--all", action="store_true", help="undo every edit of the list")


def _add_import_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="text, CSV, xlsx or JSON, gzipped or not; - is standard input")
    parser.add_argument("--replace", action="store_true", help="replace a list of this name, keeping your edits")
    parser.add_argument("--extends", metavar="CATEGORY", help="also add the entries to this built-in category")
    parser.add_argument("--licence", default="", metavar="TEXT", help="record the list's licence")
    reading = parser.add_argument_group("when the content does not settle how to read the file")
    reading.add_argument("--column", help="the column of entries: its heading, or its number from 1")
    reading.add_argument("--score-column", metavar="COLUMN", help="the column of scores, or none")
    reading.add_argument("--sheet", help="the workbook's sheet: its name, or its number from 1")
    reading.add_argument("--whole-lines", action="store_true", help="take each line as one entry, commas and all")
    reading.add_argument("--encoding", help="for text that is not Unicode or Windows-1252, such as mac-roman")


def run(args: Namespace) -> int:
    return int(args.action(args))


def _overview(args: Namespace) -> int:
    from dataclasses import asdict

    from wordlathe.solver.lists import all_lists

    problems: list[str] = []
    infos = all_lists(problems)
    if args.json:
        terminal.say_json({"lists": [asdict(info) for info in infos]})
    elif infos:
        rows = [
            (i.name, f"{i.size:,}", str(len(i.edits) or ""), i.extends or "", i.source.date, _origin(i)) for i in infos
        ]
        terminal.say_table(("List", "Size", "Edits", "Extends", "Date", "Source"), rows)
    elif not problems:
        terminal.notice("You have no lists yet. `wordlathe lists import NAME FILE` saves one.")
    for problem in problems:
        terminal.notice(problem)
    return terminal.FOUND


def _import(args: Namespace) -> int:
    from wordlathe.lists.formats.content import MOST_BYTES
    from wordlathe.solver.lists import Choices, import_bytes, import_file

    choices = Choices(args.column, args.score_column, args.sheet, args.whole_lines, args.encoding)
    with ProgressBar() as bar:
        settings = {"replace": args.replace, "extends": args.extends, "licence": args.licence, "building": bar.show}
        if args.file == "-":
            content = sys.stdin.buffer.read(MOST_BYTES + 1) if sys.stdin else b""
            saved = import_bytes(args.name, content, "standard input", choices, **settings)
        else:
            saved = import_file(args.name, Path(args.file), choices, **settings)
    return fetch.say_saved(args, saved)


def _show(args: Namespace) -> int:
    from wordlathe.solver.lists import crossword_lines, exported, show_list

    if args.json and args.csv:
        raise InputError("Give --json or --csv, not both.")
    on_screen = sys.stdout.isatty() and not (args.json or args.csv)
    limit = None if args.all else _SCREENFUL if args.limit is None and on_screen else args.limit
    shown = show_list(args.name, limit)
    if args.json:
        terminal.say_json(shown.to_dict())
        return terminal.FOUND
    if not args.csv:
        terminal.notice("\n".join(_facts(shown.info)))
    for piece in exported(shown.entries, "csv") if args.csv else crossword_lines(shown.entries):
        terminal.say(piece, end="")
    if rest := shown.found - len(shown.entries):
        terminal.notice(f"{rest:,} more. --all shows them.")
    return terminal.FOUND


def _export(args: Namespace) -> int:
    from wordlathe.solver.lists import export_file, export_list

    if len(asked := [name for name in ("csv", "json", "cmudict") if getattr(args, name)]) > 1:
        raise InputError(f"Give --{asked[0]} or --{asked[1]}, not both.")
    if args.file in (None, "-"):
        export = export_list(args.name, *asked)
        for piece in export:
            terminal.say(piece, end="")
        notes = export.losses
    else:
        notes = [f"Wrote {args.file}.", *export_file(args.name, Path(args.file), *asked, replace=args.replace)]
    for note in notes:
        terminal.notice(note)
    return terminal.FOUND


def _remove(args: Namespace) -> int:
    from wordlathe.solver.lists import remove_list

    remove_list(args.name)
    if args.json:
        terminal.say_json({"removed": args.name})
    else:
        terminal.say(f'Removed "{args.name}".')
    return terminal.FOUND


def _rename(args: Namespace) -> int:
    from dataclasses import asdict

    from wordlathe.solver.lists import name_notes, rename_list

    info = rename_list(args.name, args.new_name)
    if args.json:
        terminal.say_json({"list": asdict(info)})
    else:
        terminal.say(f'Renamed "{args.name}" to "{info.name}".')
    for note in name_notes(info):
        terminal.notice(note)
    return terminal.FOUND


def _recover(args: Namespace) -> int:
    from wordlathe.solver.lists import recover_list

    return fetch.say_saved(args, recover_list(args.name))


def _add(args: Namespace) -> int:
    from wordlathe.solver.lists import add_entries, name_notes

    info = add_entries(args.name, args.entries, args.score)
    if info.source.kind == "edits" and len(info.edits) <= len(args.entries):  # The list is new.
        for note in name_notes(info):
            terminal.notice(note)
    return _report(args, "Added", info)


def _rescore(args: Namespace) -> int:
    from wordlathe.solver.lists import rescore_entries

    with ProgressBar() as bar:
        info = rescore_entries(args.name, args.entries, args.score, bar.show)
    return _report(args, "Rescored", info)


def _hide(args: Namespace) -> int:
    from wordlathe.solver.lists import hide_entries

    with ProgressBar() as bar:
        info = hide_entries(args.name, args.entries, bar.show)
    return _report(args, "Hid", info)


def _reset(args: Namespace) -> int:
    from wordlathe.solver.lists import reset_entries

    if args.all == bool(args.entries):
        raise InputError("Name the entries whose edits to undo, or else give --all.")
    return _report(args, "Undid the edits of", reset_entries(args.name, args.entries or None))


def _report(args: Namespace, done: str, info: "ListInfo") -> int:
    from dataclasses import asdict

    from wordlathe.solver.lists import count_of

    if args.json:
        terminal.say_json({"list": asdict(info)})
    else:
        entries = count_of(len(args.entries), "entry", "entries") if args.entries else "all entries"
        terminal.say(f'{done} {entries}. "{info.name}" now has {count_of(len(info.edits), "edit", "edits")}.')
    return terminal.FOUND


def _origin(info: "ListInfo") -> str:
    source = info.source
    return source.location if source.kind in ("file", "upload") else f"{source.kind} {source.location}".strip()


def _facts(info: "ListInfo") -> list[str]:
    edits = [f"{e.action} {e.text}" + ("" if e.score is None else f" ({e.score:g})") for e in info.edits]
    facts = {
        "List": info.name,
        "Entries": f"{info.size:,}",
        "Extends": info.extends,
        "Source": _origin(info),
        "Date": info.source.date,
        "Licence": info.source.licence,
        "Edits": ", ".join(edits),
    }
    return [f"{label}: {value}" for label, value in facts.items() if value]
