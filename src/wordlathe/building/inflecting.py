"""The inflections of single words. Rules only propose a form: a dictionary must confirm it."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator

from wordlathe.building.draft import INFLECTIONS, Draft, Inflection
from wordlathe.building.sources import Sources

UNCHANGED_PAST = (
    "beat", "bet", "bid", "broadcast", "burst", "cast", "cost", "cut", "forecast", "hit", "hurt", "let", "put", "quit",
    "read", "rid", "set", "shed", "shut", "slit", "split", "spread", "thrust", "upset",
)  # fmt: skip
UNCHANGED_PLURAL = (
    "aircraft",
    "bison",
    "deer",
    "elk",
    "fish",
    "moose",
    "salmon",
    "series",
    "sheep",
    "species",
    "trout",
)
# WordNet's exception lists lack these.
_ALSO_IRREGULAR = {("person", "n"): ["people"], ("do", "v"): ["does"], ("go", "v"): ["goes"]}
_PRESENT_OF_BE = ("am", "are")
_SHORT_SYLLABLE = re.compile(r"(?:^|[^aeiou]|qu)[aeiouy][^aeiouwxy]$")
_ONE_SYLLABLE = re.compile(r"(?:s?qu|[^aeiou]*)[aeiouy][^aeiouy]")
_PARTICIPLE = re.compile(r"(?:en|wn|rn|ne|ain)$")
_ENDINGS = {"past": "ed", "gerund": "ing", "comparative": "er", "superlative": "est"}
# Above this Zipf value, a word that WordNet does not inflect is a function word: HER does not give HERS.
_FUNCTION_WORD_ZIPF = 5.3
_GUESSED_PART = -1.0


def regular_forms(base: str, kind: str) -> list[str]:
    """The spellings that the rules allow, likeliest first."""
    after_consonant_y = base.endswith("y") and base[-2:-1] not in "aeiou"
    if kind in ("plural", "third person"):
        if base.endswith("man") and kind == "plural":
            return [base[:-3] + "men", base + "s"]
        if after_consonant_y:
            return [base[:-1] + "ies"] if base.islower() else [base + "s"]
        if base.endswith(("s", "x", "z", "sh")):
            return [base + "es"]
        return [base + "es", base + "s"] if base.endswith(("ch", "o")) else [base + "s"]
    ending = _ENDINGS[kind]
    if ending == "ing" and base.endswith(("ee", "oe", "ye", "ie")):
        return [base[:-2] + "ying" if base.endswith("ie") else base + ending]
    if base.endswith("e"):
        return [base[:-1] + ending] if len(base) > 2 else [base + ending]
    if after_consonant_y and ending != "ing":
        return [base[:-1] + "i" + ending]
    if _SHORT_SYLLABLE.search(base):
        doubled = base + base[-1] + ending
        return [doubled] if _ONE_SYLLABLE.fullmatch(base) else [base + ending, doubled]
    return [base + ending]


def add_parts_of_speech(draft: Draft, sources: Sources) -> None:
    """Weigh each WordNet lemma's parts of speech by their tagged uses, with half a use for each sense."""
    uses: dict[str, dict[str, float]] = defaultdict(dict)
    lemmas = sources.wordnet.lemmas
    for lemma, pos, count in zip(lemmas.text, lemmas.pos.tolist(), lemmas.uses.tolist(), strict=True):
        counts = uses[lemma]
        counts[pos] = counts.get(pos, 0.5) + count + 0.5
    for lemma, counts in uses.items():
        most = max(counts.values())
        for pos, used in counts.items():
            draft.parts[pos][lemma] = max(-2.5, 0.5 * math.log(used / most)) if used < most else 0.0


def add_inflections(draft: Draft, sources: Sources) -> None:
    """Inflect WordNet's words, then infer the paradigms of the words that are left over."""
    irregular = irregular_forms(sources)
    for kind, pos in INFLECTIONS.items():
        for base in draft.parts[pos]:
            if " " not in base and len(base) > 1:
                special = irregular.get((base, kind), [])
                if forms := [*special, *_confirmed(draft, sources, base, kind, bool(special))]:
                    draft.inflections += _ranked(sources, base, kind, forms)
    _infer_paradigms(draft, sources)


def irregular_forms(sources: Sources) -> dict[tuple[str, str], list[str]]:
    """The irregular forms of each (base, kind of inflection)."""
    by_base = defaultdict(list, {key: list(forms) for key, forms in _ALSO_IRREGULAR.items()})
    for pos in "nva":
        for form, bases in sources.wordnet.exceptions[pos].items():
            for base in bases:
                if form != base and form not in _PRESENT_OF_BE:
                    by_base[base, pos].append(form)
    found = defaultdict(list)
    for (base, pos), forms in by_base.items():
        for form in forms:
            found[base, _kind_of(form, pos, forms)].append(form)
    return found


def _kind_of(form: str, pos: str, siblings: list[str]) -> str:
    word = form.split()[0]
    if pos != "v":
        return "plural" if pos == "n" else "superlative" if form.endswith("st") else "comparative"
    if word.endswith("ing"):
        return "gerund"
    if word.endswith("s") and word != "was":
        return "third person"
    # SUNG beside SANG. SHONE is the one past tense that ends like a participle.
    beside_a = "u" in form and "a".join(form.rsplit("u", 1)) in siblings
    return "participle" if beside_a or (_PARTICIPLE.search(word) and not word.endswith("shone")) else "past"


def _confirmed(draft: Draft, sources: Sources, base: str, kind: str, has_irregular: bool) -> Iterator[str]:
    if kind == "participle" or (kind == "past" and base in UNCHANGED_PAST):
        return
    for form in regular_forms(base, kind):
        if has_irregular and kind != "plural" and _is_another_word(draft, form):
            continue
        if not base.islower():
            if (
                kind == "plural"
                and len(base) > 3
                and sources.hunspell.get(form) in (base, form)
                and _is_kind(sources, base)
            ):
                yield form
        elif len(base) == 2 and kind == "plural" and sources.zipf.get(form, 0) > 4.5:
            continue  # HAS is no plural of HA.
        elif kind == "comparative" and not any(_is_word(sources, f) for f in regular_forms(base, "superlative")):
            continue
        elif _is_word(sources, form) or (len(base) > 5 and not _is_word(sources, base) and form in sources.zipf):
            yield form


def _is_another_word(draft: Draft, form: str) -> bool:
    """SEED is not the past of SEE, nor SINGED of SING."""
    return form in draft.parts["n"] or (form[:-1] in draft.parts["v"] and not form.endswith("eed") and form[-1] == "d")


def _is_word(sources: Sources, text: str) -> bool:
    return text in sources.game_words or text in sources.hunspell


def _is_kind(sources: Sources, name: str) -> bool:
    """ITALIAN is a kind of person and has a plural. ADAM is one person, and ADAMS another."""
    return not sources.wordnet.synsets[sources.wordnet.senses[name.lower(), "n"][0]].is_instance


def _ranked(sources: Sources, base: str, kind: str, forms: list[str]) -> list[Inflection]:
    rival = -1.0 if kind == "plural" and base in UNCHANGED_PLURAL else 0.0
    if len(forms) == 1:
        return [Inflection(base, kind, forms[0], rival)]
    zipfs = {form: sources.zipf.get(form.lower(), 0) for form in forms}
    best = max(zipfs.values(), default=0)
    return [Inflection(base, kind, form, max(-3.0, zipf - best) + rival) for form, zipf in zipfs.items()]


def _infer_paradigms(draft: Draft, sources: Sources) -> None:
    """A word is a verb if its -ed and -ing forms are otherwise unexplained, and so on."""
    words = sources.game_words | {word for word in sources.hunspell if word.islower()}
    unexplained = words.difference((found.form for found in draft.inflections), *draft.parts.values())
    paradigms = (
        ("v", ("past", "gerund"), "third person"),
        ("a", ("comparative", "superlative"), ""),
        ("n", ("plural",), ""),
    )
    possible = {
        pos: {base for base in words & bases if len(base) > 2 and sources.zipf.get(base, 0) <= _FUNCTION_WORD_ZIPF}
        for pos, bases in _possible_bases(unexplained).items()
    }
    draft.parts["r"] |= dict.fromkeys(possible.pop("r"), _GUESSED_PART)
    # A base in -e goes before the one without it, so that GAMED is from GAME and not from GAM.
    for base in sorted(set().union(*possible.values()), key=lambda word: (len(word) - 1.5 * word.endswith("e"), word)):
        for pos, needed, optional in paradigms:
            if base not in possible[pos]:
                continue
            found = []
            for kind in filter(None, (*needed, optional)):
                among = words if kind == optional else unexplained
                forms = [form for form in regular_forms(base, kind) if form in among]
                if not forms and kind != optional:
                    break
                found += _ranked(sources, base, kind, forms)
            else:
                draft.parts[pos].setdefault(base, _GUESSED_PART)
                draft.inflections += found
                unexplained.difference_update(inflection.form for inflection in found)


def _possible_bases(forms: set[str]) -> dict[str, set[str]]:
    """By part of speech, every spelling that `regular_forms` could turn into one of these. An adverb is its own."""

    def before(ending: str, *instead: str) -> set[str]:
        stems = [form[: -len(ending)] for form in forms if form.endswith(ending)]
        return {stem + end for stem in stems for end in instead}

    def undoubled(ending: str) -> set[str]:
        return {stem[:-1] for stem in before(ending, "")}

    return {
        "v": before("ing", "", "e") | before("ying", "ie") | undoubled("ing"),
        "a": before("est", "", "e") | before("iest", "y") | undoubled("est"),
        "n": before("s", "") | before("es", "") | before("ies", "y") | before("men", "man"),
        "r": before("ly", "ly"),
    }
