"""The members of the basic categories. A weight is a cost on top of the entry's fame; those here were set by eye."""

from collections.abc import Collection
from itertools import takewhile

import numpy as np

from wordlathe.building.draft import HIDDEN, INFLECTIONS, Draft
from wordlathe.building.fame import fame_of
from wordlathe.building.inflecting import UNCHANGED_PAST, UNCHANGED_PLURAL
from wordlathe.building.numbered import Numbered, rows_of
from wordlathe.building.sources import Sources
from wordlathe.building.sources.knowledge import read_words
from wordlathe.building.sources.wordlists import read_scowl
from wordlathe.lexicon.forms import Form
from wordlathe.lexicon.segment import Segment
from wordlathe.lexicon.strings import Array

_CAPITALISED, _ABBREVIATED, _UNLISTED_PHRASE, _BARE_NAME = -1.5, -3.0, -0.5, -1.0
# Games that keep to everyday words, such as the Spelling Bee, accept few that a spelling checker does not.
_UNCHECKED = -2.0
# SCOWL's rarest words include British ones and doubtful inflections, which only some games accept.
_DOUBTFUL = -1.5
# Below these a name is not offered as a word, and a word is not used to compose phrases.
_WORDLIKE_NAME, _COMPOSABLE, _COMPOSABLE_SHORT = -4.2, -2.25, -1.8
# A name this familiar may be a word of a composed phrase, at this cost.
_COMPOSABLE_NAME, _NAME_IN_PHRASE = -1.1, -2.5
_FORMS = {
    "plural": Form.PLURAL, "third person": Form.THIRD_PERSON, "past": Form.PAST, "participle": Form.PAST,
    "gerund": Form.GERUND, "comparative": Form.COMPARATIVE, "superlative": Form.SUPERLATIVE,
}  # fmt: skip
_OF_VERBS = int(Form.THIRD_PERSON | Form.PAST | Form.GERUND)
_SHORTEST_WORDS = (
    "a", "I", "ad", "ah", "am", "an", "as", "at", "ax", "be", "by", "do", "ex", "go", "ha", "he", "hi", "I'd", "I'm",
    "if", "in", "is", "it", "ma", "me", "my", "no", "of", "oh", "OK", "on", "or", "ox", "pa", "so", "to", "TV", "up",
    "us", "we",
)  # fmt: skip


def basic_arrays(draft: Draft, sources: Sources, numbered: Numbered) -> dict[str, Array]:
    """The arrays that `basic` describes. Below, a weight of `HIDDEN` means that a row is no member."""

    def among(texts: Collection[str]) -> Array:
        return numbered.among(texts)[:-1]

    def only(members: Array, weights: Array) -> Array:
        return np.where(members, weights, HIDDEN)

    arrays, standing, listed = numbered.arrays, numbered.standing[:-1].astype(np.float32), among(draft.listed)
    shown = np.minimum(standing - arrays["fame"], 0)
    capital = arrays["capital"] & ~among({"I", "I'm", "I'd", "I'll", "I've"})
    single, abbreviated = arrays["words"] - arrays["hyphens"] == 1, among(draft.abbreviations)
    acronym = abbreviated & capital & (arrays["length"] > 2) & (standing > -1.5)
    wordlike = single & (~abbreviated | acronym) & (~capital | (standing > _WORDLIKE_NAME))
    entry = shown + _ABBREVIATED * abbreviated
    usual, rare = read_scowl()
    accepted = (among(usual) & ~abbreviated) | among(read_words("playable"))
    for_games = shown + _UNCHECKED * ~(listed | among(sources.hunspell)) + _DOUBTFUL * ~accepted
    classes = {
        "entry": entry,
        "word": only(wordlike, np.where(acronym, entry, shown + _CAPITALISED * capital)),
        "common word": only(wordlike & ~capital, shown),
        "playable": only(accepted | (among(rare) & ~abbreviated), for_games),
        "phrase": only(~single, shown + _UNLISTED_PHRASE * ~listed + _CAPITALISED * _names(arrays, ~single, sources)),
        "name": only(capital, np.where(single & (shown == HIDDEN), _BARE_NAME, entry)),
        "composable": numbered.column(_composable(draft, sources, numbered))[:-1],
    }
    for name, weights in _grammar(numbered).items():
        classes[name] = weights[:-1].astype(np.float32) + entry + _CAPITALISED * capital
    stored: dict[str, Array] = {}
    for name, costs in classes.items():
        for prefix, chosen in (("", ~arrays["offensive"]), ("offensive ", arrays["offensive"])):
            ids = np.flatnonzero((costs > HIDDEN) & chosen).astype(np.int64)
            stored |= {f"basic_{prefix}{name}_ids": ids, f"basic_{prefix}{name}_weights": costs[ids].astype(np.float32)}
    return stored


def _names(arrays: dict[str, Array], phrases: Array, sources: Sources) -> Array:
    """Which phrases are capitalised as names, and not as a saying's first word or a FRENCH in its middle."""
    sayings = {
        entry.text for found in sources.knowledge.values() if found.group == "phrases" for entry in found.entries
    }
    names, texts = phrases.copy(), Segment(arrays).texts(np.flatnonzero(phrases))
    names[phrases] = [not text.rpartition(" ")[2].islower() and text not in sayings for text in texts]
    return names


def _composable(draft: Draft, sources: Sources, numbered: Numbered) -> dict[str, float]:
    weights = dict.fromkeys((*_SHORTEST_WORDS, "I'll", "I've", *draft.possessives), 0.0)
    short = _sound_short_words(draft, sources, numbered)
    rows = np.flatnonzero(numbered.standing > _COMPOSABLE)
    for word, standing, fame in zip(
        Segment(numbered.arrays).texts(rows),
        numbered.standing[rows].tolist(),
        numbered.fame[rows].tolist(),
        strict=True,
    ):
        if not (word in sources.hunspell or word in draft.listed) or word in draft.abbreviations:
            continue
        if not word.replace("'", "").isalpha():
            continue
        if not word.islower():
            if word in draft.parts["a"] and standing > -0.5:
                weights[word] = _CAPITALISED
            elif _is_household_name(word, standing, sources):
                weights[word] = _NAME_IN_PHRASE
        elif len(word) > 3 or (standing > _COMPOSABLE_SHORT and word in short):
            weights[word] = standing - fame
    return weights


def _is_household_name(word: str, standing: float, sources: Sources) -> bool:
    """A name that is often written, and that is not also an ordinary word."""
    often = standing > _COMPOSABLE_NAME and fame_of(sources.zipf.get(word.lower(), 0)) > _COMPOSABLE_NAME
    return often and word.istitle() and len(word) > 2 and word.lower() not in sources.hunspell


def _sound_short_words(draft: Draft, sources: Sources, numbered: Numbered) -> set[str]:
    """The three-letter words with a sign of everyday use. A bare frequency is none: it may be an abbreviation's."""
    words = set(takewhile(lambda word: sources.zipf[word] > 4.7, sources.zipf)) | draft.listed
    words |= sources.counted
    for base, kind, form, _ in (found for found in draft.inflections if len(found.base) == 3 or len(found.form) == 3):
        if kind in ("past", "participle") and numbered.fame[numbered.rows.get(base, -1)] > -1:
            words.add(form)
        if form in sources.hunspell and sources.zipf.get(form, 0) > max(2.7, sources.zipf.get(base, 0) - 1):
            words.add(base)
    return {word for word in words if len(word) == 3 and word in sources.hunspell}


def _grammar(numbered: Numbered) -> dict[str, Array]:
    """The weights of each part of speech and inflection."""
    parts = {pos: bases.copy() for pos, bases in numbered.parts.items()}
    unchanged = {"plural": UNCHANGED_PLURAL, "past": UNCHANGED_PAST, "participle": ()}
    kinds = {kind: numbered.column(dict.fromkeys(words, -0.5)) for kind, words in unchanged.items()}
    base, _, form, weight, part = found = numbered.inflections
    # A form much more familiar than its base is mostly another word: DOES is seldom the plural of DOE.
    fit = part + weight + np.minimum(0.0, numbered.fame[base] - np.nan_to_num(numbered.fame[form]) + 1)
    for kind, pos in INFLECTIONS.items():
        for members in (parts[pos], kinds[kind]) if kind in kinds else (parts[pos],):
            np.maximum.at(members, form[found.of(kind)], fit[found.of(kind)])
    return {
        "noun": parts["n"],
        "verb": parts["v"],
        "adjective": parts["a"],
        "adverb": parts["r"],
        "plural": kinds["plural"],
        "singular": numbered.parts["n"] - 2.0 * (kinds["plural"] > -0.5),
        "past tense": np.where(kinds["past"] > HIDDEN, kinds["past"], kinds["participle"] - 1.5),
    }


def form_rows(draft: Draft, numbered: Numbered) -> Array:
    """Each row's `Form`."""
    forms, arrays = np.zeros(len(numbered.fame), np.uint8), numbered.arrays
    for kind, form in _FORMS.items():
        forms[numbered.inflections.form[numbered.inflections.of(kind)]] |= np.uint8(form)
    forms[-1] = 0
    plain = forms == 0
    # A phrase with no inflections of its own is what its first word is as a verb, or its last as a noun.
    rows = np.flatnonzero(plain[:-1] & (arrays["words"] > 1))
    texts = zip(rows.tolist(), Segment(arrays).texts(rows), strict=True)
    phrases = {row: text for row, text in texts if " " in text and text[0].islower()}
    first = forms[rows_of([text.partition(" ")[0] for text in phrases.values()], numbered.rows)]
    last = forms[rows_of([text.rpartition(" ")[2] for text in phrases.values()], numbered.rows)]
    forms[list(phrases)] = first & _OF_VERBS | last & Form.PLURAL.value
    for form, chosen in (
        (Form.PLAIN, np.logical_or.reduce([plain, *(weights > -0.9 for weights in numbered.parts.values())])),
        (Form.PLURAL, numbered.among(UNCHANGED_PLURAL)),
        (Form.PAST, numbered.among(UNCHANGED_PAST)),
        (Form.ABBREVIATION, numbered.among(draft.abbreviations)),
    ):
        forms[chosen] |= np.uint8(form)
    return forms[:-1]
