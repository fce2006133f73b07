"""The user's saved queries, puzzles and patterns: one small versioned JSON file each."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from wordlathe.errors import InputError
from wordlathe.folders import data_folder, replacing
from wordlathe.folding import printable
from wordlathe.lists.entries import quoted, tidy
from wordlathe.lists.files import file_name, files_in, locked
from wordlathe.lists.lists import today

VERSION = 1
_SUFFIX = ".json"


@dataclass(frozen=True, slots=True)
class SavedQuery:
    """`kind` is the command that runs the text. `problem` is set, and the text empty, if the file cannot be read."""

    name: str
    text: str
    kind: str = "query"
    options: dict[str, Any] = field(default_factory=dict)
    date: str = ""
    problem: str = ""


def saved_queries() -> list[SavedQuery]:
    """All of them, in the order of their names."""
    return [_read(path) for path in files_in(_folder(), _SUFFIX)]


def store_query(query: SavedQuery, replace: bool = False) -> SavedQuery:
    """Save a query, dated today."""
    path = _folder() / file_name(query.name, _SUFFIX)
    query = SavedQuery(tidy(query.name), query.text, query.kind, query.options, today())
    fields = {name: value for name, value in asdict(query).items() if name != "problem"}
    text = json.dumps({"format": "wordlathe query", "version": VERSION, **fields}, indent=1, ensure_ascii=False)
    with locked(path.parent, f"the query {quoted([query.name])}"):
        if path.exists() and not replace:
            raise InputError(f"You already have a query called {quoted([query.name])}. Replace it, or rename this one.")
        with replacing(path) as file:
            file.write(f"{text}\n".encode(errors="replace"))
    return query


def rename_query(name: str, new_name: str) -> SavedQuery:
    """A kill may leave the query under both names, and never under neither."""
    path = _folder() / file_name(name, _SUFFIX)
    if not path.exists():
        raise InputError(f"You have no query called {quoted([name])}.")
    if (query := _read(path)).problem:
        raise InputError(query.problem)
    stays = file_name(new_name, _SUFFIX) == path.name
    renamed = store_query(SavedQuery(new_name, query.text, query.kind, query.options), replace=stays)
    if not stays:
        remove_query(name)
    return renamed


def remove_query(name: str) -> None:
    path = _folder() / file_name(name, _SUFFIX)
    with locked(path.parent, "your queries"):
        if not path.exists():
            raise InputError(f"You have no query called {quoted([name])}.")
        path.unlink()


def _folder() -> Path:
    return data_folder() / "queries"


def _read(path: Path) -> SavedQuery:
    """One unreadable file must not hide the others, so it is listed with its problem."""
    try:
        saved = json.loads(path.read_bytes())
        if saved["version"] <= VERSION:
            name, text, kind, date = (str(saved[key]) for key in ("name", "text", "kind", "date"))
            return SavedQuery(name, text, kind, dict(saved.get("options", {})), date)
        problem = "was saved by a newer Wordlathe"
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        problem = "is damaged or cannot be read"
    return SavedQuery(path.stem, "", problem=printable(f"{path} {problem}."))
