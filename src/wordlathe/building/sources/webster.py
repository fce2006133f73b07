"""Webster's dictionary of 1913, by way of GCIDE. It defines rare words that WordNet lacks."""

import json
import re
from typing import NamedTuple

from wordlathe.building.sources.packages import data_file

_PARTS = {"n": "n", "v": "v", "imp": "v", "p": "v", "a": "a", "adj": "a", "adv": "r"}
# Sense numbers in braces, and labels in brackets, are left over from the typesetting.
_MARKUP = re.compile(r"\{[^}]*\}|\[[^\]]*\]")


class Definition(NamedTuple):
    """`pos` is WordNet's letter for the part of speech, or empty for one that WordNet lacks."""

    pos: str
    text: str


def read_webster() -> dict[str, list[Definition]]:
    """The definitions of each lower-case headword, in the dictionary's order."""
    definitions: dict[str, list[Definition]] = {}
    for path in sorted(data_file("dictionary", "data/en").glob("words_*.json")):
        for headword, article in json.loads(path.read_bytes()).items():
            found = [
                Definition(_part_of_speech(part.get("part_of_speech") or ""), text)
                for part in article.get("pos", ())
                for definition in part.get("definitions", ())
                if (text := " ".join(_MARKUP.sub("", definition["text"]).split()))
            ]
            if found:
                definitions.setdefault(headword.lower(), []).extend(found)
    return definitions


def _part_of_speech(label: str) -> str:
    return _PARTS.get(label.removeprefix("prop. ").partition(".")[0], "")
