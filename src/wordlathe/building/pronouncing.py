"""Pronunciations for all entries: from CMUdict, or derived from an entry's parts, or else guessed."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import chain, islice, product

import numpy as np

from wordlathe.building.draft import HIDDEN, INFLECTIONS, Draft
from wordlathe.building.guesser import MODEL, guesser_arrays
from wordlathe.building.numbered import Numbered, all_texts
from wordlathe.building.numerals import number_words, roman_words
from wordlathe.building.sources.cmudict import read_own_sounds
from wordlathe.folding import plain
from wordlathe.lexicon.alignment import align
from wordlathe.lexicon.segment import Segment
from wordlathe.lexicon.sounds import GUESSED, commonest, guessed_sounds, packed_sounds, sound_arrays, stored_sounds
from wordlathe.lexicon.stack import Stack
from wordlathe.lexicon.strings import Array
from wordlathe.phonemes import LETTER_NAMES, SYMBOLS, VOWELS, encode

_SIBILANTS, _VOICELESS = encode("S Z SH ZH CH JH"), encode("P T K F TH S SH CH")
_D, _L, _S, _T, _Z, _ID, _IZ = map(encode, ("D", "L", "S", "T", "Z", "IH0 D", "IH0 Z"))
_DEMOTE = str.maketrans({SYMBOLS[vowel + "1"]: SYMBOLS[vowel + "2"] for vowel in VOWELS})
# Affixes that leave the stem's sounds and stress as they are.
_SUFFIXES = {
    suffix: encode(sounds)
    for suffix, sounds in {
        "ing": "IH0 NG", "er": "ER0", "est": "AH0 S T", "ness": "N AH0 S", "less": "L AH0 S", "ly": "L IY0",
        "ful": "F AH0 L", "ish": "IH0 SH", "like": "L AY2 K", "ment": "M AH0 N T", "ship": "SH IH2 P",
        "hood": "HH UH2 D", "able": "AH0 B AH0 L", "ably": "AH0 B L IY0", "ism": "IH2 Z AH0 M", "ist": "IH0 S T",
        "dom": "D AH0 M", "some": "S AH0 M", "man": "M AH0 N", "men": "M AH0 N", "ize": "AY2 Z", "y": "IY0",
    }.items()
}  # fmt: skip
_PREFIXES = {
    prefix: encode(sounds)
    for prefix, sounds in {
        "un": "AH0 N", "re": "R IY0", "non": "N AA2 N", "pre": "P R IY0", "mis": "M IH0 S", "dis": "D IH0 S",
        "over": "OW2 V ER0", "under": "AH2 N D ER0", "out": "AW2 T", "anti": "AE2 N T IY0", "semi": "S EH2 M IY0",
        "hyper": "HH AY2 P ER0", "counter": "K AW2 N T ER0",
        "super": "S UW2 P ER0", "sub": "S AH2 B", "inter": "IH2 N T ER0", "multi": "M AH2 L T IY0",
    }.items()
}  # fmt: skip
# By a word's outermost two letters, the lengths of the affixes that it may have, longest first.
_SUFFIX_SIZES = {
    end[-2:]: sorted({len(other) for other in _SUFFIXES if end[-2:].endswith(other[-2:])})[::-1] for end in _SUFFIXES
}
_PREFIX_SIZES = {
    start[:2]: sorted({len(other) for other in _PREFIXES if other[:2] == start[:2]})[::-1] for start in _PREFIXES
}
_ENDINGS = {
    "plural": "s",
    "third person": "s",
    "past": "ed",
    "gerund": "ing",
    "comparative": "er",
    "superlative": "est",
}
_REGNAL = re.compile(r"(?<=[a-z] )(?:[IVX]{2,}\b|V$)")
_NUMERAL_WORD = re.compile(r" [IVX]+\b")
_COUNTED = re.compile(r"\b(?:War|Part|Bowl|Episode|Rocky|Vatican|Title|Chapter|Act)\b")
# British spellings, as they would be written in America. Looking for the first item spares most words the pattern.
_RESPELLINGS = tuple(
    (sign, re.compile(british), american)
    for sign, british, american in (
        ("se", r"(?<=...[iy])s(?=e[sdr]?$)", "z"),
        ("sing", r"(?<=...[iy])s(?=ing$)", "z"),
        ("sation", r"(?<=...[iy])s(?=ations?$)", "z"),
        ("our", r"(?<=...)our", "or"),
        ("re", r"(?<=..[bt])re(?=s?$)", "er"),
    )
)
# These shift the stress of what follows or precedes them, so the parts do not give the whole: MONOGRAPHY.
_LEARNED = re.compile(
    r"^(?:con|com|pro|per|par|mal|meta|para|poly|peri|tele|mega|hyper|tetra|anti|[a-z]{3,}o) "
    r"| (?:graphy|meter|metry|logy|gen|tic|ton|tin|late|rate|nate|mate|cation|ration|lent|tent|dent|cent|rant)$"
)
_TOKEN = re.compile(r"\d+|&|[^\W\d_]+(?:['.][^\W\d_]+)*['.]?")
# Rare stems are mostly chance matches: HOSANNA is not HO + SANNA.
_STEM_FAME, _COMPOUND_FAME = -4.1, -2.0
_MOST_VARIANTS = 4
_UNKNOWN: list[str] = []
_BLOCK = 1 << 15
_UNNEEDED = ("bag_", "link_", "score", "source", "surname_")


class Wordstock:
    """What pronouncing needs of the entries, in forms that are quick to hand to another process."""

    def __init__(self, draft: Draft, numbered: Numbered, cmudict: dict[str, list[str]]) -> None:
        self.arrays = {name: array for name, array in numbered.arrays.items() if not name.startswith(_UNNEEDED)}
        self.fame, self.inflections, self.cmudict = numbered.fame, numbered.inflections, cmudict
        self.abbreviations, self.adjectives = draft.abbreviations, set(draft.parts["a"])

    def texts(self, rows: Array) -> Iterator[str]:
        return all_texts(Segment(self.arrays), rows)

    def words(self) -> dict[str, float]:
        """The fame of each uncapitalised word."""
        rows = np.flatnonzero(~self.arrays["capital"] & (self.arrays["words"] - self.arrays["hyphens"] == 1))
        return dict(zip(self.texts(rows), self.fame[rows].tolist(), strict=True))

    def regular_forms(self) -> dict[str, tuple[str, str]]:
        """The (base, ending) of each word that is no more than that."""
        base, kind, form, *_ = self.inflections
        single = ((base | form) >= 0) & (self.arrays["words"] - self.arrays["hyphens"] == 1)[form]
        endings = np.array([_ENDINGS.get(name, "") for name in INFLECTIONS], object)[kind[single]]
        return {
            word: (stem, ending)
            for stem, word, ending in zip(self.texts(base[single]), self.texts(form[single]), endings, strict=True)
            if ending and word.endswith(ending) and _is_regular(stem, word, ending)
        }


def pronunciation_arrays(stock: Wordstock) -> dict[str, Array]:
    """The arrays that `lexicon.sounds` and `lexicon.guessing` describe."""
    speaker = Speaker(stock)
    spoken = sound_arrays(map(speaker.entry, stock.texts(np.arange(len(stock.arrays["length"])))))
    vars(speaker).clear()  # Its cache holds it in a cycle.
    stock.cmudict.clear()
    return spoken | _alignment_arrays(Segment(stock.arrays | spoken)) | _guess_arrays(stock.arrays | spoken)


def _alignment_arrays(segment: Segment) -> dict[str, Array]:
    """`voices`, for a segment that has its pronunciations."""
    arrays = segment.arrays
    voices, stack = np.zeros_like(segment.arrays["letters"]), Stack([lambda: segment])
    for at in range(0, len(segment), _BLOCK):
        known, sounds = commonest(*stored_sounds(arrays, np.arange(at, min(at + _BLOCK, len(segment)))))
        letters = segment.letters(known + at)
        word_begins = np.zeros(letters.data.shape, bool)
        word_begins[stack.word_spans(known + at)[:2]] = True
        aligned = align(letters, sounds, word_begins).data
        which, place = np.nonzero(aligned)
        voices[segment.arrays["start"][known + at][which] + place] = aligned[which, place]
    return {"voices": voices}


def _guess_arrays(store: dict[str, Array]) -> dict[str, Array]:
    """The letter-to-sound model, and its guess for each row that has no pronunciation."""
    with np.load(MODEL) as ngrams:
        model = guesser_arrays(ngrams)
    segment, unknown = Segment(store | model), np.flatnonzero(np.diff(store["sound_first"]) == 0)
    stack, counts, symbols, lengths = Stack([lambda: segment]), np.zeros(len(segment), np.intp), [], []
    for rows in (unknown[at : at + _BLOCK] for at in range(0, len(unknown), _BLOCK)):
        which, sounds = guessed_sounds(segment, *stack.words_of(rows))
        counts[rows[which]] = 1
        symbols.append(sounds.data[sounds.data != 0])
        lengths.append(sounds.lengths)
    return model | packed_sounds(counts, np.concatenate(symbols), np.concatenate(lengths), GUESSED)


def _written_out(text: str) -> str:
    """The text with what is not said as it is written put in words: Henry VIII, St. Louis, Main St."""
    if text.islower():
        return text.replace("’", "'").replace("'n'", "and")
    text = _REGNAL.sub(lambda match: roman_words(match[0], ordinal=not _COUNTED.search(text)), text.replace("’", "'"))
    for short, title in (("St.", "Saint"), ("Dr.", "Doctor")):
        text = re.sub(rf"\b{re.escape(short)}(?= [A-Z])", title, text) if short in text else text
    return text.replace("'n'", "and")


def with_ending(sounds: str, ending: str) -> str:
    """A pronunciation with a suffix, whose sound may depend on the one before it."""
    last = sounds[-1]
    if ending == "s":
        return sounds + (_IZ if last in _SIBILANTS else _S if last in _VOICELESS else _Z)
    if ending == "ed":
        return sounds + (_ID if last in (_T, _D) else _T if last in _VOICELESS else _D)
    return (sounds.removesuffix(_L) if ending == "ly" else sounds) + _SUFFIXES[ending]


class Speaker:
    """Says entries, remembering each word. Every method returns pronunciations, commonest first."""

    def __init__(self, stock: Wordstock) -> None:
        self.dictionary, self.fame, self.bases = stock.cmudict | read_own_sounds(), stock.words(), stock.regular_forms()
        self.abbreviations, self.adjectives = stock.abbreviations, stock.adjectives
        self.words: dict[str, list[str]] = {}
        self.remembered = cache(self.token)
        # The words that compounds are made of, with their fame.
        self.parts = {
            word: fame
            for word in self.dictionary.keys() - self.abbreviations
            if (fame := self.fame.get(word, HIDDEN)) > _COMPOUND_FAME + (len(word) <= 3)
        }
        self.part_starts, self.part_ends = {word[:3] for word in self.parts}, {word[-3:] for word in self.parts}

    def entry(self, text: str) -> list[str]:
        if not text.islower():
            if text in self.dictionary:
                return self.dictionary[text]
        elif text.isalpha() and text.isascii() and len(found := self.word(text)) < 2:
            return found
        if text.isalpha() or (" " not in text and text.lower() in self.dictionary):
            return self.token(text)
        plainly = text.replace(" ", "").isalpha() and (text.islower() or not _NUMERAL_WORD.search(text))
        parts = list(map(self.remembered, text.split() if plainly else _TOKEN.findall(_written_out(text))))
        if not (parts and all(parts)):
            return []
        if sum(map(len, parts)) == len(parts):
            return ["".join(chain.from_iterable(parts))]
        # The last word varies first, which keeps the variants that rhymes depend on.
        return list(dict.fromkeys(map("".join, islice(product(*parts), _MOST_VARIANTS))))

    def token(self, token: str) -> list[str]:
        """One word as it is written, with its capitals."""
        if token in self.dictionary and token in self.adjectives and not token.islower():
            return self.dictionary[token]  # POLISH SAUSAGE; but in a title, NICE and JOB are the ordinary words.
        if token.isdecimal() or token == "&":
            return self.entry("and" if token == "&" else number_words(token))
        word = plain(token)
        found = self.word(word) or self.word(word.rstrip(".'"))
        if not token.isupper() and len(found) < 2:
            return found
        letters = [LETTER_NAMES.get(letter, "") for letter in word if letter.isalpha()]
        spelled = "".join(letters).translate(_DEMOTE)
        said = [sounds for sounds in found if sounds.translate(_DEMOTE) != spelled]
        if not token.isupper():
            return said if said and len(letters) > 1 else found
        if len(said) < len(found):
            return [sounds for sounds in found if sounds not in said]
        # CA is spelled out, and so is an unknown initialism. NASA and a shouted STOP are said.
        if (len(letters) <= 2 and token in self.abbreviations) or "." in token or (not found and len(letters) <= 4):
            return ["".join(letters[:-1]).translate(_DEMOTE) + letters[-1]] if letters else []
        return found

    def word(self, word: str) -> list[str]:
        if (found := self.dictionary.get(word) or self.words.get(word)) is None:
            british = "is" in word or "ys" in word or "our" in word or word.endswith(("re", "res"))
            found = (
                (british and self._respelled(word))
                or self._inflected(word)
                or self._affixed(word)
                or self._compound(word)
            )
            found = self.words[word] = list(dict.fromkeys(found)) if len(found) > 1 else found or _UNKNOWN
        return found

    def _respelled(self, word: str) -> list[str]:
        for sign, british, american in _RESPELLINGS:
            if sign in word and (found := self.dictionary.get(british.sub(american, word))):
                return found
        return []

    def _inflected(self, word: str) -> list[str]:
        base, ending = (word[:-2], "s") if word.endswith("'s") else self.bases.get(word, ("", ""))
        if not base and word.endswith("s") and word not in self.fame and len(word) > 4:
            base, ending = word[:-1], "s"
        return [with_ending(sounds, ending) for sounds in self.word(base)] if base else []

    def _affixed(self, word: str) -> list[str]:
        if word not in self.fame:
            return []
        for size in _SUFFIX_SIZES.get(word[-2:], (1,) if word[-1] == "y" else ()):
            # In a long word, a final Y moves the stress: MONOGRAPH, MONOGRAPHY.
            if (suffix := word[-size:]) in _SUFFIXES and len(word) >= size + 3 and (suffix != "y" or len(word) < 9):
                for stem in _stems(word[:-size], suffix):
                    if self.fame.get(stem, HIDDEN) > _STEM_FAME and (found := self._stem(stem)):
                        return [with_ending(sounds, suffix) for sounds in found]
        for size in _PREFIX_SIZES.get(word[:2], ()):
            if (
                (prefix := _PREFIXES.get(word[:size]))
                and len(word) >= size + 4
                and self.fame.get(word[size:], HIDDEN) > _STEM_FAME
            ):
                return [prefix + sounds for sounds in self._stem(word[size:])]
        return []

    def _compound(self, word: str) -> list[str]:
        """The first part keeps the main stress, as in DAYMARE. The cut into the best-known words wins."""
        parts = self.parts
        if word[-3:] not in self.part_ends or word[:3] not in self.part_starts:
            return []
        cuts = [
            (min(parts[word[:at]], parts[word[at:]]), at)
            for at in range(3, len(word) - 2)
            if word[at:] in parts
            and word[:at] in parts
            and word[at] not in "aeiouy"
            and not _LEARNED.search(f"{word[:at]} {word[at:]}")
        ]
        if not cuts:
            return []
        at = max(cuts)[1]
        return [self.dictionary[word[:at]][0] + self.dictionary[word[at:]][0].translate(_DEMOTE)]

    def _stem(self, stem: str) -> list[str]:
        return [] if stem in self.abbreviations else self.word(stem)


def _is_regular(base: str, form: str, ending: str) -> bool:
    """Whether the form only adds its ending: not so KNIVES or CRISES."""
    if base.endswith("is") or len(base) >= len(form):
        return False
    return form.startswith(base[:-1] if base.endswith("y") or (base.endswith("e") and ending == "ing") else base)


def _stems(start: str, suffix: str) -> list[str]:
    """The words that this start of a spelling may be, once a suffix is taken off."""
    if start.endswith("i"):
        return [start[:-1] + "y"] if suffix != "ly" else []
    if suffix[0] not in "aeiouy":
        return [start]
    if start[-1] == start[-2]:
        return [start, start[:-1]]
    # One consonant after one vowel would have been doubled, so the stem had an E: RIPISH is from RIPE.
    lone = start[-1] not in "aeiouwxy" and start[-2] in "aeiou" and start[-3] not in "aeiou"
    return [start + "e"] if lone and len(start) <= 4 else [start + "e", start] if lone else [start, start + "e"]
