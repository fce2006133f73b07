"""A translation checked against its text: the sizes, letters, key words, things and sentences that it does not use."""

import re
from collections.abc import Iterator, Sequence

from wordlathe.folding import fold
from wordlathe.language import tree
from wordlathe.language.tree import Call, Category, Declare, Text
from wordlathe.lexicon.lexicon import Lexicon
from wordlathe.lexicon.strings import Strings
from wordlathe.numerals import VALUES
from wordlathe.reader.cleaning import sentences_of
from wordlathe.reader.descriptions import lists_named
from wordlathe.reader.plain import UNDESCRIBED, Plain, nodes, whole_question
from wordlathe.reader.words import PATTERN, Word, bare, stretch_of, words_of

# Judgements, in the reader's weights: what it costs to leave out each kind of thing, or to get a copy wrong.
_SIZE, _LETTERS, _KEY_WORD, _THING, _SENTENCE, _MADE_UP = 0.8, 0.8, 1.0, 1.0, 0.5, 1.5
_SOUNDS = "sound homophones rhymes near_rhymes no_rhyme spoonerize letter_names pig_latin syllables syllable silent"
# Words that nearly always call for one of some operations. They read nothing: they only notice what was not read.
_KEY_WORDS = {
    r"rearrang\w*|anagram\w*|(?:un)?scrambl\w*|jumbl\w*|shuffl\w*": "~ fits - rack ladder",
    r"backwards?|revers\w*": "reverse reverse_words palindrome swap move mirror shift",
    r"phonetic\w*|aloud|homophon\w*": _SOUNDS,
    r"rhym\w*": "rhymes near_rhymes no_rhyme rime",
    r"spooner\w*": "spoonerize trade",
    r"drop\w*|remov\w*|delet\w*|omit\w*|behead\w*": "drop without - take move replace ladder + insert",
    r"insert\w*": "insert + move ~ ladder",
    r"chang(?:e|es|ed|ing)|replac\w*": "replace shift swap trade flip ladder move drop any",
    r"switch\w*|swap\w*|interchang\w*|exchang\w*": "swap trade reverse_words replace spoonerize move word reverse",
    r"consecutive\w*|adjacent|successive": (
        "contains any across alphabet_run subsequence without stretch range + take merge"
    ),
    r"palindrom\w*": "palindrome reverse",
    r"opposites?|antonyms?": "antonyms antonym reverse reverse_words",
    r"synonym\w*": "synonyms synonym",
    r"vowels?|consonants?": f"vowel vowels consonant consonants vowel_sound consonant_sound onset {_SOUNDS}",
    r"longest|shortest": "longest ladder",
    r"abbreviat\w*": "abbreviation",
    r"doubled?": "double doubles double_square +",
}
_SHORT = 16
_BRINGS_IN = frozenset({"a", "an", "another", "two", "three", "four"})
# These begin the names of lists, but speak of a thing's parts or of a step: "a short last name", "three places on".
_OF_A_STEP = frozenset({"first", "middle", "last", "new", "postal", "abbreviation", "title", "places"})
# In a text with a worked example, whole words in capitals may be the example's.
_EXAMPLE = re.compile(r"\b(?:same (?:property|way)|for (?:example|instance))\b")
_UNITS = re.compile("(?:letter|word|syllable)s?")
# A closing question, or a remark on the answer, states nothing.
_IDLE = re.compile(r'(?i)\(?(?:and |so )?(?:wh\w+|can you|name (?:the|them|both|it)\b).{0,70}[?.]?["\')]*|.{0,12}')


def left_out(
    statements: Plain, text: str, words: Sequence[Word], things: Sequence[Word] = ()
) -> tuple[float, tuple[str, ...]]:
    """What a translation is to be charged, and the stretches of the text that it leaves out."""
    uses = _Uses(statements, words)
    checked = [*uses.checked(), *((w.start, w.end, _THING) for w in things if not uses.copies(w))]
    checked.sort()
    thing_starts = {thing.start for thing in things}
    cost, ignored, start = _MADE_UP * (uses.made_up() + uses.broken_off), [], 0
    for sentence in sentences_of(text[: words[-1].end]):
        start = text.index(sentence, start)
        end = start + len(sentence)
        own = [each for each in checked if start <= each[0] < end]
        if start and _IDLE.fullmatch(sentence) and not uses.copies_from(start, end):
            own = [each for each in own if each[0] not in thing_starts]
        missed = [(text[first:last], charge) for first, last, charge in own if charge]
        cost += sum(charge for _, charge in missed)
        if len(missed) < len(own) or uses.copies_from(start, end):
            ignored += [stretch for stretch, _ in missed]
        elif missed or not (_IDLE.fullmatch(sentence) or uses.may_draw_on(sentence)):
            cost += _SENTENCE
            ignored.append(sentence)
    return cost, tuple(dict.fromkeys(ignored))


class _Uses:
    """What some statements take from their text."""

    def __init__(self, statements: Plain, words: Sequence[Word]) -> None:
        self.words, self.is_whole = words, whole_question(statements) is not None
        parts = list(nodes(statements))
        domains = [each.domain for each in statements if isinstance(each, Declare)]
        kinds = [domain for domain in domains if isinstance(domain, Category)]
        self.given = [part.text for part in parts if isinstance(part, Text)]
        described = [kind.name for kind in kinds if kind.name not in UNDESCRIBED] + self.given
        self.copied = [
            span for each in described if len(each) > 1 and (span := stretch_of(bare(words_of(each)), words))
        ]
        self.said = {
            word for each in described for word in bare(words_of(each)) if len(word) > 3 and word not in VALUES
        }
        self.broken_off = sum(kind.name.endswith((" the", " a", " an", " and", " or")) for kind in kinds)
        self.sizes = [size for kind in kinds for size in kind.lengths]
        self.operations = {part.name if isinstance(part, Call) else type(part).__name__.lower() for part in parts}
        self.operations |= {"longest" for each in statements if isinstance(each, tree.Extreme)}
        # Every number that the text could be giving for these statements.
        self.numbers = {1, *(len(fold(each)) for each in self.given), *(len(each.split()) for each in self.given)}
        self.numbers.add(len(fold("".join(self.given))))
        self.numbers |= {len(each.names) for each in statements if isinstance(each, Declare)} | {len(kinds)}
        self.numbers |= {n for kind in kinds for n in (len(kind.lengths), sum(size.low for size in kind.lengths))}
        for part in (*parts, *self.sizes):
            match part:
                case tree.Number(value):
                    self.numbers |= {abs(value), abs(value) + 1}
                case tree.Range(low, high):
                    self.numbers |= {low, high or low - 1}
                case tree.Stretch(first, last):
                    self.numbers.add(last - first + 1)
                case Call("list" | "+", args):
                    self.numbers.add(len(args))

    def copies(self, word: Word) -> bool:
        """Whether a word is in a description or a given text, here or where the text says it again."""
        return word.text in self.said or any(start <= word.start < end for start, end in self.copied)

    def copies_from(self, start: int, end: int) -> bool:
        return any(start <= first < end for first, _ in self.copied)

    def checked(self) -> Iterator[tuple[int, int, float]]:
        """(start, end, charge) for each size, given letter and key word. One that is used has no charge."""
        letters = " ".join(map(fold, self.given))
        has_example = _EXAMPLE.search(" ".join(bare(self.words)))
        has_sounds = bool(self.operations & {"phones", "vowels", "vowel", "shift", "alphabet_run", "total"})
        for word, following in zip(self.words, [*self.words[1:], None], strict=True):
            if self.copies(word):
                continue
            if (size := _number(word)) and following and _UNITS.fullmatch(following.text):
                # A result's size often follows from the size of what it is made from.
                follows = following.text.startswith("letter") and self.sizes and self.operations & {"=", "~"}
                is_used = size in self.numbers or size == 2 or follows or self.is_whole or "wordle" in self.operations
                yield word.start, following.end, 0 if is_used else _SIZE
            elif word.text == PATTERN:
                yield word.start, word.end, 0 if "pattern" in self.operations else _LETTERS
            elif word.capitals and word.text not in ("i", "tv", "u", "us") and not (has_example and word.text[2:]):
                is_used = word.text in letters or word.text.removesuffix("s") in letters or has_sounds
                yield word.start, word.end, 0 if is_used else _LETTERS
            else:
                for wording, operations in _KEY_WORDS.items():
                    if re.fullmatch(wording, word.text):
                        is_denied = any(each.text in ("not", "no", "without", "'t") for each in self._before(word))
                        is_used = is_denied or self.operations.intersection(operations.split())
                        yield word.start, word.end, 0 if is_used else _KEY_WORD

    def made_up(self) -> int:
        """How many of the sizes and given letters are nowhere in the text."""
        said = {_number(word) for word in self.words}
        spelled = "".join(word.text for word in self.words if not word.is_mark)
        is_plain = not self.operations & {"phones", "guess", "vowels", "pattern", "lacks", "bee", "stress"}
        letters = [each for each in self.given if is_plain and not _is_given(fold(each), spelled, self.words)]
        return len(letters) + sum(size.low == size.high and size.low not in said for size in self.sizes)

    def may_draw_on(self, sentence: str) -> bool:
        """Whether a sentence with nothing to check could still have given a step: it speaks of letters or words."""
        return bool(re.search(r"(?i)\b(?:letter|word|name|sound|syllable|result|mean|order|together)", sentence))

    def _before(self, word: Word) -> Sequence[Word]:
        at = self.words.index(word)
        return self.words[max(0, at - 4) : at]


def things_in(words: Sequence[Word], lexicon: Lexicon) -> list[Word]:
    """The words that bring in a thing: "something", or the name of a list soon after "a" or "two".

    In a short question, so does a run of letters that is no word: it is a jumble or a rack.
    """
    texts = tuple(word.text for word in words)
    named = [at for at, _ in lists_named(lexicon, texts) if _BRINGS_IN.intersection(texts[max(0, at - 3) : at])]
    named = [at for at in named if texts[at] not in _OF_A_STEP]
    if len(words) <= _SHORT:
        known, _ = lexicon.find(Strings.of(list(map(fold, texts))))
        named += [at for at, text in enumerate(texts) if at not in known and text.isalpha() and len(text) > 4]
    return [word for at, word in enumerate(words) if at in named or word.text in ("something", "someone")]


def lengths_in(words: Sequence[Word]) -> frozenset[int]:
    """The numbers of letters that a text speaks of, other than those of a step such as "its first three letters"."""
    rows = zip([None, *words], words, words[1:], strict=False)
    said = (_number(word) for before, word, unit in rows if unit.text.startswith("letter") and _is_size(before))
    return frozenset(size for size in said if size > 2)


def _is_size(before: Word | None) -> bool:
    return not (before and re.fullmatch("first|last|middle|next|final|same|drop|remove|add|change|other", before.text))


def _number(word: Word) -> int:
    return int(word.text) if word.text.isdigit() and len(word.text) < 4 else VALUES.get(word.text, 0)


def _is_given(letters: str, spelled: str, words: Sequence[Word]) -> bool:
    singly = {word.text.removesuffix("s") or "s" for word in words}
    return set(letters) <= singly or (len(letters) > 1 and letters in spelled)
