"""The phrasebook's files, read into sections of weighted lines."""

import re
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

_LINE = re.compile(r"(?:(?P<weight>[\d.]+)\* )?(?P<text>.*?)(?: ?\|\|\| ?(?P<plain>.*))?")
_CHOICE = re.compile(r"<([^<>]*)>")


class Line(NamedTuple):
    text: str
    plain: str | None
    weight: float


@cache
def sections() -> dict[str, list[Line]]:
    found: dict[str, list[Line]] = {}
    for path in sorted((Path(__file__).parent / "phrasebook").glob("*.txt")):
        for row in path.read_text(encoding="utf-8").splitlines():
            if row.startswith("== "):
                name, _, layout = row[3:].partition(" ")
                lines = found.setdefault(name, [])
            elif row and not row.startswith("#"):
                for item in row.split(", ") if layout == "(list)" else [row]:
                    line = _LINE.fullmatch(item)
                    lines.append(Line(line["text"], line["plain"], float(line["weight"] or 1)))
    return found


def line_of(section: str, random: Random) -> Line:
    """One of a section's lines, with each <this|that> in its wording chosen."""
    lines = sections()[section]
    (line,) = random.choices(lines, [each.weight for each in lines])
    text, changes = line.text, 1
    while changes:
        text, changes = _CHOICE.subn(lambda choice: random.choice(choice[1].split("|")), text)
    return line._replace(text=text)
