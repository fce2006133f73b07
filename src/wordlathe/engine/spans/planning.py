"""Orders a system of equations: cut one entry, look up those that it settles, and join the cuts of the others."""

from dataclasses import dataclass
from itertools import pairwise, permutations
from math import comb, prod

from wordlathe.engine import estimates as cost
from wordlathe.engine.drafts import Draft
from wordlathe.engine.operators.base import Operator
from wordlathe.engine.operators.scan import Filter, Pool, Scan
from wordlathe.engine.problem import Condition, Variable, written
from wordlathe.engine.spans.equations import Equation, System, system_of
from wordlathe.engine.spans.layouts import Check, checks_of
from wordlathe.engine.spans.operators import FEW_CUTS, Cross, Cut, Find, Meet, Tiers
from wordlathe.engine.spans.sifting import rearranges
from wordlathe.engine.table import Run
from wordlathe.language.tree import Call, Node
from wordlathe.lexicon.stack import ROW_BITS

# With more variables of unknown length than this, the layouts outnumber the cuts that splitting step by step tries.
_MOST_LOOSE = 6
# Where no letter can be checked, splitting tries every layout too, so layouts serve until they are too many to list.
_MOST_LOOSE_UNCHECKED = 9
_USUAL_LENGTH = 10
# Rough seconds: a cut that reaches its checks, one key by matrix product, and a cut spelled out and looked up.
_CHECKED, _KEYED, _SPELLED = 15e-9, 7e-9, 150e-9
# The key of a pair of cuts.
_PAIRED = 7e-9
# And whatever the size: setting up the product, and another pass over a pool.
_KEYING_SECONDS, _PASS_SECONDS = 2e-4, 5e-4
# Roughly: the share of look-ups that find an entry, and of pairs of cuts that agree on a variable of any length.
_FOUND, _AGREEING = 0.02, 1e-3
# A plan that takes longer than this runs in tiers. If every result is wanted, that only matters at a limit.
_SLOW_SECONDS, _SLOW_FOR_ALL = 0.06, 3.0
# Likewise: the least chance of a further letter of one piece, and the least share of cuts that pass their checks.
_GOES_ON, _FEWEST_KEPT = 0.35, 1e-4
# Pairing every row with every cut squares any mistake in the estimates, so it is taken to give this many times more.
_CROSS_CAUTION = 10
_STARTS_TRIED = 4
# The conditions that no plan could join on.
_ONLY_FILTER = ("different", "not", "<", "<=", ">", ">=", "in order")


@dataclass(slots=True)
class _Size:
    """Estimates for one equation: its cuts; the shares that pass its first check, and whose entries have its letters;
    and the cuts that pass every check.
    """

    cuts: float
    probed: float
    lettered: float
    rows: float


def span_draft(
    run: Run, variables: dict[str, Variable], conditions: list[Condition], pools: dict[str, Pool]
) -> Draft | None:
    """A plan by layouts, if equations bind every free variable and nothing else could be joined on."""
    system = system_of(variables, conditions)
    if not _suits(system, conditions, pools):
        return None
    draft = _Planner(system, conditions, pools).best()
    if draft.seconds + draft.rows * _SPELLED < (_SLOW_SECONDS if run.limited else _SLOW_FOR_ALL):
        return draft
    tiers = Tiers(pools, draft.operators, lambda tier: _Planner(system, conditions, tier).best().operators)
    tiers.label, tiers.rows, tiers.seconds = (
        "; ".join(written(e.condition.label) for e in system.equations),
        draft.rows,
        draft.seconds,
    )
    return Draft((tiers,), draft.bound, draft.settled, draft.rows, draft.seconds)


def _suits(system: System, conditions: list[Condition], pools: dict[str, Pool]) -> bool:
    variables, groups = system.variables, [{name} for name in pools]
    if not system.equations:
        return False
    for equation in system.equations:
        ids = pools[equation.entry].members.ids
        loose = len(equation.loose)
        most = _MOST_LOOSE_UNCHECKED if loose > _MOST_LOOSE and not checks_of(equation, system) else _MOST_LOOSE
        if loose > most or ids.item(0) >> ROW_BITS != ids.item(-1) >> ROW_BITS:
            return False
        linked = [group for group in groups if not group.isdisjoint(equation.condition.variables)]
        groups = [group for group in groups if group not in linked] + [set(equation.condition.variables).union(*linked)]
    return sum(map(len, groups)) == len(variables) and all(
        (isinstance(condition.node, Call) and condition.node.name in _ONLY_FILTER)
        or any(condition.variables <= group for group in groups)
        for condition in (conditions if len(groups) > 1 else ())
    )


def _seam(order: list[Equation]) -> int:
    """Where the third equation passes from the variables of one of the first two to the other's, if just once."""
    if len(order) < 3 or not order[0].times.keys().isdisjoint(order[1].times):
        return 0
    named = [(at, piece.name) for at, piece in enumerate(order[2].pieces) if piece.name]
    if not all(name in order[0].times or name in order[1].times for _, name in named):
        return 0
    seams = [at for (_, one), (at, other) in pairwise(named) if (one in order[0].times) != (other in order[0].times)]
    return seams[0] if len(seams) == 1 else 0


class _Planner:
    def __init__(self, system: System, conditions: list[Condition], pools: dict[str, Pool]) -> None:
        self.system, self.conditions, self.pools = system, conditions, pools
        self.sizes = {equation.entry: self._size(equation) for equation in system.equations}

    def _size(self, equation: Equation) -> _Size:
        variables, entry = self.system.variables, self.system.variables[equation.entry]
        slack = [variables[name].longest - variables[name].shortest for name in equation.times]
        least = equation.fixed + sum([times * variables[name].shortest for name, times in equation.times.items()])
        spare = max(1, min(max(_USUAL_LENGTH, entry.shortest), entry.longest) - least)
        freedom = max(0, len(slack) - slack.count(0) - 1)
        layouts = min(comb(spare + freedom, freedom), prod([room + 1 for room in sorted(slack)[:-1]]))
        cuts = float(len(self.pools[equation.entry].members) * layouts)
        if any(total.low == total.high and total.times == equation.times for total in self.system.totals):
            cuts /= 1 + min(entry.longest - entry.shortest, 8)
        checks = checks_of(equation, self.system)
        # The letters that people write side by side go together far more often than chance would have it.
        firsts = {check.piece: check for check in reversed(checks)}
        shares = [c.share if c is firsts[c.piece] or not c.symbols else max(c.share, _GOES_ON) for c in checks]
        lettered = prod(
            [min(1, 0.7 * _USUAL_LENGTH * check.share) for check in checks if equation.pieces[check.piece].text]
        )
        probed = next((check.share for check in checks if self._can_probe(equation, check)), 1)
        return _Size(cuts, probed, lettered, max(1, cuts * max(prod(shares), _FEWEST_KEPT)))

    def _can_probe(self, equation: Equation, check: Check) -> bool:
        """Whether one comparison serves every layout. An echo needs one of its letters at a fixed place for that."""
        loose = [piece.name in equation.loose for piece in equation.pieces]
        edges = check.piece + (check.offset < 0), check.twin + (check.twin_offset < 0)
        return bool(check.symbols) or any(not any(loose[:edge]) or not any(loose[edge:]) for edge in edges)

    def best(self) -> Draft:
        """The cheapest of a few plans, each of which goes on greedily from one first equation."""
        if len(self.system.equations) == 1:
            return self._draft(self.system.equations)
        starts = sorted(self.system.equations, key=lambda equation: self.sizes[equation.entry].rows)[:_STARTS_TRIED]
        orders = [self._order([start]) for start in starts]
        for pair in permutations(starts if len(starts) > 2 else (), 2):
            orders += [order] if _seam(order := self._order(list(pair))) else []
        return self._draft(min(orders, key=self._seconds) if len(orders) > 1 else orders[0])

    def _order(self, firsts: list[Equation]) -> list[Equation]:
        order, bound = firsts, {name for first in firsts for name in first.times}
        left = [equation for equation in self.system.equations if equation not in firsts]
        while left:
            order.append(min(left, key=lambda equation: self._growth(equation, bound)) if left[1:] else left[0])
            bound.update(order[-1].times)
            left.remove(order[-1])
        return order

    def _growth(self, equation: Equation, bound: set[str]) -> float:
        """How many rows an equation makes of one."""
        if bound.issuperset(equation.times):
            return float(_FOUND * min(1, self.sizes[equation.entry].rows / 1000) ** 0.1)
        shared = [self.system.variables[name] for name in equation.times if name in bound]
        chances = [(1 / 12 if v.shortest == v.longest else _AGREEING) / 10 ** min(4, v.shortest - 1) for v in shared]
        return max(2 * _FOUND, self.sizes[equation.entry].rows * (prod(chances) if shared else _CROSS_CAUTION))

    def _keys_ahead(self, order: list[Equation]) -> bool:
        """Whether it pays to sift the first cuts by the key of the second equation."""
        if len(order) < 2 or not order[1].times.keys() <= order[0].times.keys():
            return False
        size = self.sizes[order[0].entry]
        by_letter = size.cuts * size.probed * _CHECKED + size.rows * _SPELLED
        return rearranges(order[0], order[1]) or _KEYING_SECONDS + size.cuts * size.lettered * _KEYED < by_letter

    def _steps(self, order: list[Equation]) -> list[tuple[float, float]]:
        """The rows that come out of each equation, and its seconds."""
        size, bound = self.sizes[order[0].entry], set(order[0].times)
        if keyed := self._keys_ahead(order):
            steps = [(size.rows * _FOUND, size.cuts * size.lettered * _KEYED + size.rows * _FOUND * _SPELLED)]
        else:
            steps = [(size.rows, size.cuts * size.probed * _CHECKED + size.rows * _SPELLED)]
        for equation in order[1:]:
            rows, size = steps[-1][0], self.sizes[equation.entry]
            made = (
                rows
                if len(steps) == (1 if keyed else 2 if _seam(order) else 0)
                else rows * self._growth(equation, bound)
            )
            if len(steps) == 1 and _seam(order):
                steps.append((made * _FOUND, _PASS_SECONDS + size.rows * _SPELLED + made * _PAIRED))
                bound.update(equation.times)
                continue
            side = _PASS_SECONDS + (size.rows * _SPELLED if size.rows <= FEW_CUTS else size.cuts * _KEYED)
            steps.append((made, (rows + made) * _SPELLED + side * (not bound.issuperset(equation.times))))
            bound.update(equation.times)
        return steps

    def _seconds(self, order: list[Equation]) -> float:
        return sum([seconds for _, seconds in self._steps(order)])

    def _draft(self, order: list[Equation]) -> Draft:
        operators: list[Operator] = []
        bound: set[str] = set()
        solved = [id(equation.condition) for equation in order]
        waiting = [condition for condition in self.conditions if id(condition) not in solved]
        for equation, (rows, seconds) in zip(order, self._steps(order), strict=True):
            operator = self._operator(equation, order, bound)
            operator.label, operator.rows, operator.seconds = equation.condition.label, rows, seconds
            bound.update(equation.condition.variables)
            operators.append(operator)
            if waiting:
                settled = [] if isinstance(operator, Find) else self._settled_by(equation)
                waiting = [condition for condition in waiting if id(condition) not in settled]
                operators += self._filters(waiting, bound, rows)
        for name in self.pools.keys() - bound:
            rows, label = operators[-1].rows * len(self.pools[name].members), self.system.variables[name].limited_by
            bound.add(name)
            scan = Scan(self.pools[name], sifts=False, label=label, rows=rows, seconds=rows * cost.ROW)
            operators += [scan, *self._filters(waiting, bound, rows)]
        seconds = sum([operator.seconds for operator in operators])
        return Draft(tuple(operators), frozenset(bound), frozenset(), operators[-1].rows, seconds)

    def _operator(self, equation: Equation, order: list[Equation], bound: set[str]) -> Operator:
        pool = self.pools[equation.entry]
        if not bound:
            ahead = (order[1], self.pools[order[1].entry]) if self._keys_ahead(order) else None
            return Cut(equation, self.system, pool, ahead)
        if bound.issuperset(equation.times):
            return Find(equation, pool)
        if equation is order[1] and (seam := _seam(order)):
            return Cross(equation, self.system, pool, (order[2], self.pools[order[2].entry]), seam)
        shared = [name for name in equation.times if name in bound]
        return Meet(equation, self.system, pool, shared, self.sizes[equation.entry].rows)

    def _settled_by(self, equation: Equation) -> list[int]:
        """The conditions that hold in every cut."""
        totals = [total.condition for total in self.system.totals if total.times.keys() <= equation.times.keys()]
        ends = [ends.condition for ends in self.system.ends if ends.whole and ends.name in equation.times]
        apart = [condition for condition in self.system.apart if condition.variables <= equation.times.keys()]
        return list(map(id, totals + ends + apart))

    def _price(self, node: Node) -> float:
        return cost.VALUE if getattr(node, "name", "") == "different" else cost.seconds(node, self.system.variables)

    def _filters(self, waiting: list[Condition], bound: set[str], rows: float) -> list[Operator]:
        """Take the conditions that can now be tested out of those that wait, the cheapest first."""
        ready = [condition for condition in waiting if condition.variables <= bound]
        waiting[:] = [condition for condition in waiting if not condition.variables <= bound]
        priced = [(self._price(condition.node), condition) for condition in ready]
        return [
            Filter(condition.node, label=condition.label, rows=rows, seconds=rows * each)
            for each, condition in sorted(priced, key=lambda pair: pair[0])
        ]
