"""Rules out entries before they are cut, by their letters in any order: from their stored masks and anagram keys."""

import numpy as np

from wordlathe.engine.kernels.patterns import LETTER_BITS, by_masks, needed_letters
from wordlathe.engine.spans.equations import Equation, Piece, System
from wordlathe.engine.spans.layouts import Check
from wordlathe.language.shapes import Chain, One
from wordlathe.lexicon.keys import SYMBOL_WEIGHTS
from wordlathe.lexicon.segment import Segment
from wordlathe.lexicon.stack import ROW_MASK, Members
from wordlathe.lexicon.strings import Array

# Finding the anagrams of a whole segment pays for a pool that holds this share of it.
_LARGE_SHARE = 1 / 8


def with_letters(
    segment: Segment, members: Members, equation: Equation, system: System, checks: list[Check]
) -> Members:
    """The members that have the letters which an equation names, and enough different ones."""
    needed = unwanted = 0
    if equation.fixed:
        needed = needed_letters(Chain(tuple(map(One, _written(equation)))))
    for check in checks:
        needed |= needed_letters(One(check.symbols))
    for apart in system.apart:
        if (
            len(apart.variables) == system.variables[equation.entry].longest
            and apart.variables <= equation.times.keys()
        ):
            unwanted = LETTER_BITS << 32
    if not (tested := needed | unwanted):
        return members
    # Equations often ask the same of one run of entries, as "Atime" and "Btime" do.
    first, last = members.ids.item(0), members.ids.item(-1)
    known = system.lettered if last - first + 1 == len(members) else {}
    if (asked := (first, last, tested, needed)) not in known:
        known[asked] = by_masks(segment, members.ids, lambda masks: masks & tested == needed)
    return members[known[asked]]


def rearranges(one: Equation, other: Equation) -> bool:
    """Whether their entries are anagrams, but for the written letters."""
    return one.times == other.times


def with_anagrams(
    segment: Segment, members: Members, equation: Equation, system: System, other: Equation, theirs: Segment
) -> Members:
    """The members whose letters could make an entry for an equation that `rearranges` theirs."""
    change = (_bag_key(other) - _bag_key(equation)) % (1 << 64)
    if change or theirs is not segment:
        keys = segment.arrays["bag_key"].take(members.ids & ROW_MASK)
        keys += np.uint64(change)
        return members[theirs.index("bag").may_hold(keys)]
    if len(members) < _LARGE_SHARE * len(segment) or max(equation.times.values()) > 1:
        return members
    # Every entry is its own anagram. One that has no other must be spelled the same both ways, and then each letter
    # that it has only once stays where it is.
    unmoved, index = _most_unmoved(equation, other, system), segment.index("bag")
    kept = np.zeros(len(segment), bool)
    twins = (index.keys[1:] == index.keys[:-1]).nonzero()[0]
    kept[index.rows[twins]] = kept[index.rows[twins + 1]] = True
    first, last = members.ids.item(0) & ROW_MASK, members.ids.item(-1) & ROW_MASK
    kept = kept[first : last + 1] if last - first + 1 == len(members) else kept[members.ids & ROW_MASK]
    kept[by_masks(segment, members.ids, lambda masks: _singles(masks) <= unmoved)] = True
    return members[kept.nonzero()[0]]


def _written(equation: Equation) -> str:
    return "".join([piece.text for piece in equation.pieces])


def _bag_key(equation: Equation) -> int:
    return sum(map(SYMBOL_WEIGHTS.item, _written(equation).encode()))


def _singles(masks: Array) -> Array:
    """How many letters each entry has exactly once."""
    halves = masks.view(np.uint32)
    return np.asarray(np.bitwise_count(halves[::2] ^ halves[1::2]))


def _most_unmoved(one: Equation, other: Equation, system: System) -> int:
    """How many letters can be at the same position in both entries, which have each variable once."""
    unmoved = one.fixed
    for at, piece in enumerate(one.pieces):
        for place, twin in enumerate(other.pieces if piece.name else ()):
            if twin.name == piece.name and twin.backward != piece.backward:
                unmoved += 1
            elif twin.name == piece.name and _may_be_as_long(one.pieces[:at], other.pieces[:place], system):
                unmoved += system.variables[piece.name].longest
    return min(unmoved, 26)


def _may_be_as_long(mine: list[Piece], theirs: list[Piece], system: System) -> bool:
    def limits(pieces: list[Piece], others: list[Piece]) -> tuple[int, int]:
        own = {piece.name for piece in pieces if piece.name} - {piece.name for piece in others}
        written, variables = sum(len(piece.text) for piece in pieces), [system.variables[name] for name in own]
        return written + sum(each.shortest for each in variables), written + sum(each.longest for each in variables)

    (my_least, my_most), (least, most) = limits(mine, theirs), limits(theirs, mine)
    return my_least <= most and least <= my_most
