"""The properties of the table that all the given words have, or all but one."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from wordlathe import engine
from wordlathe.engine.control import Control
from wordlathe.engine.results import Outcome, Solution
from wordlathe.folding import fold
from wordlathe.language import tree
from wordlathe.language.operations import OPERATIONS
from wordlathe.language.parser import parse
from wordlathe.language.printer import quoted
from wordlathe.lexicon import categories
from wordlathe.lexicon.strings import Strings
from wordlathe.solver.common.table import JOINTS, STEPS, Joint, Step, Trait, traits_for
from wordlathe.solver.jobs import Job

# Judgements, in log odds: the cost of choosing one list among so many, and of each further word in its name, since
# those are the narrow ones. Then how much rarer each letter makes a result, up to so many letters.
_A_CATEGORY, _EACH_WORD, _A_LETTER, _LONG = 4.0, 1.2, 1.2, 5
_MOST_ROWS, _SECONDS = 3000, 1.0
# Of so few words, none can be the odd one out.
_FEW = 3


@dataclass(frozen=True, slots=True)
class Find:
    """`statements` are about `w`. `found` is what each word that has the property gives, which may be nothing.

    `least_score` is the engine's score for the least familiar of those. For a list, `rarity` is a first guess at minus
    the log of the chance that a word has the property.
    """

    name: str
    statements: str
    found: dict[str, str]
    cost: float
    least_score: float = -math.inf
    rarity: float = math.inf
    key: str = ""


class Finder:
    def __init__(self, words: Sequence[str], job: Job) -> None:
        self.words, self.job = words, job
        self.least = len(words) - (len(words) > _FEW)
        self.cut = False

    def finds(self) -> Iterator[Find]:
        for trait in dict.fromkeys(traits_for(self.words)):
            yield from self._with_trait(trait)
        for step in STEPS:
            yield from self._after_step(step)
        for joint in JOINTS:
            yield from self._with_joint(joint)

    def rows(
        self, words: Sequence[str] | str, statements: str, limit: int = _MOST_ROWS, seconds: float = _SECONDS
    ) -> list[Solution]:
        """The solutions of some statements, with `w` over some words or over a domain."""
        return self.search(words, statements, limit, seconds).solutions

    def search(
        self, words: Sequence[str] | str, statements: str, limit: int = _MOST_ROWS, seconds: float = _SECONDS
    ) -> Outcome:
        first, *rest = parse(f"w: {words if isinstance(words, str) else 'word'}\n{statements}").statements
        if not isinstance(words, str):
            first = tree.Declare(("w",), tree.call("list", *map(tree.Text, words)))
        whole = self.job.control
        control = Control(max(1e-3, min(seconds, whole.remaining)), whole.cancel)
        outcome = engine.search(tree.Query((first, *rest)), self.job.lexicon, limit, control, explain=False)
        self.cut |= whole.remaining <= 0 or whole.cancel.is_set()
        return outcome

    def _with_trait(self, trait: Trait) -> Iterator[Find]:
        best = _best_of_each(self.rows(self.words, f"{trait.condition}\nshow w"))
        if len(best) >= self.least:
            found = {word: _shown(trait.shown, word) for word in best}
            yield Find(trait.name, trait.condition, found, trait.cost, _least_score(best))

    def _after_step(self, step: Step) -> Iterator[Find]:
        """The step to any familiar word, and to each list that holds a result for enough of the words."""
        rows = self.rows(self.words, f"x: entry\n{step.condition}\nshow w, x")
        if len(_best_of_each(rows)) < self.least:
            return
        if step.bare:
            statements = f"x: common_word(2..)\n{step.condition}"
            yield from self._found("another word", step, statements, self.rows(self.words, f"{statements}\nshow w, x"))
        lexicon, results = self.job.lexicon, [row.terms[1] for row in rows]
        origin, ids = lexicon.find(Strings.of(list(map(fold, results))))
        written = np.array([text == results[at] for at, text in zip(origin, lexicon.texts(ids), strict=True)], bool)
        for name, size, held in categories.lists_holding(lexicon, ids[written]):
            best = _best_of_each(sorted((rows[at] for at in origin[written][held]), key=lambda row: -len(row.terms[1])))
            found = {word: row.terms[1] for word, row in best.items()}
            if len(set(map(fold, found.values()))) >= self.least:
                sizes = [min(len(fold(result)), _LONG) for result in found.values()]
                statements = f"x: {quoted(name)}({min(sizes)}..)\n{step.condition}"
                kind = f"{'an' if name[0] in 'aeiouAEIOU' and name[1] != '.' else 'a'} {name}"
                cost = step.cost + _A_CATEGORY + _EACH_WORD * name.count(" ")
                rarity = 5 + _A_LETTER * float(np.mean(sizes)) - math.log(size * math.sqrt(len(rows) / len(self.words)))
                yield Find(step.name.format(kind), statements, found, cost, rarity=rarity)

    def _with_joint(self, joint: Joint) -> Iterator[Find]:
        over = "entry" if joint.over == "common_word" else "common_word"
        by_key: dict[str, list[Solution]] = defaultdict(list)
        for row in self.rows(self.words, f"x: {over}\ny: {joint.over}\n{joint.condition}\nshow w, x, y"):
            by_key[fold(row.terms[2])].append(row)
        for key, rows in by_key.items():
            statements = f"x: {over}\nlet y = {quoted(key)}\n{joint.condition}"
            # A plural makes the same compounds as its singular, and fewer with other words.
            if not (key.endswith("s") and len(_best_of_each(by_key.get(key[:-1], ()))) >= self.least):
                for find in self._found(key.upper(), joint, statements, rows):
                    yield replace(find, key=key, least_score=find.least_score if over != "entry" else -math.inf)

    def _found(self, what: str, way: Step | Joint, statements: str, rows: list[Solution]) -> Iterator[Find]:
        """The find for all the words, and for all but the one with the least familiar result."""
        ranked = sorted(_best_of_each(rows).items(), key=lambda each: -each[1].score)
        for count in range(self.least, len(ranked) + 1):
            best = dict(ranked[:count])
            found = {word: row.terms[1] for word, row in best.items()}
            yield Find(way.name.format(what), statements, found, way.cost, _least_score(best))


def _best_of_each(rows: Sequence[Solution]) -> dict[str, Solution]:
    best: dict[str, Solution] = {}
    for row in rows:
        best.setdefault(row.terms[0], row)
    return best


def _least_score(best: dict[str, Solution]) -> float:
    return min(row.score for row in best.values())


def _shown(function: str, word: str) -> str:
    """A word's vowels, sum or the like. What needs a pronunciation is not shown."""
    if function in ("", "rime", "silent", "syllables"):
        return ""
    return str(next(iter(OPERATIONS[function].meaning(fold(word))), "")).upper()
