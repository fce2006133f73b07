"""The layouts of an equation, and the letters that can be checked in them before any string is built."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import repeat
from string import ascii_lowercase

import numpy as np

from wordlathe.engine.spans.equations import Equation, System, Total
from wordlathe.engine.table import Run
from wordlathe.lexicon.strings import Array

# Model-written: about how many in a thousand letters of English entries are each letter. They only choose plans.
_THOUSANDTHS = (86, 21, 37, 36, 113, 13, 26, 29, 74, 3, 13, 52, 30, 66, 72, 29, 2, 72, 77, 70, 32, 10, 13, 3, 18, 3)
_SHARES = {letter: count / 1000 for letter, count in zip(ascii_lowercase, _THOUSANDTHS, strict=True)}
_ECHO_SHARE = 0.065


@dataclass(slots=True)
class Check:
    """A test of the letter at `offset` in one piece, negative from its end, and the `share` of letters that pass.

    The letter is one of `symbols` or, for an echo, the same as at `twin_offset` in the `twin` piece.
    """

    share: float
    piece: int
    offset: int
    symbols: str = ""
    twin: int = 0
    twin_offset: int = 0


def checks_of(equation: Equation, system: System) -> list[Check]:
    """The most telling come first."""
    if len(equation.times) == len(equation.pieces) and not system.ends:
        return []
    checks, firsts = [], dict[str, int]()
    for number, piece in enumerate(equation.pieces):
        known = list(enumerate(piece.text))
        if piece.name and (first := firsts.setdefault(piece.name, number)) != number:
            flipped = piece.backward != equation.pieces[first].backward
            for offset in (0, -1)[: system.variables[piece.name].longest]:
                checks.append(Check(_ECHO_SHARE, number, ~offset if flipped else offset, "", first, offset))
        elif system.ends:
            known += [pair for ends in system.ends if ends.name == piece.name for pair in ends.symbols.items()]
        for offset, symbols in known:
            share = _SHARES.get(symbols) or sum(map(_SHARES.get, symbols, repeat(0.001)))
            checks.append(Check(share, number, ~offset if piece.backward else offset, symbols))
    return sorted(checks, key=lambda check: check.share)


@dataclass(slots=True)
class Layouts:
    """Column i of `edges` (pieces + 1, n) is where each piece starts in layout i, and then the entry's length."""

    edges: Array

    def __len__(self) -> int:
        return int(self.edges.shape[1])

    def __getitem__(self, chosen: Array) -> "Layouts":
        return Layouts(self.edges.take(chosen, axis=1))

    @property
    def lengths(self) -> Array:
        return np.asarray(self.edges[-1])

    def size(self, piece: int) -> Array:
        return np.asarray(self.edges[piece + 1] - self.edges[piece])

    def places(self, check: Check) -> tuple[Array, Array]:
        """The positions of a check's letter and of its twin. An empty echo compares the first letter with itself."""
        place = self.edges[check.piece + (check.offset < 0)] + check.offset
        if check.symbols:
            return place, place
        filled = self.size(check.piece) > 0
        return place * filled, (self.edges[check.twin + (check.twin_offset < 0)] + check.twin_offset) * filled


def layouts_of(run: Run, equation: Equation, system: System, lengths: Array) -> Iterator[Layouts]:
    """Batches of the layouts for entries of these lengths, shortest first, that the other conditions allow."""
    variables, shortest = system.variables, [0]
    for piece in equation.pieces:
        shortest.append(shortest[-1] + (variables[piece.name].shortest if piece.name else len(piece.text)))
    totals = system.totals + [
        Total(other.times, variables[other.entry].shortest - other.fixed, variables[other.entry].longest - other.fixed)
        for other in system.equations
        if other is not equation
    ]
    for extra in _shared_out(run, equation, system, equation.loose, {"": lengths - shortest[-1]}):
        for total in totals:
            extra = _restricted(extra, total, equation, system)
        if len(extra[""]):
            edges = np.array(shortest)[:, None].repeat(len(extra[""]), axis=1)
            for number, piece in enumerate(equation.pieces):
                if piece.name and piece.name in extra:
                    edges[number + 1 :] += extra[piece.name]
            yield Layouts(edges)


def _shared_out(
    run: Run, equation: Equation, system: System, loose: list[str], extra: dict[str, Array]
) -> Iterator[dict[str, Array]]:
    """Every way to share out the spare letters, which are under "", among the loose variables."""
    spare = extra[""]
    if not loose:
        yield {"": spare[spare == 0]}
        return
    name, times = loose[0], equation.times[loose[0]]
    slack = [(system.variables[each].longest - system.variables[each].shortest) for each in loose]
    if len(loose) == 1:
        taken = spare // times
        kept = ((taken * times == spare) & (taken >= 0) & (taken <= slack[0])).nonzero()[0]
        yield {known: column[kept] for known, column in extra.items()} | {name: taken[kept]}
        return
    later = sum([room * equation.times[each] for room, each in zip(slack[1:], loose[1:], strict=True)])
    first = np.maximum(-((later - spare) // times), 0)
    for row, step in run.batches(np.maximum(np.minimum(spare // times, slack[0]) - first + 1, 0)):
        chosen = {known: column[row] for known, column in extra.items()} | {name: first[row] + step}
        chosen[""] -= times * chosen[name]
        yield from _shared_out(run, equation, system, loose[1:], chosen)


def _restricted(extra: dict[str, Array], total: Total, equation: Equation, system: System) -> dict[str, Array]:
    """Without the layouts in which a total cannot hold, whatever the variables of other equations are."""
    least = most = room = 0
    for name, times in total.times.items():
        variable = system.variables[name]
        least += times * variable.shortest
        most += times * (variable.shortest if name in equation.times else variable.longest)
        room += times * (variable.longest - variable.shortest) * (name in equation.times)
    if total.low <= most and least + room <= total.high:
        return extra
    added = sum([times * extra[name] for name, times in total.times.items() if name in extra], 0 * extra[""])
    kept = ((added <= total.high - least) & (added >= total.low - most)).nonzero()[0]
    return {name: column[kept] for name, column in extra.items()}
