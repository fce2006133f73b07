"""Webster's dictionary of 1913, by way of GCIDE. It defines rare words that WordNet lacks."""

import json
import re
from functools import cache
from typing import TypeAlias

from wordlathe.building.sources.packages import data_file

_PARTS = {"n": "n", "v": "v", "imp": "v", "p": "v", "a": "a", "adj": "a", "adv": "r"}
# Sense numbers in braces, and labels in brackets, are left over from the typesetting.
_MARKUP = re.compile(r"\{[^}]*\}|\[[^\]]*\]")
_GLOSS = re.compile(r"(?:^|; )to ([a-z]+)(?=[;.]|$)")
_CROSS_REFERENCE = ("See ", "Same as", "of ", "imp.", "p. p.", "pl.")
# (its first part of speech, whether it has a definition of its own)
Headword: TypeAlias = tuple[str, bool]
# (WordNet's letter for the part of speech, or nothing for one that WordNet lacks; the text)
Definition: TypeAlias = tuple[str, str]


def read_webster() -> dict[str, list[Definition]]:
    """The definitions of each lower-case headword, in the dictionary's order."""
    definitions: dict[str, list[Definition]] = {}
    for path in sorted(data_file("dictionary", "data/en").glob("words_*.json")):
        for headword, article in json.loads(path.read_bytes()).items():
            found = [
                (_part_of_speech(part.get("part_of_speech") or ""), text)
                for part in article.get("pos", ())
                for definition in part.get("definitions", ())
                if (text := _unmarked(definition["text"]))
            ]
            if found:
                definitions.setdefault(headword.lower(), []).extend(found)
    return definitions


def headwords(webster: dict[str, list[Definition]]) -> dict[str, Headword]:
    return {
        word: (found[0][0], any(len(text) > 20 and not text.startswith(_CROSS_REFERENCE) for _, text in found))
        for word, found in webster.items()
    }


def glossed_verbs(webster: dict[str, list[Definition]]) -> list[tuple[str, str, float]]:
    """(verb, a verb that is a whole clause of its definition, 0), as links are listed."""
    return [
        (word, verb, 0.0)
        for word, found in webster.items()
        for pos, text in found
        if pos == "v"
        for verb in _GLOSS.findall(text.lower())
    ]


def _unmarked(text: str) -> str:
    text = (_MARKUP.sub("", text) if "{" in text or "[" in text else text).strip()
    return text if text.isprintable() and "  " not in text else " ".join(text.split())


@cache
def _part_of_speech(label: str) -> str:
    return _PARTS.get(label.removeprefix("prop. ").partition(".")[0], "")
