"""The user's changes to single entries. They are kept beside a list's entries, so that they outlast a refresh."""

import math
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from wordlathe.folding import fold, plain
from wordlathe.lists.entries import Entries

Action = Literal["add", "rescore", "hide"]
_BLOCK = 1 << 16
_NOT_LETTERS = bytes(set(range(128)) - set(b"abcdefghijklmnopqrstuvwxyz0123456789\n"))


@dataclass(frozen=True, slots=True)
class Edit:
    """An edit applies to every entry with its letters, since many lists have no spaces or capitals."""

    action: Action
    text: str
    score: float | None = None


def combined(edits: Iterable[Edit]) -> tuple[Edit, ...]:
    """The last word on each spelling. An entry that was added stays added when it is rescored."""
    last: dict[str, Edit] = {}
    for edit in edits:
        before = last.get(fold(edit.text))
        if before and before.action == "add" and edit.action == "rescore":
            edit = Edit("add", before.text, edit.score)
        elif before and edit.action == "add" and edit.score is None:
            edit = Edit("add", edit.text, before.score)
        last[fold(edit.text)] = edit
    return tuple(last.values())


def places_of(texts: Sequence[str], spellings: Collection[str]) -> dict[str, list[int]]:
    """Where the texts with each of these folded spellings are. Those with none are left out."""
    places: dict[str, list[int]] = {}
    for start in range(0, len(texts), _BLOCK):
        # Folding a block at once is several times faster than folding each text.
        block = plain("\n".join(texts[start : start + _BLOCK])).encode().translate(None, _NOT_LETTERS)
        for at, spelling in enumerate(block.decode().split("\n"), start):
            if spelling in spellings:
                places.setdefault(spelling, []).append(at)
    return places


@dataclass(frozen=True, slots=True)
class Effect:
    """What edits do to a list: the places of the entries that go, new scores by place, and the entries that come."""

    hidden: list[int]
    scores: dict[int, float]
    added: Entries

    @property
    def growth(self) -> int:
        return len(self.added) - len(self.hidden)


def effect_of(edits: Sequence[Edit], places: Mapping[str, list[int]], text_at: Callable[[int], str]) -> Effect:
    """`places` gives the entries with each edit's spelling."""
    hidden: list[int] = []
    scores: dict[int, float] = {}
    added = []
    for edit in combined(edits):
        found = places.get(fold(edit.text), [])
        if edit.action == "hide":
            hidden += found
        elif edit.score is not None:
            scores |= dict.fromkeys(found, edit.score)
        if edit.action == "add" and not any(text_at(at).lower() == edit.text.lower() for at in found):
            added.append(edit)
    given = np.array([math.nan if edit.score is None else edit.score for edit in added], float)
    return Effect(hidden, scores, Entries([edit.text for edit in added], given))


def effect_on_entries(entries: Entries, edits: Sequence[Edit]) -> Effect:
    places = places_of(entries.texts, {fold(edit.text) for edit in edits}) if edits else {}
    return effect_of(edits, places, entries.texts.__getitem__)


def edited(entries: Entries, edits: Sequence[Edit]) -> Entries:
    """The entries as the user sees them. Added ones come last."""
    if not edits:
        return entries
    effect = effect_on_entries(entries, edits)
    scores, keep = entries.scores.copy(), np.ones(len(entries), bool)
    scores[list(effect.scores)], keep[effect.hidden] = list(effect.scores.values()), False
    kept = Entries(entries.texts, scores, entries.comments, entries.sounds).kept(keep)
    kept.texts += effect.added.texts
    kept.scores = np.append(kept.scores, effect.added.scores)
    return kept
