"""The jobs on the user's own lists and saved queries. A server never calls the `_file` jobs that take a path."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import chain
from pathlib import Path
from typing import Any

from wordlathe.errors import InputError, MachineError, WordlatheError
from wordlathe.folders import replacing
from wordlathe.folding import fold
from wordlathe.lexicon.segment import Segment
from wordlathe.lists import lists as stored
from wordlathe.lists.edits import Edit, combined, edited
from wordlathe.lists.entries import Entries, Report, flaw, quoted, tidy
from wordlathe.lists.entries import count_of as count_of
from wordlathe.lists.exports import EXPORT_FORMATS as EXPORT_FORMATS
from wordlathe.lists.exports import crossword_lines as crossword_lines
from wordlathe.lists.exports import entry_dicts, losses
from wordlathe.lists.exports import exported as exported
from wordlathe.lists.files import slug
from wordlathe.lists.formats import read_entries, read_file
from wordlathe.lists.formats.choices import AmbiguousFile as AmbiguousFile
from wordlathe.lists.formats.choices import Choices as Choices
from wordlathe.lists.formats.numbers import LARGEST_NUMBER
from wordlathe.lists.layers import rows_of
from wordlathe.lists.listfile import ListInfo as ListInfo
from wordlathe.lists.listfile import Source, plain_number, read_stored
from wordlathe.lists.queries import SavedQuery as SavedQuery
from wordlathe.lists.queries import remove_query as remove_query
from wordlathe.lists.queries import rename_query as rename_query
from wordlathe.lists.queries import saved_queries as saved_queries
from wordlathe.lists.queries import store_query
from wordlathe.lists.revising import revise

Building = Callable[[str, float], None] | None
QUERY_KINDS: tuple[str, ...] = ("query", "solve", "match", "anagram", "discover")
QUERY_KINDS += ("round", "common", "ladder", "square", "wordle", "bee", "rack")


@dataclass(frozen=True)
class Saved:
    """A list that was just saved, and what became of the rows that it was read from."""

    info: ListInfo
    report: Report

    def lines(self) -> list[str]:
        """The report, for a person."""
        from wordlathe.language.checks import COMPOSED, FREE_DOMAINS

        info, report = self.info, self.report
        counts = f"{report.read:,} read, {report.merged.count:,} merged, {report.skipped_count:,} skipped"
        lines = [f"Saved {quoted([info.name])} with {count_of(info.size, 'entry', 'entries')}: {counts}."]
        details = [f"Read as {report.format}."] if report.format else []
        if report.merged.count:
            details.append(f"Merged {report.merged.count:,} as repeats: {quoted(report.merged.examples)}")
        details += [*(f"Skipped {reason}" for reason in report.reasons()), *report.notes]
        if info.extends:
            details.append(f"It extends {quoted([info.extends])}.")
        if (word := slug(info.name)) in (*FREE_DOMAINS, COMPOSED):
            details.append(f'In a query, "{word}" is a word of the language, and will not mean this list.')
        if info.edits:
            details.append(f"Kept your {count_of(len(info.edits), 'edit', 'edits')}; `lists reset` undoes edits.")
        return lines + [f"  {detail}" for detail in details]

    def to_dict(self) -> dict[str, Any]:
        report = self.report
        skipped = [{"reason": reason, **asdict(tally)} for reason, tally in report.skipped.items()]
        return {
            "list": asdict(self.info),
            "format": report.format,
            "read": report.read,
            "merged": report.merged.count,
            "skipped": report.skipped_count,
            "examples": {"merged": report.merged.examples, "skipped": skipped},
            "notes": report.notes,
        }


@dataclass(frozen=True)
class Shown:
    """A list's header, and some or all of its entries with the edits applied. `found` is how many fit the search."""

    info: ListInfo
    entries: Entries
    found: int

    def rows(self) -> list[dict[str, Any]]:
        return list(entry_dicts(self.entries))

    def to_dict(self) -> dict[str, Any]:
        return {**asdict(self.info), "entries": self.rows(), "complete": len(self.entries) == self.found}


@dataclass(frozen=True)
class Export:
    """A list's text, which iterating gives once and in pieces, and what its format cannot hold."""

    pieces: Iterator[str]
    losses: list[str]

    def __iter__(self) -> Iterator[str]:
        return self.pieces


def all_lists(problems: list[str] | None = None) -> list[ListInfo]:
    """The user's lists in order of name. A file that cannot be read is left out, and described in `problems`."""
    infos = []
    for path in stored.list_files():
        try:
            if (file := read_stored(path)).may_be_cut():
                file.entries()
            infos.append(file.info)
        except WordlatheError as error:
            if problems is not None:
                problems.append(str(error))
    return infos


def saved(info: ListInfo, report: Report) -> Saved:
    report.notes += name_notes(info)
    return Saved(info, report)


def name_notes(info: ListInfo) -> list[str]:
    """What a list's name does to a built-in category. That is not worth building the store for: searches say it too."""
    from wordlathe.building.cache import is_built, open_lexicon
    from wordlathe.lists.naming import namesake_notes

    return namesake_notes(info, open_lexicon()) if not info.extends and is_built() else []


def list_file(name: str) -> Path:
    """The file of one of the user's lists. As `Options.word_list`, unlike a name, it can mean no other file."""
    return stored.existing_path(name)


def import_file(
    name: str,
    path: Path,
    choices: Choices | None = None,
    *,
    replace: bool = False,
    extends: str | None = None,
    licence: str = "",
    building: Building = None,
) -> Saved:
    """Save a file's entries as a list. `reimport` can read the same file again."""
    stored.check_free(name, replace)
    extends = checked_extends(extends, building)
    entries, report = read_file(path, choices, name)
    options = {key: value for key, value in asdict(choices or Choices()).items() if value}
    kind, location = ("file", path.absolute()) if path.is_file() else ("upload", path)
    source = Source(kind, str(location), licence=licence or report.licence, options=options)
    return saved(stored.save_list(name, entries, source, replace=replace, extends=extends), report)


def import_bytes(
    name: str,
    content: bytes,
    filename: str = "the file",
    choices: Choices | None = None,
    *,
    replace: bool = False,
    extends: str | None = None,
    licence: str = "",
    building: Building = None,
) -> Saved:
    """Save an upload's entries as a list. `filename` is only a label."""
    stored.check_free(name, replace)
    extends = checked_extends(extends, building)
    entries, report = read_entries(content, filename[:200], choices, name)
    source = Source("upload", filename[:200], licence=licence or report.licence)
    return saved(stored.save_list(name, entries, source, replace=replace, extends=extends), report)


def reimport(name: str) -> Saved:
    """Read a list's file again as it was read before, keeping the user's edits."""
    info = stored.list_info(name)
    if info.source.kind != "file":
        raise InputError(f"The list {quoted([name])} did not come from a file that can be read again.")
    choices = Choices(**{key: value for key, value in info.source.options.items() if key in asdict(Choices())})
    return import_file(info.name, Path(info.source.location), choices, replace=True, licence=info.source.licence)


def checked_extends(category: str | None, building: Building = None) -> str | None:
    """The built-in category that a list is to extend. None and "" pass as they are."""
    if not category:
        return category
    from wordlathe.building.cache import open_lexicon
    from wordlathe.lexicon import categories
    from wordlathe.lexicon.basic import BASIC

    if (category := tidy(category.replace("_", " ")).lower()) in BASIC:
        return category
    lexicon = open_lexicon(building)
    found = categories.describe(lexicon, category)
    if found and not found.leftover:
        return found.name if found.name in BASIC else category
    near = quoted(info.name for info in categories.search(lexicon, category)[:4])
    raise InputError(
        f"There is no built-in category {quoted([category])}." + (f" Did you mean {near}?" if near else "")
    )


def show_list(name: str, limit: int | None = None, offset: int = 0, containing: str = "") -> Shown:
    """A list's entries in their own order: a page of them, and only those with some letters, if asked."""
    if offset < 0 or (limit is not None and limit < 1):
        raise InputError("The limit must be 1 or more, and the offset 0 or more.")
    file = read_stored(stored.existing_path(name))
    info, entries = file.info, edited(file.entries(), file.info.edits)
    chosen: Sequence[int] = range(len(entries))
    if letters := fold(containing):
        chosen = [at for at, text in enumerate(entries.texts) if letters in fold(text)]
    if len(page := chosen[offset:][:limit]) < len(entries):
        entries = replace(entries, texts=[entries.texts[at] for at in page], scores=entries.scores[list(page)])
    return Shown(info, entries, len(chosen))


def export_list(name: str, format: str = "text") -> Export:
    """The list with its edits, as text that `import` reads back. See `EXPORT_FORMATS`."""
    if format not in EXPORT_FORMATS:
        raise InputError(f"There is no format {quoted([format])}. The formats are {', '.join(EXPORT_FORMATS)}.")
    entries = show_list(name).entries
    if format == "cmudict" and not any(map(entries.sounds.__contains__, entries.texts)):
        raise InputError(f"{quoted([name])} has no pronunciations to write. Export it in another format.")
    return Export(exported(entries, format), losses(entries, format))


def export_file(name: str, path: Path, format: str | None = None, *, replace: bool = False) -> list[str]:
    """Write a list to a file, by default in the format that its suffix names. Returns what that cannot hold."""
    format = format or {".csv": "csv", ".json": "json"}.get(path.suffix.lower(), "text")
    if path.suffix.lower() in (".xlsx", ".gz"):
        raise InputError(f"A list cannot be written as {path.suffix}. Use .txt, .dict, .csv or .json.")
    export = export_list(name, format)
    if path.is_dir() or not path.parent.is_dir():
        raise InputError(f"Cannot write {path}: {'it is a folder' if path.is_dir() else 'there is no such folder'}.")
    if path.is_file() and not replace:
        raise InputError(f"{path} exists. Give --replace to overwrite it.")
    # Without the mark, Excel reads accents as Windows-1252.
    pieces = chain(["\ufeff"] * (format == "csv"), export)
    try:
        if path.exists() and not path.is_file():
            with path.open("w", encoding="utf-8") as device:
                device.writelines(pieces)
        else:
            with replacing(path.resolve()) as file:
                file.writelines(piece.encode() for piece in pieces)
    except OSError as error:
        raise MachineError(f"Cannot write {path}: {error.strerror}.") from None
    return export.losses


def remove_list(name: str) -> None:
    stored.remove_list(name)


def rename_list(name: str, new_name: str) -> ListInfo:
    return stored.rename_list(name, new_name)


def recover_list(name: str) -> Saved:
    """Keep the entries that a damaged list still has."""
    return Saved(*stored.recover_list(name))


def add_entries(name: str, texts: Iterable[str], score: float | None = None) -> ListInfo:
    """Add entries to a list, which is made if there is none."""
    edits = [Edit("add", text, _checked_score(score)) for text in _checked_entries(texts)]
    return stored.change_list(name, lambda info, _: replace(info, edits=combined([*info.edits, *edits])))


def add_members(category: str, texts: Iterable[str]) -> ListInfo:
    """Add entries to a built-in category, or to the list of that name. The category's own members stay."""
    edits = [Edit("add", text) for text in _checked_entries(texts)]
    extends = None if stored.list_path(category).exists() else checked_extends(category)
    return stored.change_list(
        category, lambda info, _: replace(info, extends=info.extends or extends, edits=combined([*info.edits, *edits]))
    )


def revise_entry(name: str, old: str | None, new: str | None, score: float | None = None) -> ListInfo:
    """Put an entry in the place of the one with exactly this text. With no `old` it is added; with no `new`, gone."""
    stored.existing_path(name)
    if old is None and new is None:
        raise InputError("Give at least one entry.")
    old, new = (None if text is None else _checked_entries([text])[0] for text in (old, new))
    return revise(name, old, new, _checked_score(score))


def rescore_entries(name: str, texts: Iterable[str], score: float, building: Building = None) -> ListInfo:
    """Give a score to entries of a list or of a built-in category. The category `entry` stands for all of them."""
    return _change(name, [Edit("rescore", text, _checked_score(score)) for text in _checked_entries(texts)], building)


def hide_entries(name: str, texts: Iterable[str], building: Building = None) -> ListInfo:
    """Leave entries out of a list or of a built-in category. The category `entry` stands for all of them."""
    return _change(name, [Edit("hide", text) for text in _checked_entries(texts)], building)


def reset_entries(name: str, texts: Iterable[str] | None = None) -> ListInfo:
    """Undo the edits of some entries, or all the edits."""
    stored.existing_path(name)
    wanted = None if texts is None else {fold(text): text for text in texts}

    def without(info: ListInfo, _: Segment) -> ListInfo:
        spellings = {fold(edit.text) for edit in info.edits}
        if missing := [text for spelling, text in (wanted or {}).items() if spelling not in spellings]:
            raise InputError(f"{quoted([info.name])} has no edit of {quoted(missing[:5])}. Nothing was changed.")
        return replace(info, edits=tuple(e for e in info.edits if wanted is not None and fold(e.text) not in wanted))

    return stored.change_list(name, without)


def save_query(
    name: str, text: str, kind: str = "query", options: dict[str, Any] | None = None, replace: bool = False
) -> SavedQuery:
    """Keep a text under a name. It need not be correct yet. `options` are any JSON values that running it needs."""
    from wordlathe.language.limits import MAX_DEPTH
    from wordlathe.solver.jobs import checked_text

    if kind not in QUERY_KINDS:
        raise InputError(f"There is no kind of query {quoted([kind])}. The kinds are {', '.join(QUERY_KINDS)}.")
    try:
        options = json.loads(json.dumps(dict(options or {}), allow_nan=False))
    except (TypeError, ValueError, RecursionError):
        raise InputError("A saved query's options must be plain JSON values.") from None
    if _nests_deeper(options, MAX_DEPTH):
        raise InputError(f"A saved query's options are nested too deeply; the limit is {MAX_DEPTH}.")
    return store_query(SavedQuery(name, checked_text(text, "query"), kind, options or {}), replace)


def _nests_deeper(value: object, levels: int) -> bool:
    members = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return any(not levels or _nests_deeper(member, levels - 1) for member in members)


def _checked_entries(texts: Iterable[str]) -> list[str]:
    if not (entries := [tidy(text) for text in texts]):
        raise InputError("Give at least one entry.")
    for text in entries:
        if reason := flaw(text):
            raise InputError(f"{quoted([text])} cannot be an entry: it is a text {reason}. Nothing was changed.")
    return entries


def _checked_score(score: float | None) -> float | None:
    if score is not None and not abs(score) < LARGEST_NUMBER:
        raise InputError(f"A score must be an ordinary number such as 50, not {score}.")
    return None if score is None else plain_number(score)


def _change(name: str, edits: list[Edit], building: Building) -> ListInfo:
    """Record edits of entries that exist. A slip of the finger would otherwise be an edit that does nothing."""
    extends = None
    if not stored.list_path(name).exists():
        try:
            extends = checked_extends(name, building)
        except InputError as error:
            raise InputError(f"You have no list called {quoted([name])}. {error}") from None

    def amended(info: ListInfo, entries: Segment) -> ListInfo:
        info = replace(info, extends=info.extends or extends)
        known = {*rows_of(entries, [e.text for e in edits]), *(fold(e.text) for e in info.edits)}
        if missing := _not_built_in(info, [edit.text for edit in edits if fold(edit.text) not in known], building):
            raise InputError(f"{quoted([info.name])} has no entry {quoted(missing[:5])}. Nothing was changed.")
        return replace(info, edits=combined([*info.edits, *edits]))

    return stored.change_list(name, amended)


def _not_built_in(info: ListInfo, texts: list[str], building: Building) -> list[str]:
    """The texts that are not in the built-in category that a list extends."""
    if not texts:
        return texts
    from wordlathe.building.cache import open_lexicon
    from wordlathe.lexicon.categories.catalogue import catalogue_of
    from wordlathe.lexicon.strings import Strings
    from wordlathe.lists.naming import asked_by

    lexicon, category = open_lexicon(building).with_options(offensive=True), info.extends or info.name
    asked = asked_by({1: info}, catalogue_of(lexicon.store), category)
    if asked.alone or not asked.costs:
        return texts
    origin, ids = lexicon.find(Strings.of([fold(text) for text in texts]))
    found = set((origin if category == "entry" else origin[lexicon.category(category).locate(ids)[0]]).tolist())
    return [text for at, text in enumerate(texts) if at not in found]
