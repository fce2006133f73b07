"""What categories, meanings and the user's lists may ask of a lexicon. `Lexicon` joins them to it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from wordlathe.lexicon import links, sounds
from wordlathe.lexicon.alignment import align
from wordlathe.lexicon.stack import ROW_BITS, ROW_MASK, Members, Stack
from wordlathe.lexicon.strings import Array, Strings

# What it costs a built-in twin to differ in capitals or in its number of words: about two tiers of fame.
_OTHER_SHAPE = 2.0


@dataclass(frozen=True, slots=True)
class CategoryInfo:
    """A category that can be asked for by name. `group` is its folder of lists, "WordNet" or "basic"."""

    name: str
    group: str
    size: int
    aliases: tuple[str, ...] = ()
    parents: tuple[str, ...] = ()
    closed: bool = False


@dataclass(frozen=True, slots=True)
class Resolution:
    """How a description was read. `name` is the category found, before modifiers; `size` is roughly its size."""

    name: str
    confidence: float
    leftover: tuple[str, ...]
    people: bool
    plural: bool
    size: int


class UserLists(Protocol):
    """The user's lists, by the numbers of their segments. `lists.stacked` says what each method returns."""

    @property
    def lists(self) -> Mapping[int, object]: ...
    @property
    def notes(self) -> Iterable[str]: ...
    def members(self, lexicon: "BaseLexicon", description: str, builtin: Callable[[], Members]) -> Members: ...
    def scores(self, lexicon: "BaseLexicon", description: str, members: Members) -> Array: ...
    def describe(self, lexicon: "BaseLexicon", description: str, builtin: Resolution | None) -> Resolution | None: ...
    def named(self, lexicon: "BaseLexicon", description: str) -> list[CategoryInfo]: ...
    def catalogue(self) -> list[CategoryInfo]: ...
    def holding(self, spelling: Strings) -> list[str]: ...


class BaseLexicon(Stack, ABC):
    """Entries with their sounds and links. Segment 0 is the built-in one."""

    min_score: float | None = None
    offensive = False
    # The number of the segment that stands in place of the built-in words, if one does.
    word_list: int | None = None
    own: UserLists | None = None

    @abstractmethod
    def category(self, description: str) -> Members:
        """The weighted entries that fit a description. Raises InputError, naming near categories, if it is unknown."""

    @abstractmethod
    def clue_odds(self, clue: str, ids: Array) -> Array:
        """How well each entry fits a clue, in log odds."""

    def ready(self) -> None:
        """Open or build the built-in store now."""
        self.segment(0)

    @property
    def store(self) -> Mapping[str, Array]:
        return self.segment(0).arrays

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

    def sounds_or_guesses(self, ids: Array) -> tuple[Array, Strings, Array]:
        """As `sounds`, with a guess from its spelling for each entry that has none; and which are those guesses."""
        known = self.sounds(ids)
        unknown = np.ones(len(ids), bool)
        unknown[known[0]] = False
        built_in, others = (np.flatnonzero(unknown & ((ids > ROW_MASK) == added)) for added in (False, True))
        parts = [known]
        if len(built_in):
            origin, found = sounds.stored_sounds(self.store, ids[built_in], sounds.GUESSED)
            parts.append((built_in[origin], found))
        if len(others):
            origin, found = sounds.guessed_sounds(self.segment(0), *self.words_of(ids[others]))
            parts.append((others[origin], found))
        origin, found = sounds.merged(parts)
        return origin, found, unknown[origin]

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

    def _capitalised(self, ids: Array) -> Array:
        """Whether each entry's capitals mean something. A word list's often do not: many are all upper case."""
        return np.asarray(self.column("capital", ids) & (ids >> ROW_BITS != self.word_list))

    def _sounds_of_twins(self, ids: Array) -> tuple[Array, Strings]:
        return sounds.stored_sounds(self.store, self.builtin(ids))

    def _sounds_of_words(self, ids: Array) -> tuple[Array, Strings]:
        return sounds.composed_sounds(self.segment(0), *self.words_of(ids))


def _has_segment(members: Members, number: int) -> bool:
    first, stop = np.searchsorted(members.ids, [number << ROW_BITS, (number + 1) << ROW_BITS])
    return bool(stop > first)
