"""The queries that `discover` searches, and each link's own puzzle: in English, and as the query that says the same."""

import re
from collections import Counter
from dataclasses import dataclass

from wordlathe.engine.results import Solution
from wordlathe.folding import fold
from wordlathe.language.printer import ordinal, print_node, quoted
from wordlathe.language.tree import Category
from wordlathe.lexicon import categories
from wordlathe.lexicon.lexicon import Lexicon
from wordlathe.solver.usual import Usual

_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()  # noqa: SIM905
# Spelled with a vowel and said with a consonant, and the other way round.
_TAKES_A, _TAKES_AN = ("eu", "uni", "us", "u.", "ut", "one"), ("hon", "hour", "nba", "nfl", "npr")
# Nouns that take no article, so that a category named by one needs "a kind of".
_UNCOUNTED = re.compile(
    r"(?i)(?:.*\s)?(?:\w*(?:ware|wear)|furniture|clothing|apparel|attire|equipment|gear|jewell?ery|jewelry|luggage"
    r"|baggage|machinery|cutlery|crockery|pottery|hosiery|lingerie|stationery|bedding|linen|lodging|housing|armou?r"
    r"|ammunition|artillery|weaponry|regalia|makeup|seafood|poultry|produce|livestock|wildlife|vegetation|foliage"
    r"|weather|precipitation|money|music|art|literature|poetry|fiction|slang|punctuation|transport|transportation"
    r"|entertainment|work|milk|rice|mythology|history)"
)


@dataclass(frozen=True, slots=True)
class End:
    """One end of a link: a variable over a category, or over one given word."""

    name: str
    domain: str
    description: str
    by_surname: bool = False
    given: bool = False

    @property
    def blanks(self) -> dict[str, str]:
        name = self.name
        whole = f"last_name({name})" if self.by_surname else name
        return {name: whole, f"{name}1": f"word({name}, first)", f"{name}2": f"word({name}, last)"}

    def text(self, solution: Solution) -> str:
        return solution.bindings[self.name]

    def letters(self, solution: Solution) -> str:
        """What the step acts on. A surname of several words counts by its last, which is enough to rank it."""
        return self.text(solution).split()[-1] if self.by_surname else self.text(solution)


def ends_of(lexicon: Lexicon, name: str, description: str | None, given: bool = False) -> list[End]:
    """The ways to take a category: whole and, for people, by their last names. None is any entry."""
    if description is None:
        return [End(name, "entry", "a word, name or phrase")]
    if given:
        return [End(name, f"[{quoted(description)}]", description.upper(), given=True)]
    lexicon.category(description)  # An unknown category is refused before any search.
    found, domain = categories.describe(lexicon, description), print_node(Category(description))
    words = description.replace("_", " ")
    one = words if words.lower().startswith(("some", "a ", "an ", "the ")) else _with_article(words)
    one = f"one of the {words}" if found and found.plural else one
    surname = [End(name, domain, f"the last name of {one}", by_surname=True)] if found and found.people else []
    return [End(name, domain, one), *surname]


def general_query(step: Usual, start: End, end: End, shortest: int) -> str:
    """The query for all of a step's links with at least this many letters."""
    lengths = [f"len({each.blanks[each.name]}) >= {shortest}" for each in (start, end)]
    return "\n".join([_query(step, step.condition, start, end, {}), *lengths])


def draft(step: Usual, start: End, end: End, solution: Solution) -> tuple[str, str]:
    """A link's puzzle in English, and as a query."""
    a, b = (_surname(each, solution) for each in (start, end))
    place, other = shared_start(a, b) + 1, len(a) - shared_start(a[::-1], b[::-1])
    if len(b) <= len(a):  # The place of an added letter is counted in the longer word.
        place, other = (-1 if at == len(a) else at for at in (place, other))
    gone, new = ("".join((Counter(x) - Counter(y)).elements()) for x, y in ((a, b), (b, a)))
    numbers = {"count": str(min(len(a), len(b))), "steps": str((ord(b[0]) - ord(a[0])) % 26)}
    written = {"place": ordinal(place), "other": ordinal(other), "gone": gone, "new": new, **numbers}
    said = {"place": _ordinal(place), "other": _ordinal(other), "gone": _letter(gone), "new": _letter(new), **numbers}
    opening = "Take" if start.given or start.by_surname else "Name"
    closing = "What is it?" if start.given else "What are they?"
    result = end.description
    if result == start.description and not end.by_surname:
        result = "another " + result.partition(" ")[2] if result.startswith(("a ", "an ")) else "another"
    english = f"{opening} {start.description}. {step.draft.format(**said)}, and you'll get {result}. {closing}"
    return english, _query(step, step.exact or step.condition, start, end, written)


def shared_start(a: str, b: str) -> int:
    """How many letters two spellings begin with in common."""
    return next((at for at, (x, y) in enumerate(zip(a, b, strict=False)) if x != y), min(len(a), len(b)))


def _surname(end: End, solution: Solution) -> str:
    """The letters that the step acted on, as the working shows them."""
    text = fold(end.text(solution))
    taken = (step.after for step in solution.steps if step.operation == "last_name" and step.before[:1] == (text,))
    return next(taken, fold(end.letters(solution))) if end.by_surname else text


def _query(step: Usual, condition: str, start: End, end: End, details: dict[str, str]) -> str:
    if start.domain == end.domain:
        lines = [f"{start.name}, {end.name}: {start.domain}"]
    else:
        lines = [f"{each.name}: {each.domain}" for each in (start, end)]
    lines += [f"words({each.name}) = 2" for each in (start, end) if step.uses(f"{each.name}1")]
    return "\n".join([*lines, condition.format(**start.blanks, **end.blanks, **details)])


def _with_article(words: str) -> str:
    if _UNCOUNTED.fullmatch(words) and not re.search(r"(?i)\b(?:of|for|in|at|from|with)\b", words):
        return f"a kind of {words}"
    low = words.lower()
    vowel = low.startswith((*"aeiou", *_TAKES_AN)) and not low.startswith(_TAKES_A)
    return f"{'an' if vowel else 'a'} {words}"


def _letter(letters: str) -> str:
    return f"{'an' if letters[:1] in 'aefhilmnorsx8' else 'a'} {letters.upper()}"


def _ordinal(number: int) -> str:
    return _ORDINALS[number - 1] if 0 < number <= len(_ORDINALS) else ordinal(number)
