"""The parts and other forms of names: surnames, initials, nicknames, and titles without their article."""

import re
from collections import defaultdict

from wordlathe.building.draft import HIDDEN, Draft
from wordlathe.building.fame import COMMON, OBSOLETE, fame_of
from wordlathe.building.sources import Sources
from wordlathe.building.sources.knowledge import Listed, ancestors
from wordlathe.folding import fold
from wordlathe.lexicon.strings import Array

_SUFFIX = re.compile(r",? (?:Jr|Sr|II|III|IV)\.?$")
_ARTICLE = re.compile(r"(?:[Tt]he|An?) (?=\S)")
# A name with one of these has no surname at its end: Henry VIII, Catherine the Great, Joan of Arc.
_NO_SURNAME = re.compile(r" (?:the|of|and|&) | [IVX]+$|^The ")
_HONORIFICS = {"Mr.", "Mrs.", "Ms.", "Miss", "Dr.", "Sir", "Lady", "Lord", "King", "Queen", "Saint", "St.", "Captain"}
_TAKE_THE = {
    "band",
    "sports team",
    "river",
    "ocean",
    "sea",
    "desert",
    "mountain range",
    "landmark",
    "newspaper",
}
_TAKE_A = ("titles",)
# By eye, in tiers of fame: how much less an answer is expected in each form.
_ALSO, _BARE, _SURNAME, _MADE_UP, _FIRST_NAME = -0.5, -0.3, -1.0, -2.0, -2.5


def add_name_forms(draft: Draft, sources: Sources) -> None:
    nicknames = defaultdict(list)
    for name, nickname, _ in draft.links["nickname"]:
        if name.isalpha() and nickname.isalpha():
            nicknames[name].append(nickname)
    for name, found in sources.knowledge.items():
        takes_the = not _TAKE_THE.isdisjoint(ancestors(sources.knowledge, name))
        for entry in found.entries:
            for other in entry.facts.get("also", ()):
                _add_form(draft, entry, other, _ALSO, both_ways=True)
            if (article := _ARTICLE.match(entry.text)) and (article[0].lower() == "the " or found.group in _TAKE_A):
                _add_form(
                    draft, entry, entry.text[article.end() :], _BARE, both_ways=True, shown=found.group != "phrases"
                )
            elif takes_the:
                for form in (entry.text, *entry.facts.get("also", ())):
                    if not _ARTICLE.match(form):
                        _add_form(draft, entry, f"the {form}", _ALSO, both_ways=True, shown=False)
            if surname := _surname(entry):
                _add_person(draft, entry, surname, nicknames)


def _surname(entry: Listed) -> str | None:
    if given := entry.facts.get("surname"):
        return given[0]
    name = _SUFFIX.sub("", entry.text)
    regnal = name != entry.text and " " not in name
    is_person = ("gender" in entry.facts or "life" in entry.facts) and name[0].isupper()
    return name.split()[-1] if is_person and " " in name and not regnal and not _NO_SURNAME.search(name) else None


def _add_person(draft: Draft, entry: Listed, surname: str, nicknames: dict[str, list[str]]) -> None:
    for form in (entry.text, *entry.facts.get("also", ())):
        if surname in form:
            draft.surnames[form] = surname
    _add_form(draft, entry, surname, _SURNAME)
    given = entry.text.rpartition(surname)[0].split()
    if not given or given[0] in _HONORIFICS or not all(name[0].isupper() for name in given):
        return
    if len(given[0]) > 1 and given[0].isalpha():
        draft.add(given[0], _FIRST_NAME - 0.5 * (entry.tier - 1))
    initials = "".join(f"{name[0]}." for name in " ".join(given).replace(".", " ").split())
    for start in (initials, *nicknames.get(given[0], ())):
        _add_form(draft, entry, f"{start} {surname}", _MADE_UP, shown=False)
        draft.surnames[f"{start} {surname}"] = surname
    if (plain := _SUFFIX.sub("", entry.text)) != entry.text:
        _add_form(draft, entry, plain, _BARE)
        draft.surnames[plain] = surname


def _add_form(
    draft: Draft, entry: Listed, form: str, weight: float, both_ways: bool = False, shown: bool = True
) -> None:
    if form == entry.text:
        return
    if form not in draft.entries or (" " in form and form not in draft.listed and both_ways):
        draft.stands_for.setdefault(form, entry.text)
    elif both_ways and entry.text.endswith(form) and draft.stands_for.get(form) != entry.text:
        draft.stands_for.setdefault(entry.text, form)
    # A dictionary word keeps its own fame.
    if not (form.islower() and form in draft.entries):
        draft.add(form, 1.0 - entry.tier + weight, None if shown else HIDDEN)
    draft.links["form"].append((entry.text, form, weight))
    if both_ways:
        draft.links["form"].append((form, entry.text, weight))


def add_bare_names(draft: Draft, sources: Sources) -> None:
    """CMUdict's other words, mostly surnames. One that sounds like a long word may misspell it, and is left out."""
    single = (text for text in draft.entries if " " not in text)
    spellings = {fold(text) for text in single if not (text.islower() and text.isalpha() and text.isascii())}
    long_words = (word for word in sources.hunspell if len(word) > 5 and word.islower())
    taken = {sounds for word in long_words for sounds in sources.cmudict.get(word, ())}
    for word, found in sources.cmudict.items():
        if (
            word.isalpha()
            and len(word) > 3
            and word not in draft.entries
            and word not in spellings
            and taken.isdisjoint(found)
        ):
            fame = max(OBSOLETE, min(COMMON, fame_of(sources.zipf.get(word, 0)) - 2))
            draft.add(word.capitalize(), fame, HIDDEN)


def mark_surnames(arrays: dict[str, Array], draft: Draft, rows: dict[str, int]) -> None:
    """Set the span of each last name that is not simply the last word."""
    for text, surname in draft.surnames.items():
        before, found, _ = text.rpartition(surname)
        if found and text in rows and fold(surname):
            arrays["surname_start"][rows[text]] = start = len(fold(before))
            arrays["surname_stop"][rows[text]] = start + len(fold(surname))
