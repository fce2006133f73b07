"""The user's changes to single entries. They are kept beside a list's entries, so that they outlast a refresh."""

import math
from collections.abc import Collection, Iterable, Sequence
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


def edited(entries: Entries, edits: Sequence[Edit]) -> Entries:
    """The entries as the user sees them. Added ones come last."""
    if not edits:
        return entries
    places = places_of(entries.texts, {fold(edit.text) for edit in edits})
    scores, keep, added = entries.scores.copy(), np.ones(len(entries), bool), []
    for edit in edits:
        found = places.get(fold(edit.text), [])
        if edit.action == "hide":
            keep[found] = False
        elif edit.score is not None:
            scores[found] = edit.score
        if edit.action == "add" and not any(entries.texts[at].lower() == edit.text.lower() for at in found):
            added.append(edit)
    kept = Entries(entries.texts, scores, entries.comments, entries.sounds).kept(keep)
    kept.texts += [edit.text for edit in added]
    kept.scores = np.append(kept.scores, [math.nan if edit.score is None else edit.score for edit in added])
    return kept
