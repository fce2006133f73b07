"""WordNet's phrases and hyphenated words, and the inflections of all phrases and list entries."""

import math
import re
from collections import defaultdict

from wordlathe.building.draft import Draft, Inflection
from wordlathe.building.fame import GAME_ONLY, OBSCURE, OBSOLETE, fame_of
from wordlathe.building.inflecting import UNCHANGED_PLURAL, regular_forms
from wordlathe.building.sources import Sources
from wordlathe.building.sources.wordnet import Synset

_BREAK = re.compile(r"([ -])")
_PREPOSITIONS = {"of", "in", "on", "at", "de", "for", "with", "to", "by", "from", "au", "a", "la"}
_AFTER_VERB = {"the", "a", "an", "one's", "someone's", "it", "up", "out", "off", "down", "away", "back", "over", "into"}
_VERB_LISTS, _NOUN_LISTS = ("verb phrase", "phrasal verb"), ("compound phrase", "compound word")
_AFTER_NOUN = {"general", "martial", "public", "laureate", "elect", "apparent"}
_COUNTABLE = tuple(
    f"noun.{name}"
    for name in (
        "animal", "artifact", "person", "plant", "food", "body", "object", "location", "group", "event", "shape",
        "communication", "act", "quantity", "time", "possession",
    )
)  # fmt: skip
_LIVING = ("noun.animal", "noun.plant")
# By eye: a phrase of everyday words that nothing else speaks for, and a name that only WordNet knows.
_PLAIN_PHRASE, _PLAIN_NAME = -2.6, -3.2
# A log count in a trillion words is 3 above its Zipf value; but a phrase is as familiar as a word 10 times as common.
_COUNT_TO_ZIPF = 2.0
_INFLECTED = 0.8
_WORTH_INFLECTING = -4.6


def add_phrases(draft: Draft, sources: Sources) -> None:
    found: dict[str, float] = {}
    synsets, lemmas = sources.wordnet.synsets, sources.wordnet.lemmas
    for lemma, number, count in zip(lemmas.text, lemmas.synset.tolist(), lemmas.uses.tolist(), strict=True):
        if " " in lemma or "-" in lemma:
            found[lemma] = max(found.get(lemma, OBSOLETE), _phrase_fame(draft, sources, lemma, synsets[number], count))
    for phrase, fame in found.items():
        draft.add(phrase, fame)
    for base, _, form, weight in draft.inflections:
        if base in found:
            draft.add(form, max(OBSOLETE, found[base] + weight - _INFLECTED))


def _phrase_fame(draft: Draft, sources: Sources, phrase: str, synset: Synset, tags: int) -> float:
    words = phrase.replace("-", " ").split(" ")
    if synset.lexname in _LIVING and (words[-1].istitle() or words[0].istitle()) and draft.fame(words[-1]) < -4:
        return OBSOLETE  # A Latin name.
    if words[0] in ("genus", "family", "order", "class") and words[-1].istitle():
        return OBSOLETE
    rarest = min(max(draft.fame(word, OBSCURE), draft.fame(word.lower())) for word in words)
    fame = (_PLAIN_PHRASE if phrase.islower() else _PLAIN_NAME) + 0.5 * rarest - 0.5 * (synset.lexname in _LIVING)
    lower = list(map(str.lower, words))
    if len(lower) == 2 and (count := sources.bigrams.get(" ".join(lower))):
        # A pair with a function word is mostly counted where it is no phrase: OF IT, GO TO.
        grammatical = max(sources.zipf.get(word, 0) for word in lower) > 6.2
        fame = max(fame, min(fame_of(math.log10(count) - _COUNT_TO_ZIPF), -1.5 if grammatical else -0.3))
    return max(fame, min(-0.5, -1.8 + 0.5 * math.log(tags))) if tags else fame


def add_phrase_inflections(draft: Draft, sources: Sources) -> None:
    """Inflect a noun phrase at its head, if that is countable, and a verb phrase at its first word."""
    usual: dict[str, dict[str, str]] = defaultdict(dict)
    for base, kind, form, weight in draft.inflections:
        if weight == 0:
            usual[base].setdefault(kind, form)
    nouns, verbs = _inflectable(draft, sources)
    for noun in sorted(
        nouns.difference(UNCHANGED_PLURAL, (found.form for found in draft.inflections if found.kind == "plural"))
    ):
        if "plural" not in usual.get(noun, ()) and (plural := _plural(draft, sources, noun, usual)):
            _add(draft, Inflection(noun, "plural", plural), "n")
    for phrase in sorted(verbs):
        verb, _, rest = phrase.partition(" ")
        for kind in ("third person", "past", "participle", "gerund"):
            if inflected := usual.get(verb, {}).get(kind):
                _add(draft, Inflection(phrase, kind, f"{inflected} {rest}"), "v")


def _add(draft: Draft, inflection: Inflection, pos: str) -> None:
    base = draft.entries[inflection.base]
    draft.add(inflection.form, base.fame - _INFLECTED, base.standing - _INFLECTED)
    draft.parts[pos].setdefault(inflection.base, 0.0)
    draft.inflections.append(inflection)


def _inflectable(draft: Draft, sources: Sources) -> tuple[set[str], set[str]]:
    """(nouns, verb phrases)."""
    nouns = {
        lemma
        for synset in sources.wordnet.synsets
        if synset.lexname in _COUNTABLE and not synset.is_instance
        for lemma in synset.lemmas
        if _BREAK.search(lemma) and draft.fame(lemma) > _WORTH_INFLECTING
    }
    verbs = {verb for verb in draft.parts["v"] if " " in verb and _starts_with_verb(draft, verb)}
    for found in sources.knowledge.values():
        for text in (entry.text for entry in found.entries):
            if found.group != "phrases":
                if text.split()[-1].islower() and text not in draft.abbreviations and found.group != "titles":
                    nouns.add(text)
            elif found.name in _VERB_LISTS:
                if " " in text and _starts_with_verb(draft, text):
                    verbs.add(text)
            elif found.name == "idiom":
                first, second, *_ = *text.split(), ""
                if second in _AFTER_VERB and draft.part(first, "v") > -0.7:
                    verbs.add(text)
            elif found.name in _NOUN_LISTS and draft.part(text.split()[-1], "n") > -0.5:
                nouns.add(text)
    return nouns, verbs


def _starts_with_verb(draft: Draft, phrase: str) -> bool:
    """So in KICK THE BUCKET and FACE UP, but not in MACHINE GUN."""
    first, second, *_ = phrase.split()
    if second in _AFTER_VERB:
        return first in draft.parts["v"]
    return draft.part(first, "v") > -0.3 and phrase not in draft.parts["n"] and second not in ("of", "and")


def _plural(draft: Draft, sources: Sources, noun: str, usual: dict[str, dict[str, str]]) -> str | None:
    pieces = _BREAK.split(noun)
    if len(pieces) == 1:
        regular = (form for form in regular_forms(noun, "plural") if form in sources.zipf)
        return next(regular, None) if len(noun) > 4 and draft.fame(noun) > GAME_ONLY and noun[-1] != "s" else None
    head = next((at - 2 for at in range(2, len(pieces) - 1, 2) if pieces[at] in _PREPOSITIONS), len(pieces) - 1)
    if len(pieces) == 3 and pieces[2] in _AFTER_NOUN and draft.part(pieces[0], "a") < -1:
        head = 0
    word = pieces[head]
    plural = usual.get(word, {}).get("plural")
    # A mass noun's plural is rare beside it: RICES is a hundredth as common as RICE, and DOGS half as common as DOG.
    if not plural or "and" in pieces or sources.zipf.get(plural.lower(), 0) < sources.zipf.get(word.lower(), 0) - 1.3:
        return None
    return "".join([*pieces[:head], plural, *pieces[head + 1 :]])
