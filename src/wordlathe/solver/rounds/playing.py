"""Play a round: test the rules against the example, let the items vote, and answer each by the best rules."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from wordlathe import engine
from wordlathe.engine.control import Control, Progress
from wordlathe.engine.results import Solution
from wordlathe.errors import InputError
from wordlathe.folding import fold, folded_words
from wordlathe.language.checks import FREE_DOMAINS, check
from wordlathe.language.parser import grammar, parse
from wordlathe.language.tree import Category, Declare, Query
from wordlathe.reader.plain import UNDESCRIBED
from wordlathe.reader.understanding import round_rules
from wordlathe.solver.attempt import identity
from wordlathe.solver.jobs import Job, Options
from wordlathe.solver.results import Reading, csv_text, html_table, plain_data, solution_dict
from wordlathe.solver.rounds.guessing import guessed_rules
from wordlathe.solver.rounds.rules import Rule, rules_of, written_rule
from wordlathe.solver.rounds.sheet import Item, Sheet, sheet_of

# How many rules are tried on the example, how many of those the items vote on, and how many items vote.
_MOST_TRIED, _MOST_VOTED, _VOTERS, _MOST_TRANSLATIONS = 40, 5, 6, 5
# Judgements, in log odds: missing the example, and finding nothing for an item. Then the share that counts of the
# model's weight, and of the doubt that a rule leaves among an item's answers.
_MISSED_EXAMPLE, _MISSED_ITEM, _TRUST, _DOUBT = -9.0, -3.0, 0.6, 0.8
# A rule this far behind the best answers only the items for which the better ones find nothing.
_BEHIND = 2.5
# One this far behind is not worth more trials.
_OUT_OF_THE_RACE = 4.0
_SOLUTIONS, _TRIAL_SECONDS, _ITEM_SECONDS = 50, 0.6, 3.0
_NO_RULE = "Not understood: the instruction gave no rule. Reword it, or add a line such as `Example: SUDDEN -> Sweden`."


@dataclass
class ItemResult:
    """An item's answers, best first. A score is the log of an answer's share of the chances."""

    item: str
    solutions: list[Solution] = field(default_factory=list)
    complete: bool = True

    def to_dict(self) -> dict[str, Any]:
        return {"item": self.item, "results": list(map(solution_dict, self.solutions)), "complete": self.complete}


@dataclass
class RoundResult:
    """The items in the order given. `readings` are the rules that were used, as queries with parameters."""

    items: list[ItemResult]
    readings: list[Reading] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    stopped: str | None = None
    search_ms: float = 0.0

    def __iter__(self) -> Iterator[ItemResult]:
        return iter(self.items)

    def to_dict(self) -> dict[str, Any]:
        """The object that `--json` prints."""
        return {
            "items": [item.to_dict() for item in self.items],
            "complete": all(item.complete for item in self.items),
            "search_ms": round(self.search_ms, 3),
            "understood": bool(self.readings),
            "readings": plain_data(self.readings),
            "notes": self.notes,
        } | ({"stopped": self.stopped} if self.stopped else {})

    def to_csv(self) -> str:
        """A row for each answer, and one for each item that has none."""
        rows: list[Sequence[object]] = []
        for each in self.items:
            rows += [(each.item, " ".join(s.terms), round(s.score, 3), s.explanation) for s in each.solutions]
            rows += [(each.item, "", "", "")] * (not each.solutions)
        return csv_text(("item", "answer", "score", "explanation"), rows)

    def _repr_html_(self) -> str:
        rows = [(each.item, "; ".join(" ".join(s.terms) for s in each.solutions[:3])) for each in self.items]
        return html_table(("Item", "Answers"), rows)


def play_round(text: str, options: Options, each: Callable[[int, ItemResult], None] | None = None) -> RoundResult:
    """The answers to every item. `each` hears of each item, by its place, as soon as it is done."""
    sheet = sheet_of(text)
    grammar()
    written = written_rule(sheet.instruction)
    player = _Player(Job(options, builtin=True))
    result = RoundResult([ItemResult(item.text, complete=False) for item in sheet.items])
    used: dict[Rule, None] = {}
    try:
        if written:
            engine.estimate(next(written.queries(sheet.items[0]), written.query), player.job.lexicon)
        rules = [written] if written else player.best_rules(sheet)
        used = dict.fromkeys(rules[:1])
        for at, item in enumerate(sheet.items):
            if player.stopped:
                break
            if options.progress:
                options.progress(Progress(at / len(sheet.items), item.text, at))
            result.items[at] = player.answered(item, rules, used)
            if each:
                each(at, result.items[at])
        result.stopped = None if all(item.complete or item.solutions for item in result) else player.stopped
        result.notes += [_NO_RULE] * (not rules and not result.stopped)
    except KeyboardInterrupt:
        result.stopped = "interrupted"
    result.readings = [Reading(rule.text, summary="\n".join(rule.summary)) for rule in used]
    result.search_ms = player.job.elapsed_ms
    return result


class _Player:
    def __init__(self, job: Job) -> None:
        self.job = job
        self._found: dict[tuple[Rule, Item], tuple[list[Solution], bool]] = {}

    @property
    def stopped(self) -> str | None:
        control = self.job.control
        return "cancelled" if control.cancel.is_set() else "timeout" if control.remaining <= 0 else None

    def best_rules(self, sheet: Sheet) -> list[Rule]:
        """The rules that the example and the items bear out, best first, each weighed by that."""
        distinct = {(rule.query, rule.capitals, rule.either): rule for rule in reversed(self._candidates(sheet))}
        tried: list[Rule] = []
        for rule in sorted(distinct.values(), key=lambda rule: -rule.weight)[:_MOST_TRIED]:
            if len(tried) >= _MOST_VOTED and rule.weight < max(each.weight for each in tried) - _OUT_OF_THE_RACE:
                break
            fits = sum(self._fit(rule, item, answer) for item, answer in sheet.examples)
            tried.append(replace(rule, weight=rule.weight + fits))
        tried.sort(key=lambda rule: -rule.weight)
        # A narrow category can lack the example's answer and still be right, and a wide rule fills in for it.
        voted = tried[:_MOST_VOTED]
        for item in sheet.items[:_VOTERS] if voted[1:] else ():
            voted = self._voted(voted, item)
        return voted

    def answered(self, item: Item, rules: list[Rule], used: dict[Rule, None]) -> ItemResult:
        best: dict[tuple[str, ...], tuple[float, Solution, Rule]] = {}
        totals: dict[tuple[str, ...], float] = {}
        complete = True
        for rule in rules:
            if best and rule.weight < rules[0].weight - _BEHIND:
                break
            solutions, whole = self._search(rule, item, _ITEM_SECONDS)
            complete &= whole
            for solution, share in zip(solutions, _shares(solutions), strict=True):
                key, score = identity(solution.terms), rule.weight + share
                totals[key] = float(np.logaddexp(totals.get(key, -math.inf), score))
                best[key] = max(
                    best.get(key, (score, solution, rule)), (score, solution, rule), key=lambda each: each[0]
                )
        order = sorted(totals, key=lambda key: -totals[key])[: self.job.options.limit]
        whole_weight = float(np.logaddexp.reduce(list(totals.values())))
        used |= dict.fromkeys(best[key][2] for key in order[:1])
        shown = [replace(best[key][1].explained(), score=totals[key] - whole_weight, parts={}) for key in order]
        return ItemResult(item.text, shown, complete and len(order) == len(totals))

    def _candidates(self, sheet: Sheet) -> list[Rule]:
        """Likeliest first: the instruction as the model reads it, and what the first example suggests."""
        lexicon = self.job.lexicon
        read = round_rules(sheet.instruction)[:_MOST_TRANSLATIONS] if sheet.instruction else []
        rules = [
            rule
            for each in read
            for rule in rules_of(each.statements, _TRUST * (each.weight - read[0].weight), lexicon)
        ]
        if sheet.items[0].by_capitals():
            rules += [replace(rule, capitals=True) for rule in rules]
        domains = [each.domain for found in read[:1] for each in found.statements if isinstance(each, Declare)]
        kinds = [d.name for d in domains if isinstance(d, Category) and d.name not in (*UNDESCRIBED, *FREE_DOMAINS)]
        for item, answer in sheet.examples[:1]:
            rules += guessed_rules(item, answer, kinds, self._holds, lexicon)
        return sorted(rules, key=lambda rule: -rule.weight)

    def _holds(self, condition: str) -> bool:
        try:
            return bool(self._run(parse(f'a: ["a"]\n{condition}'), _TRIAL_SECONDS)[0])
        except InputError:
            return False

    def _fit(self, rule: Rule, item: Item, answer: str) -> float:
        """The log of the share that a rule gives to an example's answer."""
        solutions, _ = self._search(rule, item, _TRIAL_SECONDS)
        shares = (share for each, share in zip(solutions, _shares(solutions), strict=True) if _is(each, answer))
        return max(next(shares, _MISSED_EXAMPLE), _MISSED_EXAMPLE)

    def _voted(self, rules: list[Rule], item: Item) -> list[Rule]:
        """Weigh the rules again: a setter's finds an answer for every item, and leaves little doubt of which.

        Those that are far behind are not searched, and keep their distance, unless the others find nothing.
        """
        votes: list[float] = []
        for rule in rules:
            if rule.weight < rules[0].weight - _OUT_OF_THE_RACE and max(votes) != _MISSED_ITEM:
                votes.append(votes[0])
            else:
                shares = _shares(self._search(rule, item, _TRIAL_SECONDS)[0])
                votes.append(_DOUBT * shares[0] if shares else _MISSED_ITEM)
        voted = (replace(rule, weight=rule.weight + vote) for rule, vote in zip(rules, votes, strict=True))
        return sorted(voted, key=lambda rule: -rule.weight)

    def _search(self, rule: Rule, item: Item, seconds: float) -> tuple[list[Solution], bool]:
        """A rule's solutions for an item, best first, and whether they are all."""
        key = replace(rule, weight=0.0), item
        if key not in self._found:
            runs = [self._run(query, seconds) for query in rule.queries(item)]
            own = fold(item.given)
            solutions = [each for found, _, _ in runs for each in found if fold("".join(each.terms)) != own]
            found = sorted(solutions, key=lambda each: -each.score), all(whole for _, whole, _ in runs)
            if seconds < _ITEM_SECONDS and any(cut for _, _, cut in runs):
                return found
            self._found[key] = found
        return self._found[key]

    def _run(self, query: Query, seconds: float) -> tuple[list[Solution], bool, bool]:
        """The solutions, whether they are all, and whether the time ran out."""
        if self.stopped:
            return [], False, True
        control = Control(min(seconds, self.job.control.remaining), self.job.control.cancel)
        limit = self.job.options.limit and max(self.job.options.limit, _SOLUTIONS)
        try:
            check(query)
            outcome = engine.search(query, self.job.lexicon, limit, control, explain=False)
        except InputError:  # An item that the rule cannot take costs the others nothing.
            return [], True, False
        return outcome.solutions, outcome.complete, bool(outcome.stopped)


def _shares(solutions: list[Solution]) -> list[float]:
    scores = np.array([solution.score for solution in solutions])
    return list((scores - np.logaddexp.reduce(scores)).tolist())


def _is(solution: Solution, answer: str) -> bool:
    """Whether a solution is the answer, or names it in full."""
    words = [word for term in solution.terms for word in folded_words(term)]
    return "".join(words) == fold(answer) or set(folded_words(answer)) <= set(words)
