"""The text of a round: its instruction, its example, and its items with their parts."""

import re
from dataclasses import dataclass, replace

from wordlathe.errors import InputError
from wordlathe.folding import fold
from wordlathe.solver.jobs import checked_text

MOST_ITEMS, _LONGEST_ITEM = 10_000, 500
_LAYOUT = "Give an instruction, a line such as `Example: SUDDEN -> Sweden`, an empty line, and one item to a line."
_ARROW = r"\s*(?:-+>|=+>|→|⟶)\s*"
_EXAMPLE = re.compile(rf"(?i)\s*(?:(?:for )?example|ex|e\.g)\b[.:,\s]*(.+)(?:{_ARROW}|\s+=\s+|\s+[-–—]+\s+)(\S.*?)\s*")
_BARE_EXAMPLE = re.compile(rf"\s*(.+?){_ARROW}(\S.*?)\s*")
_MARKER = re.compile(r"\s*(?:\d{1,5}[.)]|[-*•])\s+")
_BRACKETS = re.compile(r"(.+?)\s*[(\[]([^()\[\]]+)[)\]]")
_EXTRA = re.compile(r"(.+?)(?:\s*\+\s*|\s+[-–−]\s*|\s+(?:plus|minus)\s+)([^\W\d_]{1,4}|[A-Z]+)")
_TWO_CLUES = re.compile(rf"\s*[/;|]\s*|\s+[-–—]+\s+|{_ARROW}|\s*(?:\.\.\.|…)\s*")
_CAPITALS = re.compile(r"\b[A-Z][A-Z']+(?:[ -][A-Z][A-Z']*\b)*\b")


@dataclass(frozen=True, slots=True)
class Item:
    """`given` is the item without its `extra` letters, and without the `hint` or the `lengths` in its brackets."""

    text: str
    given: str
    extra: str = ""
    hint: str = ""
    lengths: tuple[int, ...] = ()

    @staticmethod
    def of(line: str) -> "Item":
        item = Item(text := line.strip(), _MARKER.sub("", text, count=1) if _MARKER.match(text) else text)
        while found := _BRACKETS.fullmatch(item.given):
            if re.fullmatch(r"\d\d?(?:[, -]+\d\d?)*(?: letters)?", found[2]):
                item = replace(item, given=found[1], lengths=tuple(map(int, re.findall(r"\d+", found[2]))))
            else:
                item = replace(item, given=found[1], hint=found[2])
        if found := _EXTRA.fullmatch(item.given):
            item = replace(item, given=found[1], extra=found[2])
        return item

    @property
    def words(self) -> list[str]:
        """The given words, without what only joins a pair or a list of them."""
        words = [word for word in re.split(r"[\s,/;|]+", self.given) if fold(word)]
        return [word for word in words if word != "and"] if self.given.replace("and", "").isupper() else words

    @property
    def clues(self) -> list[str]:
        return [clue for clue in _TWO_CLUES.split(self.given, maxsplit=1) if fold(clue)]

    def by_capitals(self) -> "Item | None":
        """Of `Emma NOTES` or `Drop of WATER`: the words in capitals as the item, and the others as its hint."""
        found, rest = _CAPITALS.findall(self.given), _CAPITALS.sub(" ", self.given)
        if not found or not re.search("[a-z]", rest):
            return None
        return replace(self, given=" ".join(found), hint=" ".join(f"{rest} {self.hint}".split()).strip(" ,:;-–—"))


@dataclass(frozen=True, slots=True)
class Sheet:
    instruction: str
    examples: tuple[tuple[Item, str], ...]
    items: tuple[Item, ...]


def sheet_of(text: str) -> Sheet:
    """The items follow the first empty line after the last example, or else the example or the first line."""
    if not isinstance(text, str):
        raise InputError(f"The round must be text, not {type(text).__name__}.")
    lines = text.removeprefix("\ufeff").strip().splitlines()
    gap = next((at for at, line in enumerate(lines) if not line.strip()), 1)
    found = {at: match for at, line in enumerate(lines) if (match := _example_in(line, at < gap))}
    start = max(gap, max(found, default=0) + 1)
    instruction = "\n".join(line for at, line in enumerate(lines[:start]) if at not in found).strip()
    items = [line for line in lines[start:] if line.strip()]
    if not items:
        raise InputError(f"The round has no items. {_LAYOUT}")
    if len(items) > MOST_ITEMS:
        raise InputError(f"The round has too many items; the limit is {MOST_ITEMS:,}.")
    for number, line in enumerate(items, 1):
        if len(checked_text(line, f"item {number}")) > _LONGEST_ITEM:
            raise InputError(f"Item {number} is too long; the limit is {_LONGEST_ITEM} characters.")
    examples = tuple((Item.of(match[1]), match[2].strip(' ."')) for match in found.values())
    return Sheet(instruction and checked_text(instruction, "instruction"), examples, tuple(map(Item.of, items)))


def _example_in(line: str, in_heading: bool) -> re.Match[str] | None:
    if len(line) > _LONGEST_ITEM:
        return None
    return _EXAMPLE.fullmatch(line) or (_BARE_EXAMPLE.fullmatch(line) if in_heading else None)
