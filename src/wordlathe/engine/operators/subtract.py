"""Subtracting letter counts: keep the entries that fit in what is left, for anagrams of several parts."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from wordlathe.engine.evaluate import scope_of
from wordlathe.engine.kernels.logic import minus
from wordlathe.engine.operators.base import Operator, spending
from wordlathe.engine.operators.join import Built, Side, keys_of
from wordlathe.engine.operators.split import Part
from wordlathe.engine.table import BATCH, Run, Table, cells
from wordlathe.engine.work import Values, added
from wordlathe.language.printer import print_node
from wordlathe.language.tree import Node
from wordlathe.lexicon.keys import bag_masks
from wordlathe.lexicon.strings import Array, Strings, distinct

# How many (row, part) pairs are tried at once, at four bytes a pair.
_PAIRS = 8 * BATCH


@dataclass(eq=False)
class Subtract(Operator):
    """With each part that fits in a known value, and the `rest`. If `last` is given, the rest must be in its index."""

    known: Node
    side: Built
    rest: Part | None
    last: Side | None = None
    _keyed: tuple[Array, Array] | None = None

    def describe(self) -> str:
        return f"subtract from {print_node(self.known)} each {print_node(self.side.value)} that fits"

    def apply(self, run: Run, table: Table) -> Iterator[Table]:
        kept, (others, parts) = spending(table, self.known), self.side.built(run)
        for values, text in scope_of(run, table).strings(self.known):
            values = Values(values.origin, text.lengths, values.score)
            best = table.score[values.origin] + (0 if values.score is None else values.score)
            for row, part in self._pairs(run, text, best):
                left = minus(text[row], parts[part])
                chosen, taken = values[row[left.origin]], others[part[left.origin]]
                rest = {self.rest.name: left.data} if self.rest else {}
                yield kept.extended(chosen.origin, taken.columns | rest, added(taken.score, chosen.score))

    def _pairs(self, run: Run, text: Strings, best: Array) -> Iterator[tuple[Array, Array]]:
        """(row, part) for every part that fits, and for a few that do not."""
        others, parts = self.side.built(run)
        self._keyed = self._keyed or (bag_masks(parts), keys_of(parts, bag=True))
        (part_masks, part_keys), lacks, keys = self._keyed, ~bag_masks(text), keys_of(text, bag=True)
        shortest, longest = (self.rest.shortest, self.rest.longest) if self.rest else (0, text.width)
        usable = np.flatnonzero(part_masks & np.bitwise_and.reduce(lacks) == 0)
        letters = part_masks[usable].astype(np.uint32)
        indexes = [lookup.index for lookup in self.last.lookups(run, bag=True)] if self.last else []
        size = max(1, _PAIRS // max(1, len(usable)))
        held: list[tuple[Array, Array]] = []
        for start in range(0, len(text) if len(usable) else 0, size):
            run.tick()
            row, part = cells(lacks[start : start + size].astype(np.uint32)[:, None] & letters == 0)
            row, part = row + start, usable[part]
            spare = text.lengths[row] - parts.lengths[part]
            fits = (lacks[row] & part_masks[part] == 0) & (spare >= shortest) & (spare <= longest)
            fits = np.flatnonzero(fits & (best[row] + others.score[part] > run.threshold))
            if self.last:
                rest = keys[row[fits]] - part_keys[part[fits]]
                fits = fits[distinct(np.concatenate([fits[:0], *(index.may_hold(rest) for index in indexes)]))]
            held.append((row[fits], part[fits]))
            if sum(len(row) for row, _ in held) > BATCH // 8 or len(held) > 16 or start + size >= len(text):
                row, part = map(np.concatenate, zip(*held, strict=True))
                yield from ((row[pairs], part[pairs]) for pairs in run.portions(len(row), text.width))
                held = []
