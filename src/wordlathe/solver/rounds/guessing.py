"""Rules worked out from an example, among the usual steps."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice

import numpy as np

from wordlathe.folding import fold, folded_words
from wordlathe.language.printer import quoted
from wordlathe.lexicon import categories
from wordlathe.lexicon.lexicon import Lexicon
from wordlathe.lexicon.strings import Strings
from wordlathe.reader.plain import parse_plain
from wordlathe.solver.rounds.rules import Rule, rules_of
from wordlathe.solver.rounds.sheet import Item
from wordlathe.solver.usual import usual_steps

# Whether a condition without variables holds.
Holds = Callable[[str], bool]

# Judgements, in log odds: a rule that no instruction gave, a category that only the example suggests, and each link.
_GUESSED, _FROM_THE_ANSWER = -3.0, -1.0
_LINKS = {
    "related({0}, {1})": 0.0, "synonyms({0}, {1})": -0.3, "antonyms({0}, {1})": -0.3, "kind_of({1}, {0})": -0.3,
    "natural({0}, {1})": -0.5, "rhymes({0}, {1})": -0.5,
}  # fmt: skip
_BY_MEANING = ("synonyms({0}, {1})", "antonyms({0}, {1})", "related({0}, {1})")
_MOST_STEPS, _MOST_CATEGORIES = 3, 4


def guessed_rules(item: Item, answer: str, kinds: list[str], holds: Holds, lexicon: Lexicon) -> Iterator[Rule]:
    """Rules that may take the item to its answer. `kinds` are the descriptions that the instruction seems to hold."""
    targets = dict.fromkeys(_lists_holding(answer, lexicon), _FROM_THE_ANSWER)
    targets |= {"phrase" if " " in answer else "word": 0.0} | dict.fromkeys(kinds[-1:], 0.0)
    for taken in filter(None, (item, item.by_capitals())):
        for weight, plain, either in _plain_forms(taken, answer, targets, kinds, holds):
            for rule in islice(rules_of(parse_plain(plain), _GUESSED + weight, lexicon), 2):
                yield replace(rule, capitals=taken is not item, either=either)


def _plain_forms(
    item: Item, answer: str, targets: dict[str, float], kinds: list[str], holds: Holds
) -> Iterator[tuple[float, str, bool]]:
    """(weight, plain form, whether the item's two words may come in either order)."""
    words, answers = item.words, folded_words(answer)
    first, last = "word(item, first)", "word(item, last)"
    ways = [(answer, "a"), *[(answers[-1], "last_name(a)")] * (len(answers) > 1)]
    whole = [
        (prior, step.format(a="item", b=result))
        for text, result in ways
        for prior, step in _steps(" ".join(words), text, item.extra, holds)
    ]
    for prior, step in whole:
        for target, cost in targets.items():
            yield prior + cost, f"a: {quoted(target)}; {step}", False
    if len(words) == len(answers) == 2:
        second = {step for _, step in _steps(words[1], answers[1], item.extra, holds, most=None)}
        shared = [each for each in _steps(words[0], answers[0], item.extra, holds, most=None) if each[1] in second]
        for prior, step in shared[:_MOST_STEPS]:
            both = f"{step.format(a=first, b='a')}; {step.format(a=last, b='b')}"
            for link, cost in _LINKS.items():
                yield prior + cost, f'a, b: "words"; {both}; {link.format("a", "b")}', False
            for kind in kinds[-1:]:
                yield prior, f"a, b: {quoted(kind)}; {both}", False
    if len(words) == 2 and len(answers) == 1:
        for changed, (own, other) in zip(words, ((first, last), (last, first)), strict=True):
            for prior, step in _steps(changed, answer, "", holds):
                for link in _BY_MEANING:
                    plain = f'a: "word"; {step.format(a=own, b="a")}; {link.format("a", other)}'
                    yield from ((prior, plain, False), (prior - 0.5, plain, True))
    if not whole:
        yield from ((0.0, plain, False) for plain in _by_meaning(item, answer))


def _by_meaning(item: Item, answer: str) -> Iterator[str]:
    thing, count = 'a: "phrase"' if " " in answer else 'a: "word"', len(item.words)
    yield f"{thing}; answers(a, clue)"
    if " " in answer:
        yield f"{thing}; initials(a) = {quoted(''.join(word[0] for word in folded_words(answer)))}; answers(a, clue)"
    if count == 1:
        yield from (f"{thing}; {link.format('a', 'item')}" for link in _BY_MEANING)
    if count in (2, 3, 4):
        words = [f"word(item, {place})" for place in ("first", "2nd", "3rd", "4th")[:count]]
        yield "; ".join([thing, *(f"natural({word}, a)" for word in words)])
        yield "; ".join([thing, *(f"natural(a, {word})" for word in words)])
    if count == 2:
        yield f"{thing}; natural(word(item, first), a); natural(a, word(item, last))"


def _steps(
    given: str, answer: str, extra: str, holds: Holds, most: int | None = _MOST_STEPS
) -> list[tuple[float, str]]:
    """The usual steps that take some letters to others, likeliest first, as conditions on {a} and {b}."""
    found = []
    for step in usual_steps():
        lettered = step.uses("new") + step.uses("gone")
        if step.uses("b1") or lettered != bool(extra) or "[" in step.condition.replace(", [first, last]", ""):
            continue
        change = len(fold(extra)) * (step.uses("new") - step.uses("gone"))
        if step.change is not None and len(fold(answer)) - len(fold(given)) != step.change + change:
            continue
        condition = step.condition.replace('"{new}"', "extra").replace('"{gone}"', "extra")
        condition = condition.replace("{a1}", "word({a}, first)").replace("{a2}", "word({a}, last)")
        if holds(condition.replace("extra", quoted(extra)).format(a=quoted(given), b=quoted(answer))):
            found.append((step.prior + 3 * (step.keeps - 1), condition))
    return sorted(found, key=lambda each: -each[0])[:most]


def _lists_holding(answer: str, lexicon: Lexicon) -> list[str]:
    _, ids = lexicon.find(Strings.of([fold(answer)]))
    names = (name for entry in np.asarray(ids).tolist()[:3] for name in categories.of_entry(lexicon, entry))
    return list(dict.fromkeys(names))[:_MOST_CATEGORIES]
