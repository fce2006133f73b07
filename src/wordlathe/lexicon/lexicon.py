"""The lexicon: the built-in segment under any others, with their categories, sounds and links."""

import copy
import os
import threading
from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from wordlathe.errors import InputError
from wordlathe.lexicon import links, sounds
from wordlathe.lexicon.alignment import align
from wordlathe.lexicon.basic import BASIC, basic_members, union
from wordlathe.lexicon.folders import lists_folder
from wordlathe.lexicon.segment import Segment, make_segment
from wordlathe.lexicon.stack import ROW_BITS, ROW_MASK, Members, Stack
from wordlathe.lexicon.store import Progress, open_store
from wordlathe.lexicon.strings import Array, Strings

if TYPE_CHECKING:
    from wordlathe.lexicon.meanings import Meanings
    from wordlathe.lexicon.own.stacked import OwnLists

# A server meets ever new descriptions; this is far more than one search names.
_CACHED_CATEGORIES = 256
# What it costs a built-in twin to differ in capitals or in its number of words: about two tiers of fame.
_OTHER_SHAPE = 2.0


def open_lexicon(progress: Progress | None = None) -> "Lexicon":
    """The built-in lexicon. Its store is opened, and built if need be, when it is first touched."""
    lock = threading.Lock()
    opened: list[Segment] = []

    def builtin() -> Segment:
        if not opened:
            with lock:
                if not opened:
                    opened.append(Segment(open_store(progress)))
        return opened[0]

    return Lexicon([builtin])


class Lexicon(Stack):
    """Immutable: the `with_` methods return a new lexicon that shares the segments. Segment 0 is the built-in one."""

    min_score: float | None = None
    offensive = False
    # The number of the segment that stands in place of the built-in words, if one does.
    word_list: int | None = None
    own: "OwnLists | None" = None
    _named: Mapping[str, Members] = {}
    _listed: Members

    def ready(self) -> None:
        """Open or build the built-in store now."""
        self.segment(0)

    @property
    def store(self) -> Mapping[str, Array]:
        return self.segment(0).arrays

    @cached_property
    def meanings(self) -> "Meanings":
        from wordlathe.lexicon.meanings import Meanings

        return Meanings(self)

    def with_segment(self, segment: Segment, name: str | None = None) -> tuple["Lexicon", Members]:
        """With one more segment, and its entries. With a name they are a category, or extend the one of that name."""
        lexicon = self._copy()
        lexicon.openers = (*self.openers, lambda: segment)
        members = _all_of(len(self.openers), segment)
        if name is not None:
            key = _category_key(name)
            lexicon._named = {**self._named, key: union([self._named[key], members]) if key in self._named else members}
        return lexicon, members

    def with_entries(self, texts: Iterable[str], name: str | None = None) -> tuple["Lexicon", Members]:
        """As `with_segment`, from display forms."""
        return self.with_segment(make_segment(list(dict.fromkeys(" ".join(text.split()) for text in texts))), name)

    def with_word_list(self, name_or_path: str | Path) -> "Lexicon":
        """With a list in place of the built-in words."""
        from wordlathe.lexicon.wordlist import open_word_list

        lexicon, listed = self.with_segment(open_word_list(name_or_path))
        lexicon.word_list, lexicon._listed = len(self.openers), listed
        return lexicon

    def with_own_lists(self) -> "Lexicon":
        """With the user's lists as they are now, each a segment that is opened only when a search needs it."""
        if not os.path.isdir(lists_folder()):
            return self
        from wordlathe.lexicon.own.lists import list_files
        from wordlathe.lexicon.own.shelf import open_own_list
        from wordlathe.lexicon.own.stacked import OwnLists

        lists = dict(enumerate(map(open_own_list, list_files()), len(self.openers)))
        lexicon = self._copy()
        lexicon.openers = (*self.openers, *(own.segment for own in lists.values()))
        lexicon.own = OwnLists(lists) if lists else None
        return lexicon

    def with_options(self, min_score: float | None = None, offensive: bool = False) -> "Lexicon":
        """With categories that leave out scores below the minimum, and that hold slurs and obscenities if asked."""
        lexicon = self._copy()
        lexicon.min_score, lexicon.offensive = min_score, offensive
        return lexicon

    def category(self, description: str) -> Members:
        """The weighted entries that fit a description. Raises InputError, naming near categories, if it is unknown."""
        key = _category_key(description)
        if (members := self._categories.get(key)) is None:
            members = self._members(key, description.replace("_", " "))
            if self.min_score is not None and len(members):
                scores = self.own.scores(self, key, members) if self.own else self.column("score", members.ids)
                members = members[~(scores < self.min_score)]
            if len(self._categories) >= _CACHED_CATEGORIES:
                self._categories.clear()
            self._categories[key] = members
        return members

    def find(self, spellings: Strings, among: Members | None = None, own: bool = False) -> tuple[Array, Array]:
        """(which spelling, id) for every entry with these letters.

        A word list hides the built-in entries, unless some of the members that are looked for are built in.
        The user's lists count only if some of the members are theirs, or with `own`: they change no other search.
        """
        hidden = self.word_list is not None and not (among and among.ids[0] <= ROW_MASK)
        numbers = list(range(1 if hidden else 0, len(self.openers)))
        if self.own and not own:
            numbers = [n for n in numbers if n not in self.own.lists or (among and _has_segment(among, n))]
        found = [self.segment(number).find(spellings) for number in numbers]
        origin = np.concatenate([asked for asked, _ in found])
        ids = np.concatenate([rows + (number << ROW_BITS) for number, (_, rows) in zip(numbers, found, strict=True)])
        order = np.lexsort((ids, origin))
        return origin[order], ids[order].astype(np.int64)

    def builtin(self, ids: Array) -> Array:
        """The entry itself if it is built in, else the best built-in entry with its letters, else -1."""
        twins = np.where(ids > ROW_MASK, -1, ids).astype(np.int64)
        if len(others := np.flatnonzero(ids > ROW_MASK)):
            asked, rows = self.segment(0).find(self.letters(ids[others]))
            given, store = ids[others][asked], self.store
            differences = (store["capital"][rows] != self._capitalised(given)).astype(int)
            differences += store["words"][rows] != self.column("words", given)
            order = np.lexsort((rows, _OTHER_SHAPE * differences - store["fame"][rows], asked))
            best = order[np.diff(asked[order], prepend=-1) != 0]
            twins[others[asked[best]]] = rows[best]
        return twins

    def sounds(self, ids: Array) -> tuple[Array, Strings]:
        """(which entry, pronunciation), commonest first. An entry with no row has no known pronunciation."""
        if not len(ids):
            return np.zeros(0, np.intp), Strings.of([])
        places, parts = np.arange(len(ids)), []
        for segment, chosen, rows in self.by_segment(ids):
            origin, found = sounds.stored_sounds(segment.arrays, rows)
            parts.append((places[chosen][origin], found))
        unknown = ids > ROW_MASK
        for borrow in (self._sounds_of_twins, self._sounds_of_words):
            for origin, _ in parts:
                unknown[origin] = False
            if unknown.any():
                origin, found = borrow(ids[unknown])
                parts.append((places[unknown][origin], found))
        return sounds.merged(parts)

    def voices(self, ids: Array) -> Strings:
        """For each letter, the first phoneme of its grapheme, or 1 if it is silent. Length 0 if that is unknown."""
        if len(ids) and ids.max() <= ROW_MASK and "voices" in self.store:
            voices = Strings.read(self.store["voices"], self.store["start"][ids], self.store["length"][ids])
            return Strings(voices.data, np.where(voices.data[:, 0] != 0, voices.lengths, 0))
        letters = self.letters(ids) if len(ids) else Strings.of([])
        voices = Strings(np.zeros_like(letters.data), np.zeros(len(ids), np.intp))
        known, heard = sounds.commonest(*self.sounds(ids))
        if len(known):
            word_begins = np.zeros((len(known), letters.width), bool)
            word_begins[self.word_spans(ids[known])[:2]] = True
            aligned = align(letters[known], heard, word_begins)
            voices.data[known], voices.lengths[known] = aligned.data, aligned.lengths
        return voices

    def links(self, name: str, ids: Array) -> tuple[Array, Array, Array]:
        """(which entry, id, weight) for the entries that a link leads to, best first."""
        origin, targets, weights = links.follow(self.store, name, self.builtin(ids))
        if not self.offensive:
            decent = ~self.store["offensive"][targets]
            origin, targets, weights = origin[decent], targets[decent], weights[decent]
        if name != "form":
            return origin, targets, weights
        origin = np.concatenate([np.arange(len(ids)), origin])
        order = np.argsort(origin, kind="stable")
        return origin[order], np.append(ids, targets)[order], np.append(np.zeros(len(ids), np.float32), weights)[order]

    def link_names(self) -> list[str]:
        return links.link_names(self.store)

    def lemmas(self, ids: Array) -> Array:
        """An id that the inflections and forms of one thing share."""
        if not len(ids):
            return ids
        lemmas = self.spellings(ids)
        twins = self.builtin(ids) if self.word_list is None else np.where(ids > ROW_MASK, -1, ids)
        if len(known := np.flatnonzero(twins >= 0)):
            lemmas[known] = self.store["lemma"][twins[known]]
        return lemmas

    @cached_property
    def _categories(self) -> dict[str, Members]:
        return {}

    def _copy(self) -> "Lexicon":
        lexicon = copy.copy(self)
        for cached in ("_categories", "meanings"):
            vars(lexicon).pop(cached, None)
        return lexicon

    def _members(self, key: str, description: str) -> Members:
        named = [self._named[key]] if key in self._named else []
        if self.word_list is not None and key in ("word", "entry", "composable", "phrase"):
            segment, listed = self.segment(self.word_list), self._listed
            return union([*named, listed[segment.arrays["words"] > 1] if key == "phrase" else listed])
        if self.own is None:
            return self._builtin_members(key, description, named)
        members = self.own.members(self, key, lambda: self._builtin_members(key, description, named))
        return union([members, *named])

    def _builtin_members(self, key: str, description: str, named: list[Members]) -> Members:
        if key in BASIC:
            return union([*named, basic_members(self.store, key, self.offensive)])
        try:
            return union([*named, self._resolved(description, exactly=bool(named))])
        except InputError:
            if not named:
                raise
            return named[0]

    def _resolved(self, description: str, exactly: bool) -> Members:
        from wordlathe.lexicon import categories

        # A named list extends only the category of that very name: "my birds" must not bring in all birds.
        if exactly and ((reading := categories.describe(self, description, own=False)) is None or reading.leftover):
            raise InputError(description)
        members = categories.resolve(self, description)
        if self.offensive:
            return members
        return members[(members.ids > ROW_MASK) | ~self.store["offensive"].take(members.ids, mode="clip")]

    def _capitalised(self, ids: Array) -> Array:
        """Whether each entry's capitals mean something. A word list's often do not: many are all upper case."""
        return np.asarray(self.column("capital", ids) & (ids >> ROW_BITS != self.word_list))

    def _sounds_of_twins(self, ids: Array) -> tuple[Array, Strings]:
        return sounds.stored_sounds(self.store, self.builtin(ids))

    def _sounds_of_words(self, ids: Array) -> tuple[Array, Strings]:
        which, starts, stops = self.word_spans(ids)
        return sounds.composed_sounds(self.segment(0), which, self.letters(ids).cut(starts, stops, which))


def _category_key(description: str) -> str:
    return " ".join(description.replace("_", " ").lower().split())


def _has_segment(members: Members, number: int) -> bool:
    first, stop = np.searchsorted(members.ids, [number << ROW_BITS, (number + 1) << ROW_BITS])
    return bool(stop > first)


def _all_of(number: int, segment: Segment) -> Members:
    first = number << ROW_BITS
    weights = np.broadcast_to(np.float32(0), len(segment))
    return Members(np.arange(first, first + len(segment), dtype=np.int64), weights)
