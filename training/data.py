"""The files of pairs."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent
SEPARATOR = " ||| "


class Pair(NamedTuple):
    text: str
    plain: str


def pair_of(line: str) -> Pair | None:
    """None for a blank line or a comment."""
    if not line.strip() or line.startswith("#"):
        return None
    text, _, plain = line.rpartition(SEPARATOR)
    return Pair(text.strip(), plain.strip())


def pairs_in(folder: Path) -> Iterator[Pair]:
    for path in sorted(folder.glob("*.txt")):
        yield from filter(None, map(pair_of, path.read_text(encoding="utf-8").splitlines()))
