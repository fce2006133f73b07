"""The members of the basic categories. A weight is a cost on top of the entry's fame; those here were set by eye."""

from collections.abc import Iterable

import numpy as np

from wordlathe.building.draft import HIDDEN, INFLECTIONS, Draft
from wordlathe.building.fame import fame_of
from wordlathe.building.inflecting import UNCHANGED_PAST, UNCHANGED_PLURAL
from wordlathe.building.sources import Sources
from wordlathe.lexicon.forms import Form
from wordlathe.lexicon.strings import Array

_CAPITALISED, _ABBREVIATED, _UNLISTED_PHRASE, _BARE_NAME = -1.5, -3.0, -0.5, -1.0
# Games that keep to everyday words, such as the Spelling Bee, accept few that a spelling checker does not.
_UNCHECKED = -2.0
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


def basic_arrays(draft: Draft, sources: Sources, rows: dict[str, int], arrays: dict[str, Array]) -> dict[str, Array]:
    """The arrays that `basic` describes. Below, a weight of `HIDDEN` means that a row is no member."""

    def column(weights: dict[str, float]) -> Array:
        values = np.full(len(rows) + 1, HIDDEN, np.float32)  # The extra place takes the texts that have no row.
        values[[rows.get(text, -1) for text in weights]] = list(weights.values())
        return values[:-1]

    def among(texts: set[str]) -> Array:
        return np.isfinite(column(dict.fromkeys(texts, 0.0)))

    def only(members: Array, weights: Array) -> Array:
        return np.where(members, weights, HIDDEN)

    standing = np.array([draft.entries[text].standing for text in rows], np.float32)
    shown = np.minimum(standing - arrays["fame"], 0)
    capital = arrays["capital"] & ~among({"I", "I'm", "I'd", "I'll", "I've"})
    single, abbreviated = arrays["words"] - arrays["hyphens"] == 1, among(draft.abbreviations)
    acronym = abbreviated & capital & (arrays["length"] > 2) & (standing > -1.5)
    wordlike = single & (~abbreviated | acronym) & (~capital | (standing > _WORDLIKE_NAME))
    entry = shown + _ABBREVIATED * abbreviated
    classes = {
        "entry": entry,
        "word": only(wordlike, np.where(acronym, entry, shown + _CAPITALISED * capital)),
        "common word": only(wordlike & ~capital, shown),
        "playable": only(among(sources.game_words), shown + _UNCHECKED * ~among({*sources.hunspell, *draft.listed})),
        "phrase": only(~single, shown + _UNLISTED_PHRASE * ~among(draft.listed) + _CAPITALISED * _names(rows, sources)),
        "name": only(capital, np.where(single & (shown == HIDDEN), _BARE_NAME, entry)),
        "composable": column(_composable(draft, sources)),
    }
    for name, weights in _grammar(draft).items():
        classes[name] = column(weights) + entry + _CAPITALISED * capital
    stored: dict[str, Array] = {}
    for name, costs in classes.items():
        for prefix, chosen in (("", ~arrays["offensive"]), ("offensive ", arrays["offensive"])):
            ids = np.flatnonzero((costs > HIDDEN) & chosen).astype(np.int64)
            stored |= {f"basic_{prefix}{name}_ids": ids, f"basic_{prefix}{name}_weights": costs[ids].astype(np.float32)}
    return stored


def _names(rows: dict[str, int], sources: Sources) -> Array:
    """Which rows are capitalised as names, and not as a saying's first word or a FRENCH in its middle."""
    sayings = {
        entry.text for found in sources.knowledge.values() if found.group == "phrases" for entry in found.entries
    }
    return np.array([not text.rpartition(" ")[2].islower() and text not in sayings for text in rows])


def _composable(draft: Draft, sources: Sources) -> dict[str, float]:
    weights = dict.fromkeys((*_SHORTEST_WORDS, "I'll", "I've", *draft.possessives), 0.0)
    short = _sound_short_words(draft, sources)
    for word in (sources.hunspell.keys() | draft.listed) & draft.entries.keys() - draft.abbreviations:
        standing = draft.entries[word].standing
        if not word.replace("'", "").isalpha():
            continue
        if not word.islower():
            if word in draft.parts["a"] and standing > -0.5:
                weights[word] = _CAPITALISED
            elif _is_household_name(word, standing, sources):
                weights[word] = _NAME_IN_PHRASE
        elif (standing > _COMPOSABLE and len(word) > 3) or (standing > _COMPOSABLE_SHORT and word in short):
            weights[word] = standing - draft.fame(word)
    return weights


def _is_household_name(word: str, standing: float, sources: Sources) -> bool:
    """A name that is often written, and that is not also an ordinary word."""
    often = standing > _COMPOSABLE_NAME and fame_of(sources.zipf.get(word.lower(), 0)) > _COMPOSABLE_NAME
    return often and word.istitle() and len(word) > 2 and word.lower() not in sources.hunspell


def _sound_short_words(draft: Draft, sources: Sources) -> set[str]:
    """The three-letter words with a sign of everyday use. A bare frequency is none: it may be an abbreviation's."""
    words = {word for word, zipf in sources.zipf.items() if zipf > 4.7} | draft.listed
    for synset in sources.wordnet.synsets:
        words.update(lemma for lemma, count in zip(synset.lemmas, synset.counts, strict=True) if count)
    for base, kind, form, _ in draft.inflections:
        if kind in ("past", "participle") and draft.fame(base) > -1:
            words.add(form)
        if form in sources.hunspell and sources.zipf.get(form, 0) > max(2.7, sources.zipf.get(base, 0) - 1):
            words.add(base)
    return {word for word in words if len(word) == 3 and word in sources.hunspell}


def _grammar(draft: Draft) -> dict[str, dict[str, float]]:
    """The weighted members of each part of speech and inflection."""
    parts = {pos: dict(bases) for pos, bases in draft.parts.items()}
    kinds: dict[str, dict[str, float]] = {kind: {} for kind in INFLECTIONS}
    kinds["plural"], kinds["past"] = dict.fromkeys(UNCHANGED_PLURAL, -0.5), dict.fromkeys(UNCHANGED_PAST, -0.5)
    for base, kind, form, weight in draft.inflections:
        pos = INFLECTIONS[kind]
        # A form much more familiar than its base is mostly another word: DOES is seldom the plural of DOE.
        fit = draft.part(base, pos) + weight + min(0.0, draft.fame(base, 0.0) - draft.fame(form, 0.0) + 1)
        for members in (parts[pos], kinds[kind]):
            members[form] = max(fit, members.get(form, HIDDEN))
    singular = {
        noun: weight - 2.0 * (kinds["plural"].get(noun, HIDDEN) > -0.5) for noun, weight in draft.parts["n"].items()
    }
    return {
        "noun": parts["n"],
        "verb": parts["v"],
        "adjective": parts["a"],
        "adverb": parts["r"],
        "plural": kinds["plural"],
        "singular": singular,
        "past tense": {form: weight - 1.5 for form, weight in kinds["participle"].items()} | kinds["past"],
    }


def form_rows(draft: Draft, rows: dict[str, int]) -> Array:
    """Each row's `Form`."""

    def mark(texts: Iterable[str], form: int) -> None:
        forms[[rows.get(text, -1) for text in texts]] |= np.uint8(form)

    forms = np.zeros(len(rows) + 1, np.uint8)  # The extra place takes the texts that have no row.
    for kind, form in _FORMS.items():
        mark((found.form for found in draft.inflections if found.kind == kind), form)
    plain = forms == 0
    # A phrase with no inflections of its own is what its first word is as a verb, or its last as a noun.
    for text, row in rows.items():
        if " " in text and plain[row] and text[0].islower():
            first, last = (forms[rows.get(word, row)] for word in (text.partition(" ")[0], text.rpartition(" ")[2]))
            forms[row] = int(first) & _OF_VERBS | int(last) & Form.PLURAL.value
    forms[plain] |= np.uint8(Form.PLAIN)
    mark((text for bases in draft.parts.values() for text, weight in bases.items() if weight > -0.9), Form.PLAIN)
    mark(UNCHANGED_PLURAL, Form.PLURAL)
    mark(UNCHANGED_PAST, Form.PAST)
    mark(draft.abbreviations, Form.ABBREVIATION)
    return forms[:-1]
