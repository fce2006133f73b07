"""The user's lists in a lexicon: as categories of their own, and as additions and edits to the built-in ones."""

import math
import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cached_property

import numpy as np

from wordlathe.folding import fold
from wordlathe.lexicon.base import BaseLexicon, CategoryInfo
from wordlathe.lexicon.basic import BASIC, union
from wordlathe.lexicon.categories import EACH_LEFTOVER, Resolution, describe
from wordlathe.lexicon.categories.catalogue import catalogue_of
from wordlathe.lexicon.lexicon import Lexicon
from wordlathe.lexicon.links import follow
from wordlathe.lexicon.stack import ROW_BITS, Members
from wordlathe.lexicon.strings import Array, Strings
from wordlathe.lists.files import slug
from wordlathe.lists.listfile import ListInfo
from wordlathe.lists.lists import list_files
from wordlathe.lists.naming import Asked, adds_members, asked_by, asked_of_basic, basic_home, namesake_notes
from wordlathe.lists.shelf import OwnList, open_own_list

GROUP = "your lists"
# The scale of the built-in scores, as building/fame.py sets it.
_SCORES, _FAMES = (0, 10, 50, 100), (-7, -6, -3, 0)


def with_own_lists(lexicon: Lexicon) -> Lexicon:
    """The lexicon with the user's lists as they are now."""
    lists = dict(enumerate((open_own_list(path, lexicon.openers[0]) for path in list_files()), len(lexicon.openers)))
    return lexicon.with_own(OwnLists(lists), (own.segment for own in lists.values())) if lists else lexicon


class OwnLists:
    """`lists` holds each list by the number of its segment. `notes` tell of those that changed a category unasked."""

    def __init__(self, lists: Mapping[int, OwnList]) -> None:
        self.lists = lists
        self.notes: dict[str, None] = {}

    @cached_property
    def infos(self) -> dict[int, ListInfo]:
        return {number: own.info for number, own in self.lists.items()}

    def asked(self, lexicon: BaseLexicon, description: str) -> Asked:
        if description in BASIC:
            return asked_of_basic(self.infos, description)
        return asked_by(self.infos, catalogue_of(lexicon.store), description)

    def sides(self, lexicon: BaseLexicon, description: str) -> list[str]:
        """The two sides of an "or", if one of them is a list of the user's. Otherwise none."""
        sides = re.split(r"\s+or\s+", description.removeprefix("either "))
        if len(sides) != 2 or any(slug(info.name) == slug(description) for info in self.infos.values()):
            return []
        return sides if any(self.asked(lexicon, side).alone for side in sides) else []

    def members(self, lexicon: BaseLexicon, description: str, builtin: Callable[[], Members]) -> Members:
        """A category's members. `builtin` gives them without the user's lists, and is called only if need be."""
        if sides := self.sides(lexicon, description):
            return union([lexicon.category(side) for side in sides])
        asked = self.asked(lexicon, description)
        parts = [] if asked.alone else [self._with_edits(lexicon, builtin(), asked)]
        for number, cost in sorted((self._new_members(lexicon, description) | asked.costs).items()):
            self.lists[number].check()
            if number in asked.costs and not asked.alone and self.infos[number].source.kind != "edits":
                self.notes.update(dict.fromkeys(namesake_notes(self.infos[number], lexicon)))
            new = self._fitting(number, description)
            for earlier in parts:
                new &= ~_repeats(lexicon, number, earlier)
            rows = np.flatnonzero(new)
            parts.append(Members(rows + (number << ROW_BITS), np.full(len(rows), cost, np.float32)))
        if len(parts) == 1:
            return parts[0]
        # Segments ascend, so the parts are already in order.
        return Members(np.concatenate([part.ids for part in parts]), np.concatenate([part.weights for part in parts]))

    def scores(self, lexicon: BaseLexicon, description: str, members: Members) -> Array:
        """The members' scores, with those that the user gave to built-in entries."""
        scores = lexicon.column("score", members.ids)
        if members.ids[0] >> ROW_BITS == 0:
            at, given = self._edited(lexicon, members, self.asked(lexicon, description))
            scores[at] = given
        return scores

    def describe(self, lexicon: BaseLexicon, description: str, builtin: Resolution | None) -> Resolution | None:
        """How `members` would read a description, given how it reads without the user's lists."""
        if sides := self.sides(lexicon, description):
            first, second = (describe(lexicon, side) for side in sides)
            return first and second and _either(first, second)
        asked = self.asked(lexicon, description)
        size = sum(self.infos[number].size for number in asked.costs)
        if not asked.alone:
            return builtin and replace(builtin, size=builtin.size + size)
        info = self.infos[min(asked.costs)]
        home = describe(lexicon, info.extends, own=False) if info.extends else builtin
        confidence = EACH_LEFTOVER ** len(asked.leftover)
        return Resolution(info.name, confidence, asked.leftover, bool(home and home.people), asked.plural, size)

    def named(self, lexicon: BaseLexicon, description: str) -> list[CategoryInfo]:
        """The lists that a description asks for by name, as categories."""
        asked = self.asked(lexicon, description)
        return [_category(self.infos[number]) for number in asked.costs if asked.alone]

    def catalogue(self) -> list[CategoryInfo]:
        """The lists that have entries, as categories."""
        return [_category(info) for info in self.infos.values() if info.size]

    def holding(self, spelling: Strings) -> list[str]:
        """The names of the lists that hold one spelling."""
        return [own.info.name for own in self.lists.values() if len(own.segment().find(spelling)[1])]

    def _new_members(self, lexicon: BaseLexicon, description: str) -> dict[int, float]:
        """What is added to any built-in category is an entry, and a word or a phrase, as its other members are."""
        if description not in ("entry", "word", "phrase"):
            return {}
        catalogue = catalogue_of(lexicon.store)
        return {number: 0.0 for number, info in self.infos.items() if info.size and adds_members(info, catalogue)}

    def _fitting(self, number: int, description: str) -> Array:
        """Which rows of a list belong in the category: all, but `word` and `phrase` share out those of `entry`."""
        arrays = self.lists[number].segment().arrays
        if description in ("word", "phrase") and basic_home(self.infos[number]) in ("entry", None):
            return np.asarray((arrays["words"] - arrays["hyphens"] == 1) == (description == "word"))
        return np.ones(len(arrays["length"]), bool)

    def _with_edits(self, lexicon: BaseLexicon, members: Members, asked: Asked) -> Members:
        at, scores = self._edited(lexicon, members, asked)
        if not len(at):
            return members
        weights = members.weights.copy()
        # A search adds the stored fame, so the weight trades that for the user's. Their sum stays at most 0.
        weights[at] += np.interp(scores, _SCORES, _FAMES) - lexicon.column("fame", members.ids[at])
        return Members(members.ids, weights)[np.delete(np.arange(len(members)), at[scores == -math.inf])]

    def _edited(self, lexicon: BaseLexicon, members: Members, asked: Asked) -> tuple[Array, Array]:
        """(which members, score) for the built-in ones that are rescored, or hidden, with a score of minus infinity.

        The edits of the list `entry` hold in every category, and those of the lists that extend this one come on top.
        Hiding an entry hides its inflections, unless they have edits of their own.
        """
        everywhere = [number for number, info in self.infos.items() if fold(info.name) == "entry"]
        given = {
            fold(edit.text): -math.inf if edit.action == "hide" else edit.score
            for number in (*everywhere, *(n for n in asked.costs if n not in everywhere))
            for edit in self.infos[number].edits
            if edit.action == "hide" or edit.score is not None
        }
        if not given:
            return np.zeros(0, np.intp), np.zeros(0)
        which, ids = lexicon.segment(0).find(Strings.of(list(given)))
        scores = np.array(list(given.values()), float)[which]
        forms = np.setdiff1d(_inflections(lexicon, ids[scores == -math.inf]), ids)
        ids, scores = np.append(ids, forms), np.append(scores, np.full(len(forms), -math.inf))
        found, _ = members.locate(ids)
        return np.searchsorted(members.ids, ids[found]), scores[found]


def _inflections(lexicon: BaseLexicon, ids: Array) -> Array:
    """The inflected forms of built-in entries, but for those that are words of their own, as ROSE is beside RISE."""
    origin, forms, _ = follow(lexicon.store, "inflection", ids)
    lemma = lexicon.store["lemma"]
    return np.asarray(forms[lemma[forms] == lemma[ids[origin]]])


def _category(info: ListInfo) -> CategoryInfo:
    return CategoryInfo(info.name, GROUP, info.size, parents=(info.extends,) if info.extends else ())


def _either(first: Resolution, second: Resolution) -> Resolution:
    return Resolution(
        name=f"{first.name} or {second.name}",
        confidence=min(first.confidence, second.confidence),
        leftover=first.leftover + second.leftover,
        people=first.people and second.people,
        plural=first.plural or second.plural,
        size=first.size + second.size,
    )


def _repeats(lexicon: BaseLexicon, number: int, members: Members) -> Array:
    """Which rows of a segment have the letters of a member. The smaller side is looked up in the larger."""
    segment = lexicon.segment(number)
    repeats = np.zeros(len(segment), bool)
    if len(members) and len(members) <= len(segment):
        repeats[segment.find(lexicon.letters(members.ids))[1]] = True
    elif len(members) and len(segment):
        rows, ids = lexicon.find(segment.letters(np.arange(len(segment))), members)
        repeats[rows[members.locate(ids)[0]]] = True
    return repeats
