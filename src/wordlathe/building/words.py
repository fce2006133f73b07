"""Single words: which are admitted, with what capitals, and how familiar each is."""

import re
from collections import defaultdict
from itertools import filterfalse

from wordlathe.building.draft import HIDDEN, Draft, Entry
from wordlathe.building.fame import OBSOLETE, Familiarity, fame_of
from wordlathe.building.inflecting import add_inflections, add_parts_of_speech
from wordlathe.building.sources import Sources

_ROMAN_NUMERAL = re.compile(r"l?x{0,3}(?:ix|iv|v?i{0,3})")
_NO_LETTER, _VOWEL = re.compile(r"[\d./]"), re.compile(r"[aeiouyAEIOUY\x80-\uffff]")
# An inflection is at most this much less familiar than its base: one that a spelling checker accepts, and any other.
_USUAL_FORM, _UNUSUAL_FORM = 1.5, 3.0
_ABBREVIATION_FAME = -2.5
_POSSESSIVE_ZIPF = 2.9
_WEBSTER_PART = -1.0


def add_words(draft: Draft, sources: Sources) -> None:
    add_parts_of_speech(draft, sources)
    add_inflections(draft, sources)
    forms = defaultdict(list)
    for inflection in draft.inflections:
        forms[inflection.base].append(inflection.form)
    names = [city.name for city in sources.places.cities]
    names += [word for found in sources.knowledge.values() for entry in found.entries for word in entry.text.split()]
    familiarity = Familiarity(sources, names)
    lemmas = {lemma for lemma in familiarity.tags if " " not in lemma and "-" not in lemma}
    usual = lemmas | sources.game_words | sources.hunspell.keys()
    contracted = {word.replace("'", "") for word in sources.hunspell if "'" in word}
    rare = (word for word in sources.web2 if len(word) > 1 and word not in usual and word.lower() not in usual)
    admitted = [*usual, *filterfalse(contracted.__contains__, rare)]
    for word in filter(str.islower, admitted):
        fame = familiarity.of_word(word, forms.get(word, ()))
        draft.entries[word] = Entry(fame, fame)
    for word in filterfalse(str.islower, admitted):
        draft.add(word, familiarity.of_name(word, draft.fame(word.lower())))
    draft.add("I", 0.0)
    _mark_abbreviations(draft, sources, usual)
    _add_inflected(draft, sources, lemmas)
    _demote_chance_nouns(draft, familiarity)
    _add_webster(draft, sources)
    _add_possessives(draft, sources)


def looks_abbreviated(text: str) -> bool:
    """Whether the shape alone shows that this is no ordinary word: NASA, Ph.D., 4th, Mrs."""
    if " " in text or text in ("a", "I"):
        return False
    return len(text) == 1 or text.isupper() or bool(_NO_LETTER.search(text)) or not _VOWEL.search(text)


def _mark_abbreviations(draft: Draft, sources: Sources, words: set[str]) -> None:
    """The word-game list has every short word, so a short entry that it lacks is an abbreviation."""
    for word in words - sources.game_words - {"a", "I"}:
        lower = word.islower() and "'" not in word
        clipped = len(word) <= 3 or (len(word) == 4 and not any(word in bases for bases in draft.parts.values()))
        if looks_abbreviated(word) or (lower and (clipped or _ROMAN_NUMERAL.fullmatch(word))):
            draft.abbreviations.add(word)
            if lower or len(word) <= 2:
                entry = draft.entries[word]
                entry.fame = entry.standing = min(entry.fame, _ABBREVIATION_FAME)


def _add_inflected(draft: Draft, sources: Sources, lemmas: set[str]) -> None:
    """Keep each inflection's fame near its base's. One that no spelling checker accepts stays below its base."""
    bounds: dict[str, tuple[float, float]] = {}
    for base, _, form, weight in draft.inflections:
        if entry := draft.entries.get(base):
            usual, fame = form in sources.hunspell, entry.fame
            lowest = fame + weight - (_USUAL_FORM if usual else _UNUSUAL_FORM)
            highest = 0.0 if usual or form in lemmas else fame - 0.3
            low, high = bounds.get(form, (OBSOLETE, OBSOLETE))
            bounds[form] = max(low, lowest), max(high, highest)
            if base in draft.abbreviations and form not in sources.game_words:
                draft.abbreviations.add(form)
    for form, (low, high) in bounds.items():
        entry = draft.entries.get(form)
        own = entry.fame if entry else min(-3.0, fame_of(sources.zipf.get(form, 0)))
        fame = min(max(own, low), high)
        draft.entries[form] = Entry(fame, fame)


def _demote_chance_nouns(draft: Draft, familiarity: Familiarity) -> None:
    """SANG is a noun, a kind of ginseng, but nearly every use of it is the past of SING."""
    for base, kind, form, _ in draft.inflections:
        if kind != "gerund" and form in draft.parts["n"] and not familiarity.tags[form] and familiarity.tags[base] > 4:
            draft.parts["n"][form] = min(draft.parts["n"][form], -1.0 if kind == "plural" else -2.5)


def _add_webster(draft: Draft, sources: Sources) -> None:
    """Headwords with a definition of their own, and parts of speech for words that have none yet."""
    capitalised = set(map(str.lower, filterfalse(str.islower, draft.entries)))
    placed = {inflection.form for inflection in draft.inflections}.union(*draft.parts.values())
    for word, (pos, defined) in sources.webster_words.items():
        known = word in draft.entries or word in capitalised
        if defined and not known and word.isascii() and word.isalpha() and len(word) > 3:
            draft.add(word, OBSOLETE)
        if word in draft.entries and word not in placed and pos and draft.fame(word) < 0:
            draft.parts[pos][word] = _WEBSTER_PART


def _add_possessives(draft: Draft, sources: Sources) -> None:
    """The commonest possessives, which serve only to compose phrases."""
    for token, zipf in sources.zipf.items():
        if zipf < _POSSESSIVE_ZIPF:
            break
        owner = token.removesuffix("'s")
        if owner != token and token not in draft.entries and draft.fame(owner) > -1 and len(owner) > 2:
            draft.add(token, fame_of(zipf) - 0.5, HIDDEN)
            draft.possessives.add(token)
            draft.stands_for[token] = owner
