"""Changing one entry by its exact text, as an editor of the list does."""

import math
from dataclasses import replace

import numpy as np

from wordlathe.errors import InputError
from wordlathe.folding import fold
from wordlathe.lexicon.segment import Segment
from wordlathe.lists.edits import Edit, edited
from wordlathe.lists.entries import Entries, quoted
from wordlathe.lists.layers import rows_of
from wordlathe.lists.listfile import ListInfo
from wordlathe.lists.lists import change_list, rewrite_list


class _NoSuchEdit(Exception):
    """An edit holds for all entries with its letters and cannot take a score away, so some changes are none."""


def revise(name: str, old: str | None, new: str | None, score: float | None) -> ListInfo:
    """Put one entry, with this score, in the place of another. With no `old` it is added, and with no `new` removed."""
    try:
        return change_list(name, lambda info, entries: _as_edits(info, entries, old, new, score))
    except _NoSuchEdit:
        return rewrite_list(name, lambda info, entries: _in_place(info, entries, old, new, score))


def _as_edits(info: ListInfo, entries: Segment, old: str | None, new: str | None, score: float | None) -> ListInfo:
    given = [text for text in (old, new) if text is not None]
    edits, rows = {fold(edit.text): edit for edit in info.edits}, rows_of(entries, given)
    added = {spelling: edit.text for spelling, edit in edits.items() if edit.action == "add"}
    for text in given:
        alike = entries.texts(np.array(rows[fold(text)])) if fold(text) in rows else []
        if {*alike, added.get(fold(text), text)} != {text}:
            raise _NoSuchEdit
    if old is not None and fold(old) not in rows and fold(old) not in added:
        raise _missing(info, old)
    if new is not None and new != old:
        is_hidden = fold(new) in edits and edits[fold(new)].action == "hide"
        if fold(new) in added or (fold(new) in rows and not is_hidden):
            raise _repeated(info, new)
    if old is not None and old != new:
        edits.pop(fold(old), None)
        edits |= {fold(old): Edit("hide", old)} if fold(old) in rows else {}
    if new is not None and fold(new) not in rows:
        edits[fold(new)] = Edit("add", new, score)
    elif new is not None:
        stored = entries.arrays["score"][rows[fold(new)][0]]
        if score is None and old == new and not np.isnan(stored):
            raise _NoSuchEdit
        if fold(new) in added or not (score is None or np.isclose(score, stored)):
            edits[fold(new)] = Edit("add" if fold(new) in added else "rescore", new, score)
        else:
            edits.pop(fold(new), None)
    return replace(info, edits=tuple(edits.values()))


def _in_place(
    info: ListInfo, entries: Entries, old: str | None, new: str | None, score: float | None
) -> tuple[ListInfo, Entries]:
    """The edits of these letters become part of the entries. A new text is noted as added, to outlast a refresh."""
    spellings = {fold(text) for text in (old, new) if text is not None}
    own = [edit for edit in info.edits if fold(edit.text) in spellings]
    entries = edited(entries, own)
    if old is not None and old not in entries.texts:
        raise _missing(info, old)
    # Entries that differ only in case are one entry when a list is read.
    if new is not None and new.lower() != (old or "").lower() and new.lower() in map(str.lower, entries.texts):
        raise _repeated(info, new)
    if old is None:
        entries.texts, entries.scores = [*entries.texts, ""], np.append(entries.scores, math.nan)
    at = entries.texts.index(old or "")
    added = {fold(edit.text): edit.text for edit in own if edit.action == "add" and (edit.text != old or old == new)}
    if new is None:
        entries = entries.kept(np.arange(len(entries)) != at)
    else:
        entries.texts[at], entries.scores[at] = new, math.nan if score is None else score
        if old in entries.comments:
            entries.comments[new] = entries.comments.pop(old)
        if old in entries.sounds:
            entries.sounds[new] = entries.sounds.pop(old)
        added |= {fold(new): new} if new != old else {}
    others = (edit for edit in info.edits if edit not in own)
    return replace(info, edits=(*others, *(Edit("add", text) for text in added.values()))), entries


def _missing(info: ListInfo, text: str) -> InputError:
    return InputError(f"{quoted([info.name])} has no entry {quoted([text])}. Nothing was changed.")


def _repeated(info: ListInfo, text: str) -> InputError:
    return InputError(f"{quoted([info.name])} already has {quoted([text])}. Nothing was changed.")
