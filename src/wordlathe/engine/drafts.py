"""A plan in the making, and the ways to extend one by solving an equation."""

from dataclasses import dataclass, replace
from itertools import count

from wordlathe.engine import estimates as cost
from wordlathe.engine.evaluate import SYMBOLS
from wordlathe.engine.lengths import bounds
from wordlathe.engine.operators.base import TEMPORARY, Operator
from wordlathe.engine.operators.fill import Fill, grid_cells
from wordlathe.engine.operators.join import Built, Join, Side, Stored
from wordlathe.engine.operators.scan import Bind, Filter, Pool, Scan
from wordlathe.engine.operators.split import Part, Peel, Split
from wordlathe.engine.operators.subtract import Subtract
from wordlathe.engine.operators.tracing import traceable
from wordlathe.engine.problem import Condition, Label, Variable
from wordlathe.language.operations import OPERATIONS, Kind
from wordlathe.language.tree import Call, Node, Range, Slice, Text, Var, call, joined, operands, variables, walk
from wordlathe.lexicon.segment import MAX_LETTERS

# Below this many members, indexing them afresh beats sorting the lexicon's matches into members and others.
_SMALL_POOL = 3000
# So it does with this many probes for each member, unless the pool is a good part of the lexicon.
_PROBES_TO_INDEX = 30
_LARGE_POOL = 100_000
_MOST_SIDE_ROWS = 4e6
_OPERATOR_SECONDS = 1e-4
_SEPARATOR = call(SYMBOLS, Text("_"))


@dataclass(frozen=True, slots=True)
class Draft:
    """The operators so far, the variables that they bind, the conditions that they settle, and their estimates."""

    operators: tuple[Operator, ...] = ()
    bound: frozenset[str] = frozenset()
    settled: frozenset[int] = frozenset()
    rows: float = 1.0
    seconds: float = 0.0

    def then(
        self, operator: Operator, binds: "set[str] | frozenset[str]", growth: float, each: float, once: float = 0
    ) -> "Draft":
        """With an operator that turns a row into `growth` rows, for `each` second a row and `once` more."""
        operator.rows = self.rows * growth
        operator.seconds = _OPERATOR_SECONDS + once + self.rows * each + operator.rows * cost.ROW
        operators, bound = (*self.operators, operator), self.bound | binds
        return Draft(operators, bound, self.settled, operator.rows, self.seconds + operator.seconds)

    def settling(self, *conditions: Condition) -> "Draft":
        return replace(self, settled=self.settled | {id(condition) for condition in conditions})


class Drafter:
    """Extends drafts of one problem. A method gives None where it has no way to do what is asked."""

    def __init__(self, known: dict[str, Variable], conditions: list[Condition], pools: dict[str, Pool]) -> None:
        self.variables, self.conditions, self.pools = dict(known), conditions, pools
        self.label: Label = ""
        self._numbers = count(1)

    def size(self, name: str) -> float:
        pool = self.pools[name]
        size = float(len(pool.members))
        for condition in pool.pending:
            size *= cost.share_kept(condition.node, self.variables)
        return max(size, 1)

    def scan(self, draft: Draft, name: str, sift_first: bool = True) -> Draft:
        pool = self.pools[name]
        label = self.variables[name].limited_by
        if not sift_first:
            return draft.then(Scan(pool, sifts=False, label=label), {name}, len(pool.members), 0)
        sifting = len(pool.members) * sum(cost.seconds(c.node, self.variables) for c in pool.pending[:1])
        return draft.then(Scan(pool, label=label), {name}, self.size(name), 0, sifting).settling(*pool.pending)

    def filtered(self, draft: Draft) -> Draft:
        """With every condition applied that can be: first those that remove the most for their cost."""
        ready = [c for c in self.conditions if id(c) not in draft.settled and c.variables <= draft.bound]
        priced = [(cost.seconds(c.node, self.variables), cost.share_kept(c.node, self.variables), c) for c in ready]
        for each, share, condition in sorted(priced, key=lambda price: price[0] / (1.01 - price[1])):
            draft = draft.then(Filter(condition.node, label=condition.label), set(), share, each)
        return draft.settling(*ready)

    def grid(self) -> Draft:
        """A start that fills the grid which a condition states, or else an empty one."""
        for condition in self.conditions:
            if cells := grid_cells(condition.node, self.variables, self.pools):
                pools = {name: pool for name, pool in self.pools.items() if name in condition.variables}
                operator = Fill(cells, pools, label=condition.label)
                grids, begun = operator.grids({name: self.size(name) for name in pools})
                draft = Draft().then(operator, condition.variables, grids, 0, begun * cost.VALUE)
                return draft.settling(condition, *(own for pool in pools.values() for own in pool.pending))
        return Draft()

    def bind(self, draft: Draft, name: str, value: Node) -> Draft:
        variable = self.variables[name]
        operator = Bind(name, value, variable.shortest, variable.longest, label=self.label)
        return draft.then(operator, {name}, cost.fan(value, self.variables), cost.seconds(value, self.variables))

    def temporary(self, shortest: int, longest: int) -> Var:
        name = f"{TEMPORARY}{next(self._numbers)}"
        self.variables[name] = Variable(None, min(shortest, 9 * MAX_LETTERS), min(longest, 9 * MAX_LETTERS))
        return Var(name)

    def _part(self, draft: Draft, target: Node) -> Part:
        """The column for a span that is to equal the target: the target itself if it is a free variable."""
        free = isinstance(target, Var) and target.name not in self.pools and target.name not in draft.bound
        name = getattr(target if free else self.temporary(*bounds(target, self.variables)), "name", "")
        return Part(name, self.variables[name].shortest, self.variables[name].longest)

    def equate(self, draft: Draft | None, known: Node, target: Node) -> Draft | None:
        """With the target's variables bound so that it equals a known expression."""
        if draft is None or known == target:
            return draft
        if variables(target) <= draft.bound:
            condition = call("=", known, target)
            share, each = cost.share_kept(condition, self.variables), cost.seconds(condition, self.variables)
            return draft.then(Filter(condition, label=self.label), set(), share, each)
        match target:
            case Var(name) if name not in self.pools:
                return self.bind(draft, name, known)
            case Call("+"):
                return self._split(draft, known, operands(target, "+"))
            case Call("reverse", (inner,)):
                return self.equate(draft, call("reverse", known), inner)
            case Call("down", rows) if isinstance(known, Var) and not known.name.startswith(TEMPORARY):
                for at, row in enumerate(rows):
                    draft = self.equate(draft, Slice(known, at, None, len(rows)), row)
                return self.equate(draft, known, target)
            case Call("insert", (outer, _, inner)) if variables(inner) and not variables(outer) & variables(inner):
                return self._unwrap(draft, known, target, outer, inner)
        return self.join(draft, known, target, bag=False)

    def _named(self, draft: Draft, known: Node) -> tuple[Draft, Var]:
        if isinstance(known, Var):
            return draft, known
        whole = self.temporary(*bounds(known, self.variables))
        return self.bind(draft, whole.name, known), whole

    def _split(self, draft: Draft, known: Node, parts: list[Node]) -> Draft | None:
        """Work in from one end: a known part if there is one, else the part with fewer lengths to try."""
        draft, whole = self._named(draft, known)

        def difficulty(part: Node) -> float:
            low, high = bounds(part, self.variables)
            return -1 if variables(part) <= draft.bound and cost.fan(part, self.variables) < 20 else high - low

        from_end = difficulty(parts[-1]) < difficulty(parts[0])
        edge, rest = (parts[-1], joined("+", parts[:-1])) if from_end else (parts[0], joined("+", parts[1:]))
        if difficulty(edge) < 0:
            left = self._part(draft, rest)
            chance = cost.fan(edge, self.variables) / 9 ** min(4, cost.usual_length(edge, self.variables))
            each = cost.seconds(edge, self.variables) + 2 * cost.VALUE
            draft = draft.then(Peel(whole, edge, from_end, left, label=self.label), {left.name}, chance, each)
            return self.equate(draft, Var(left.name), rest)
        piece = self._part(draft, edge)
        left = self._part(replace(draft, bound=draft.bound | {piece.name}), rest)
        length = cost.usual_length(whole, self.variables)
        ways = max(1, min(piece.longest, length - left.shortest) - max(piece.shortest, length - left.longest) + 1)
        if not any(variables(part) & self.pools.keys() for part in (edge, rest)):
            ways = max(1, ways / max(1, len(parts) - 1) ** 0.7)
        operator = Split(whole, *((left, piece) if from_end else (piece, left)), label=self.label)
        draft = draft.then(operator, {piece.name, left.name}, ways, ways * cost.VALUE)
        return self.equate(self.equate(draft, Var(piece.name), edge), Var(left.name), rest)

    def _unwrap(self, draft: Draft, known: Node, target: Node, outer: Node, inner: Node) -> Draft | None:
        """One thing inside another: try each inner run, and then check the gap."""
        draft, whole = self._named(draft, known)
        # Each use of a temporary column spends it, so the whole gets a lasting name.
        lasting = Var(whole.name.replace(TEMPORARY, "whole "))
        self.variables[lasting.name] = self.variables[whole.name]
        draft = draft if lasting == whole else self.bind(draft, lasting.name, whole)
        before, after = (self.temporary(0, bounds(outer, self.variables)[1]) for _ in range(2))
        ways = [self.equate(self._split(draft, lasting, [before, inner, after]), call("+", before, after), outer)]
        shortest, longest = bounds(inner, self.variables)
        if shortest and variables(inner) <= self.pools.keys() - draft.bound and not self.has_sounds(target):
            # Templates key every run, and what is left without it, so only those that spell an entry are cut out.
            run = call("any", Range(shortest, min(longest, 9 * MAX_LETTERS)))
            taken, left = call("take", lasting, run), call("drop", lasting, run)
            ways.append(self.equate(self.equate(draft, taken, inner), call("drop", lasting, inner), outer))
            ways.append(self.equate(self.equate(draft, left, outer), taken, inner))
        checked = (self.equate(way, lasting, target) for way in ways)
        return min(filter(None, checked), key=lambda way: way.seconds, default=None)

    def has_sounds(self, node: Node) -> bool:
        calls = (part.name for part in walk(node) if isinstance(part, Call) and part.name in OPERATIONS)
        spoken = any(OPERATIONS[name].result is Kind.SOUNDS for name in calls)
        return spoken or any(self.variables[name].sounds for name in variables(node))

    def side(self, draft: Draft, target: Node, stored: bool = True) -> tuple[Side, Draft] | None:
        """The target as the side of a join, with the size and cost of making it."""
        names = variables(target)
        if names & draft.bound or not names <= self.pools.keys():
            return None
        if stored and isinstance(target, Var) and len(found := self.pools[target.name].members) > _SMALL_POOL:
            return Stored(self.pools[target.name]), Draft(bound=names, rows=len(found))
        own = Draft()
        for name in sorted(names):
            own = self.scan(own, name)
        # If the scan itself tests the condition that is being solved, a join would only add its cost again.
        return None if own.settled & draft.settled else self._built(own, target, names)

    def _built(self, own: Draft, value: Node, names: frozenset[str]) -> tuple[Side, Draft] | None:
        rows = own.rows * cost.fan(value, self.variables)
        seconds = own.seconds + own.rows * cost.seconds(value, self.variables) + rows * cost.INDEX
        made = replace(own, bound=names, rows=rows, seconds=seconds)
        return (Built(own.operators, value, names), made) if rows <= _MOST_SIDE_ROWS else None

    def join(self, draft: Draft, known: Node, target: Node, bag: bool) -> Draft | None:
        size = len(self.pools[target.name].members) if isinstance(target, Var) and target.name in self.pools else 0
        own_index = size < _LARGE_POOL and draft.rows * cost.fan(known, self.variables) > _PROBES_TO_INDEX * size
        found = self.side(draft, target, stored=not own_index)
        return found and self._joined(draft, known, target, *found, bag)

    def _joined(self, draft: Draft, known: Node, target: Node, side: Side, made: Draft, bag: bool) -> Draft:
        probes = cost.fan(known, self.variables)
        growth = probes * cost.matches(known, target, made.rows, self.variables, bag)
        each = cost.seconds(known, self.variables) + probes * cost.PROBE
        if draft.rows * probes > 30_000 and traceable(known):
            each = cost.VALUE + probes * cost.TEMPLATE
        operator = Join(known, side, bag, probes, label=self.label)
        draft = draft.then(operator, made.bound, growth, each + growth * 3 * cost.VALUE, made.seconds)
        return replace(draft, settled=draft.settled | made.settled)

    def share_spans(self, draft: Draft, entry: Node, spans: Node) -> Draft | None:
        """For `entry = A + B` with A known: split all the entries once, and join on A."""
        shared = sorted(variables(spans) & draft.bound)
        if not (isinstance(entry, Var) and shared and entry.name in self.pools.keys() - draft.bound):
            return None
        own = (
            None if variables(spans) & self.pools.keys() else self.equate(self.scan(Draft(), entry.name), entry, spans)
        )
        if own is None:
            return None
        key = joined("+", [part for name in shared for part in (_SEPARATOR, Var(name))][1:])
        found = self._built(own, key, (variables(spans) | {entry.name}) - draft.bound)
        if found is None:
            return None
        side, made = found
        return self._joined(draft, key, key, side, replace(made, rows=made.rows * 200 / 9 ** (len(shared) - 1)), False)

    def rearrange(self, draft: Draft, known: Node, target: Node) -> Draft | None:
        """With the target's variables bound so that it is an anagram of a known expression."""
        if isinstance(target, Call) and target.name == "-" and variables(target.args[1]) <= draft.bound:
            return self.rearrange(draft, call("+", known, target.args[1]), target.args[0])
        parts = operands(target, "+")
        for part in parts:
            known = call("-", known, part) if variables(part) <= draft.bound else known
        groups = _by_variables([part for part in parts if not variables(part) <= draft.bound])
        sides = [self.side(draft, group, stored=False) for group in groups]
        # The largest part is looked up, and so need not be listed.
        order = sorted(range(len(groups)), key=lambda at: side[1].rows if (side := sides[at]) else float("inf"))
        last = self.side(draft, groups[order[-1]])
        for turn, at in enumerate(order[:-1], 1):
            if last is None or (side := sides[at]) is None:
                return None
            rest = self.temporary(*bounds(joined("+", [groups[later] for later in order[turn:]]), self.variables))
            draft = self.subtract(draft, known, side, rest, last if turn == len(order) - 1 else None)
            draft, known = self.filtered(draft), rest
        return last and self._joined(draft, known, groups[order[-1]], *last, True)

    def subtract(
        self, draft: Draft, known: Node, part: tuple[Side, Draft], rest: Var | None, last: tuple[Side, Draft] | None
    ) -> Draft:
        side, made = part
        assert isinstance(side, Built)
        length = cost.usual_length(known, self.variables)
        pairs = cost.fan(known, self.variables) * made.rows
        fitting = pairs * min(0.3, (length / 26) ** min(length, cost.usual_length(side.value, self.variables) * 0.7))
        left = self._part(draft, rest) if rest else None
        operator = Subtract(known, side, left, last and last[0], label=self.label)
        kept = fitting * (0.05 if last else 1)
        each = cost.seconds(known, self.variables) + pairs * cost.PAIR + fitting * cost.PROBE + kept * 5 * cost.VALUE
        draft = draft.then(operator, made.bound | ({left.name} if left else set()), kept, each, made.seconds)
        return replace(draft, settled=draft.settled | made.settled)


def _by_variables(parts: list[Node]) -> list[Node]:
    """The parts of a sum, with those that share a variable added together."""
    groups: list[Node] = []
    for part in parts:
        linked = [group for group in groups if variables(group) & variables(part)]
        groups = [group for group in groups if group not in linked] + [joined("+", [*linked, part])]
    return groups
