"""Entries and links from the clue bank and from the abbreviations of cryptic crosswords. Weights were set by eye."""

import re
from unicodedata import normalize

from wordlathe.building.draft import HIDDEN, Draft, Inflection
from wordlathe.building.fame import GAME_ONLY
from wordlathe.building.sources import Sources
from wordlathe.building.sources.clues import read_abbreviations
from wordlathe.building.words import looks_abbreviated

# Crossword fill is below every tier of the lists, so that it does not crowd puzzles, but above the merely obscure.
_FILL, _FILL_AS_A_WORD, _PARTIAL = -3.2, -3.8, -4.5
_CRYPTIC = -0.6
# A clue of one word is mostly a synonym, and the more surely if the two are also each other's clues.
_CLUED, _CLUED_BOTH_WAYS, _CLUED_OPPOSITE = -1.3, -0.5, -0.5
_OPPOSITE = re.compile(r'Opposite of "?([\w -]+)"?|([\w -]+?)\'s? opposite')


def ways_to_write(answer: str) -> tuple[str, ...]:
    """The entries that an answer of the bank may be: "maj." is the dictionary's "Maj", and "étui" its "etui"."""
    bare = answer.strip(".-")
    forms = [answer, bare, normalize("NFKD", bare).encode("ascii", "ignore").decode()]
    return tuple(dict.fromkeys(forms + ([bare.capitalize(), bare.upper()] if answer.endswith(".") else [])))


def add_answers(draft: Draft, sources: Sources) -> None:
    new = []
    for answer, clues in sources.clues.items():
        text = next((form for form in ways_to_write(answer) if form in draft.entries), answer)
        if text in draft.entries:
            draft.add(text, _FILL, _FILL_AS_A_WORD)
            continue
        new.append(text)
        if " " not in text and (looks_abbreviated(text) or text.strip("-") != text):
            draft.abbreviations.add(text)
            draft.add(text, _FILL)
        elif " " in text and 2 * sum("__" in clue for clue in clues) > len(clues):
            draft.add(text, _PARTIAL)
        else:  # A lower-case word that no dictionary has is foreign, or only a part of a word.
            draft.add(text, _FILL, GAME_ONLY if text.islower() and text.isalpha() else _FILL)
    draft.inflections += [
        Inflection(text[:-1], "plural", text) for text in new if text.endswith("s") and text[:-1] in sources.clues
    ]
    for answer, clues in sources.clues.items():
        _link_clues(draft, sources, answer, clues)
    for word, short in read_abbreviations():
        if short not in draft.entries:
            draft.abbreviations.add(short)
            draft.add(short, _FILL)
        draft.links["abbreviation"].append((word, short, _CRYPTIC))


def _link_clues(draft: Draft, sources: Sources, answer: str, clues: list[str]) -> None:
    if not answer.islower() or answer in draft.abbreviations:
        return
    for clue in clues:
        if found := _OPPOSITE.fullmatch(clue):
            name, other, weight = "antonym", (found[1] or found[2]).lower(), _CLUED_OPPOSITE
        elif clue.isalpha() and _share_a_part(draft, answer, other := clue.lower()):
            name, weight = (
                "synonym",
                _CLUED_BOTH_WAYS if answer.capitalize() in sources.clues.get(other, ()) else _CLUED,
            )
        else:
            continue
        draft.links[name] += [(answer, other, weight), (other, answer, weight)]


def _share_a_part(draft: Draft, a: str, b: str) -> bool:
    return any(min(draft.part(a, pos), draft.part(b, pos)) > HIDDEN for pos in draft.parts)
