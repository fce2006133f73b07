"""The project's own lists, `knowledge/GROUP/NAME.txt`, whose format docs/data.md gives. A flawed line is skipped."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from wordlathe.folding import fold

KNOWLEDGE = Path(__file__).parent.parent / "knowledge"
TIERS = ("1", "2", "3")
_LETTER = re.compile("[A-Za-z]")


class Listed(NamedTuple):
    """Tier 1 is a household name, and 3 is known to the well-read. A fact has one value or more."""

    text: str
    tier: int
    facts: dict[str, list[str]]


@dataclass(slots=True)
class KnowledgeList:
    """One category. `entries` are its own, without its children's. `wordnet` holds (noun, sense number from 1)."""

    name: str
    group: str
    aliases: list[str] = field(default_factory=list)
    parents: list[str] = field(default_factory=list)
    wordnet: list[tuple[str, int]] = field(default_factory=list)
    closed: bool = False
    entries: list[Listed] = field(default_factory=list)


def list_files(folder: Path = KNOWLEDGE) -> list[Path]:
    return sorted(folder.glob("*/*.txt"))


def read_knowledge(folder: Path = KNOWLEDGE) -> dict[str, KnowledgeList]:
    """The lists by name. A parent that is no list is dropped, and so is the rest of a second header for one name."""
    lists: dict[str, KnowledgeList] = {}
    for path in list_files(folder):
        found = read_list(path)
        if (first := lists.setdefault(found.name, found)) is not found:
            first.entries += found.entries
    names = {name.lower(): name for name in lists}
    for found in lists.values():
        parents = (names.get(parent.lower()) for parent in found.parents)
        found.parents = [parent for parent in parents if parent and parent != found.name]
    return lists


def ancestors(lists: dict[str, KnowledgeList], name: str) -> list[str]:
    """The list itself and all that contain it, nearest first."""
    found = [name]
    for known in found:
        found += [parent for parent in lists[known].parents if parent in lists and parent not in found]
    return found


def read_list(path: Path) -> KnowledgeList:
    lines = path.read_text("utf-8").splitlines()
    header = dict(header_fields(lines))
    senses = (sense.partition("#") for sense in commas(header.get("wordnet", "")))
    columns = commas(header.get("columns", ""))
    return KnowledgeList(
        name=header.get("name") or path.stem.replace("-", " "),
        group=path.parent.name,
        aliases=commas(header.get("aliases", "")),
        parents=commas(header.get("parents", "")),
        wordnet=[(noun.replace("_", " "), int(number)) for noun, _, number in senses if number.isdecimal()],
        closed=header.get("closed") == "yes",
        entries=[entry for line in lines if not line.startswith("# ") and (entry := read_entry(line, columns))],
    )


def header_fields(lines: list[str]) -> Iterator[tuple[str, str]]:
    for line in lines:
        if line.startswith("# "):
            key, _, value = line[2:].partition(":")
            yield key.strip(), value.strip()


def commas(text: str) -> list[str]:
    return [part.strip() for part in text.split(",") if part.strip()]


def read_entry(line: str, columns: list[str]) -> Listed | None:
    """The entry written as `text|tier|fact|value/value`, if it is well formed."""
    text, *cells = map(str.strip, line.split("|"))
    if not (cells and cells[0] in TIERS and (_LETTER.match(text) or fold(text))):
        return None
    facts = {
        column: values
        for column, cell in zip(columns, cells[1:], strict=False)
        if cell and (values := [*filter(None, map(str.strip, cell.split("/")))] if "/" in cell else [cell])
    }
    return Listed(text, int(cells[0]), facts)


def read_words(name: str) -> set[str]:
    """The words of `knowledge/NAME.dict`, which has one to a line."""
    lines = (KNOWLEDGE / f"{name}.dict").read_text("utf-8").splitlines()
    return {line.strip() for line in lines if line.strip() and not line.startswith((";;;", "#"))}
