"""The properties of the table that all the given words have, or all but one."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from wordlathe import engine
from wordlathe.engine.control import Control
from wordlathe.engine.results import Solution
from wordlathe.folding import fold
from wordlathe.language import tree
from wordlathe.language.operations import OPERATIONS
from wordlathe.language.parser import parse
from wordlathe.language.printer import quoted
from wordlathe.lexicon import categories
from wordlathe.lexicon.strings import Strings
from wordlathe.solver.common.table import JOINTS, STEPS, Joint, Step, Trait, traits_for
from wordlathe.solver.jobs import Job

# Judgements, in log odds: the cost of choosing one category among so many, and of each letter of a hidden word.
_A_CATEGORY, _A_LETTER = 4.0, 1.2
_MOST_ROWS, _SECONDS = 3000, 1.0
# Of so few words, none can be the odd one out.
_FEW = 3
# Lists of things that are only some letters, such as chemical symbols, are too easy to find in other words.
_SHORTEST = 3


@dataclass(frozen=True, slots=True)
class Find:
    """`statements` are about `w`. `found` is what each word that has the property gives, which may be nothing.

    `rarity` is a first guess at minus the log of the chance that a word has it.
    """

    name: str
    statements: str
    found: dict[str, str]
    cost: float
    rarity: float = 4.0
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

    def rows(self, words: Sequence[str] | str, statements: str, limit: int = _MOST_ROWS, seconds: float = _SECONDS) -> list[Solution]:
        """The solutions of some statements, with `w` over some words or over a domain."""
        first, *rest = parse(f"w: {words if isinstance(words, str) else 'word'}\n{statements}").statements
        if not isinstance(words, str):
            first = tree.Declare(("w",), tree.call("list", *map(tree.Text, words)))
        whole = self.job.control
        control = Control(max(1e-3, min(seconds, whole.remaining)), whole.cancel)
        outcome = engine.search(tree.Query((first, *rest)), self.job.lexicon, limit, control, explain=False)
        self.cut |= whole.remaining <= 0 or whole.cancel.is_set()
        return outcome.solutions

    def _with_trait(self, trait: Trait) -> Iterator[Find]:
        having = {row.terms[0] for row in self.rows(self.words, f"{trait.condition}\nshow w")}
        if len(having) >= self.least:
            found = {word: _shown(trait.shown, word) for word in self.words if word in having}
            yield Find(trait.name, trait.condition, found, trait.cost, rarity=math.inf)

    def _after_step(self, step: Step) -> Iterator[Find]:
        """The step to any familiar word, and to each list that holds a result for enough of the words."""
        pairs = [row.terms for row in self.rows(self.words, f"x: entry\n{step.condition}\nshow w, x")]
        if len({word for word, _ in pairs}) < self.least:
            return
        if step.bare:
            statements = f"x: common_word({_SHORTEST - 1}..)\n{step.condition}"
            found = _first_of_each(row.terms for row in self.rows(self.words, f"{statements}\nshow w, x"))
            if len(found) >= self.least:
                yield Find(step.name.format("another word"), statements, found, step.cost, rarity=math.inf)
        lexicon = self.job.lexicon
        origin, ids = lexicon.find(Strings.of([fold(result) for _, result in pairs]))
        written = np.array([text == pairs[at][1] for at, text in zip(origin, lexicon.texts(ids), strict=True)], bool)
        for name, size, held in categories.lists_holding(lexicon, ids[written]):
            own = sorted((pairs[at] for at in origin[written][held]), key=lambda pair: -len(fold(pair[1])))
            found = _first_of_each(own)
            if len({fold(result) for result in found.values()}) >= self.least:
                letters = float(np.mean([min(len(fold(result)), 6) for result in found.values()]))
                kind = f"{'an' if name[0] in 'aeiouAEIOU' and name[1] != '.' else 'a'} {name}"
                rarity = 5 + _A_LETTER * letters - math.log(size) - math.log(len(pairs) / len(self.words)) / 2
                statements = f"x: {quoted(name)}\n{step.condition}"
                yield Find(step.name.format(kind), statements, found, step.cost + _A_CATEGORY, rarity)

    def _with_joint(self, joint: Joint) -> Iterator[Find]:
        over = "entry" if joint.over == "common_word" else "common_word"
        by_key: dict[str, list[tuple[str, ...]]] = defaultdict(list)
        for row in self.rows(self.words, f"x: {over}\ny: {joint.over}\n{joint.condition}\nshow w, x, y"):
            by_key[fold(row.terms[2])].append(row.terms[:2])
        for key, pairs in by_key.items():
            if len(found := _first_of_each(pairs)) >= self.least:
                statements = f"x: {over}\nlet y = {quoted(key)}\n{joint.condition}"
                yield Find(joint.name.format(key.upper()), statements, found, joint.cost, math.inf, key)


def _first_of_each(pairs: "Iterator[tuple[str, ...]] | Sequence[tuple[str, ...]]") -> dict[str, str]:
    found: dict[str, str] = {}
    for word, result in pairs:
        found.setdefault(word, result)
    return found


def _shown(function: str, word: str) -> str:
    """A word's vowels, sum or the like. What needs a pronunciation is not shown."""
    if function in ("", "rime", "silent", "syllables"):
        return ""
    return str(next(iter(OPERATIONS[function].meaning(fold(word))), "")).upper()
