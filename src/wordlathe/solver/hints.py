"""Hints at the best answer, each giving away a little more: its kind and lengths, its initials, and one term."""

import re
from collections.abc import Mapping
from dataclasses import replace

from wordlathe.engine.results import Solution
from wordlathe.errors import InputError
from wordlathe.folding import fold, folded_words
from wordlathe.language import tree
from wordlathe.language.checks import COMPOSED
from wordlathe.language.parser import parse
from wordlathe.lexicon.basic import BASIC
from wordlathe.reader.reading import Understanding
from wordlathe.solver.results import Result

# Below these log odds, an answer is more likely wrong than right.
_SURE = 0.0


def hints(result: Result) -> list[str]:
    """The three hints at a result's best answer, or none if it has no answer."""
    if not result.solutions or not result[0].terms:
        return []
    best = result[0]
    kinds = _kinds(result.readings[0].query) if result.readings else {}
    described = [f"{_kind_of(term, best, kinds)} ({_lengths(term)})" for term in best.terms]
    return [
        f"Look for: {'; '.join(described)}.",
        f"Initials: {'; '.join(map(_initials, best.terms))}",
        _one_term(best.terms),
    ]


def hinted(result: Result, count: int, understanding: Understanding) -> Result:
    """The result with this many hints, and with nothing else that tells of the answer."""
    if not result.solutions:
        return result
    doubt = ["These hints are for the best answer found, which may not be the intended one."]
    # A loosened query gives away the step, and one from a chat model may list the answer itself.
    own = {reading.query for reading in understanding.readings}
    readings = [reading for reading in result.readings[:1] if reading.query in own]
    notes = doubt if result[0].score < _SURE else []
    return replace(result, solutions=[], readings=readings, notes=notes, hints=hints(result)[:count])


def hinted_property(result: Result, count: int) -> Result:
    """Hints at what some words share: more words that fit, then one word's working, and then the property."""
    if not result.solutions:
        return result
    more, working, name = (getattr(result[0], field) for field in ("more", "working", "name"))
    given = [f"These fit too: {', '.join(more)}."] * bool(more) + [f"Look at {working[0]}.", f"{name}."]
    return replace(result, solutions=[], hints=given[:count])


def _kinds(query: str) -> dict[str, str]:
    """What each declared variable is, in the puzzle's words."""
    try:
        declared = [each for each in parse(query).statements if isinstance(each, tree.Declare)]
    except InputError:
        return {}
    kinds: dict[str, str] = {}
    for declaration in declared:
        names = [part.name for part in tree.walk(declaration.domain) if isinstance(part, tree.Category)]
        named = [name.replace("_", " ") for name in names if name not in (*BASIC, COMPOSED)]
        kinds |= dict.fromkeys(declaration.names, named[0] if named else declaration.clue or "")
    return kinds


def _kind_of(term: str, solution: Solution, kinds: Mapping[str, str]) -> str:
    for name, text in solution.bindings.items():
        if fold(text) == fold(term) and kinds.get(name) and fold(term) not in fold(kinds[name]):
            return kinds[name]
    return "a name" if term[:1].isupper() else "a phrase" if " " in term else "a word"


def _lengths(term: str) -> str:
    return ", ".join(str(len(word)) for word in folded_words(term))


def _initials(term: str) -> str:
    """Each word's first letter and then blanks. A one-letter answer is all blank."""
    words = folded_words(term)
    return " ".join(word[0].upper() + "_" * (len(word) - 1) for word in words) if len(fold(term)) > 1 else "_"


def _one_term(terms: tuple[str, ...]) -> str:
    """One term of several. A lone term is the whole answer, so only its first half is given."""
    if len({fold(term) for term in terms}) > 1:
        return f"One part of the answer is {min(terms, key=lambda term: len(fold(term))).upper()}."
    letters = re.sub(r"[^\w]", "", terms[0]).upper()
    return f"It begins with {letters[: len(letters) // 2] or '_'}."
