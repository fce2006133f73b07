"""The lexicon: the built-in segment under any others, with their categories, sounds and links."""

import copy
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from wordlathe.errors import InputError
from wordlathe.lexicon.base import BaseLexicon, UserLists
from wordlathe.lexicon.basic import BASIC, basic_members, union
from wordlathe.lexicon.segment import Segment, make_segment
from wordlathe.lexicon.stack import ROW_BITS, ROW_MASK, Members
from wordlathe.lexicon.strings import Array

if TYPE_CHECKING:
    from wordlathe.lexicon.meanings import Meanings

# A server meets ever new descriptions; this is far more than one search names.
_CACHED_CATEGORIES = 256


class Lexicon(BaseLexicon):
    """Immutable: the `with_` methods return a new lexicon that shares the segments. Segment 0 is the built-in one."""

    _named: Mapping[str, Members] = {}
    _listed: Members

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

    def with_word_list(self, segment: Segment) -> "Lexicon":
        """With a list in place of the built-in words."""
        lexicon, listed = self.with_segment(segment)
        lexicon.word_list, lexicon._listed = len(self.openers), listed
        return lexicon

    def with_own(self, own: UserLists, openers: Iterable[Callable[[], Segment]]) -> "Lexicon":
        """With the user's lists, each a segment that is opened only when a search needs it."""
        lexicon = self._copy()
        lexicon.own, lexicon.openers = own, (*self.openers, *openers)
        return lexicon

    def with_options(self, min_score: float | None = None, offensive: bool = False) -> "Lexicon":
        """With categories that leave out scores below the minimum, and that hold slurs and obscenities if asked."""
        lexicon = self._copy()
        lexicon.min_score, lexicon.offensive = min_score, offensive
        return lexicon

    def category(self, description: str) -> Members:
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

    def clue_odds(self, clue: str, ids: Array) -> Array:
        return self.meanings.clue_odds(clue, [ids])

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
        if self.word_list is not None and key in ("word", "entry", "playable", "composable", "phrase"):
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


def _category_key(description: str) -> str:
    return " ".join(description.replace("_", " ").lower().split())


def _all_of(number: int, segment: Segment) -> Members:
    first = number << ROW_BITS
    weights = np.broadcast_to(np.float32(0), len(segment))
    return Members(np.arange(first, first + len(segment), dtype=np.int64), weights)
