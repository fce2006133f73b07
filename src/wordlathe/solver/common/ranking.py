"""Shared properties, ranked by how unlikely it is that the words have them by chance."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from wordlathe.engine.control import Progress
from wordlathe.engine.results import Outcome, Solution
from wordlathe.errors import InputError
from wordlathe.folding import fold
from wordlathe.lexicon.lexicon import Lexicon
from wordlathe.lexicon.strings import Array
from wordlathe.solver.common.finding import Find, Finder
from wordlathe.solver.jobs import Job, Options, Result, checked_text

MOST_WORDS, _LONGEST_WORD = 30, 60
# Chance is measured on this many familiar words of about the given lengths, for the most promising finds.
_SAMPLE, _MOST_MEASURED = 1000, 30
_UNMEASURED = 0.25
# They are drawn from this many of each length, up to this length.
_FAMILIAR, _LONG = 2000, 14
# More words are sought for the first few properties only.
_WITH_MORE, _MORE, _MORE_SECONDS = 3, 6, 0.4
# A judgement, in log odds: the cost of calling one word the odd one out.
_ODD = 4.0
# A result by chance counts if it is within this of the least familiar that the given words have.
_AS_GOOD = 0.3


@dataclass(slots=True)
class Property(Solution):
    """Something that the words share. The score is how far that is from chance, in natural logs.

    `working` has a line for each word that has it, and `odd` is the word that does not. `more` are other words that
    have it, and `query` finds them all.
    """

    name: str = ""
    working: tuple[str, ...] = ()
    odd: str = ""
    more: tuple[str, ...] = ()
    query: str = ""


def common(words: Iterable[str], options: Options) -> Result:
    """What the words have in common, least likely by chance first."""
    given = _checked(words)
    return shared_by(given, Job(options, builtin=True))


def shared_by(words: list[str], job: Job) -> Result:
    finder = Finder(words, job)
    finds = sorted(finder.finds(), key=lambda find: -_score(find, min(find.rarity, 6.0), len(words)))
    sample = _sample(words, job.lexicon)
    measured = [find for find in finds if find.rarity == math.inf] + [f for f in finds if f.rarity < math.inf][
        :_MOST_MEASURED
    ]
    scored: list[tuple[float, Find]] = []
    for at, find in enumerate(measured):
        if job.control.progress:
            job.control.progress(Progress(at / len(measured), find.name, len(scored)))
        tried = finder.search(sample, f"{find.statements}\nshow w")
        hits = sum(row.score > find.least_score - _AS_GOOD for row in tried.solutions)
        # A search that was cut short has missed some, and that is no sign that they are rare.
        hits = max(hits, round(_UNMEASURED * len(sample))) if tried.stopped else hits
        chance = (hits + min(0.5, len(sample) * math.exp(-min(find.rarity, 8.0)))) / (len(sample) + 1)
        scored.append((_score(find, -math.log(chance), len(words)), find))
    # Finds that take the words to the same results are one, under its best name.
    distinct: dict[str, tuple[float, Find]] = {}
    for score, find in sorted(scored, key=lambda each: -each[0]):
        is_known = all(find.found.values()) and any(find.found == other.found for _, other in distinct.values())
        if score > 0 and not is_known:
            distinct.setdefault(find.name, (score, find))
    shown = list(distinct.values())[: job.options.limit]
    found: list[Solution] = [_property(*each, finder, at < _WITH_MORE) for at, each in enumerate(shown)]
    stopped = ("cancelled" if job.control.cancel.is_set() else "timeout") if finder.cut else None
    return job.finish(Outcome(found, not stopped and len(shown) == len(distinct), stopped))


def _sample(words: list[str], lexicon: Lexicon) -> list[str]:
    """Familiar words, evenly spread, with the lengths of those given."""
    members = lexicon.category("common word")
    lengths, fame = (lexicon.column(name, members.ids) for name in ("length", "fame"))
    chosen: list[Array] = []
    for word in words:
        alike = np.flatnonzero(lengths == np.clip(len(fold(word)), 2, _LONG))
        familiar = np.sort(alike[np.argsort(-fame[alike], kind="stable")[:_FAMILIAR]])
        chosen.append(np.random.default_rng(len(chosen)).permutation(familiar)[: _SAMPLE // len(words)])
    return lexicon.texts(members.ids[np.unique(np.concatenate(chosen))]) or words


def _score(find: Find, rarity: float, count: int) -> float:
    return len(find.found) * rarity - find.cost - (_ODD + math.log(count)) * (len(find.found) < count)


def _property(score: float, find: Find, finder: Finder, with_more: bool) -> Property:
    own = {word: find.found[word] for word in finder.words if word in find.found}
    results = [result for word, result in own.items() if result and fold(result) != fold(word)]
    working = tuple(f"{word.upper()} ({result})" if result in results else word.upper() for word, result in own.items())
    odd = next((word for word in finder.words if word not in own), "")
    more: tuple[str, ...] = ()
    if with_more:
        rows = finder.rows("common_word(4..)", f"{find.statements}\nshow w", _MORE + len(own), _MORE_SECONDS)
        more = tuple(row.terms[0] for row in rows if fold(row.terms[0]) not in map(fold, own))[:_MORE]
    name = f"Each{f' but {odd.upper()}' if odd else ''} {find.name}"
    is_entries = find.statements.startswith("x:")
    terms = (find.key,) if len(find.key) > 2 else tuple(results if is_entries and results else own)
    explanation = f"{name}: {', '.join(working)}"
    query = f"w: common_word\n{find.statements}"
    return Property(terms, score, explanation, name=name, working=working, odd=odd, more=more, query=query)


def _checked(words: Iterable[str]) -> list[str]:
    """The different words. One text is cut at its commas or, if it has none, at its spaces."""
    texts = [checked_text(word, "word") for word in ([words] if isinstance(words, str) else words)]
    if len(texts) == 1:
        texts = re.split(r"[,;\n]" if re.search(r"[,;\n]", texts[0].strip()) else r"\s", texts[0])
    distinct = {fold(text): text.strip(' \t\n,;."') for text in texts if fold(text)}
    if not 2 <= len(distinct) <= MOST_WORDS:
        raise InputError(f"Give from 2 to {MOST_WORDS} different words, as in: wordlathe common chair spine stable")
    if max(map(len, distinct.values())) > _LONGEST_WORD:
        raise InputError(f"A word is too long; the limit is {_LONGEST_WORD} characters.")
    return list(distinct.values())
