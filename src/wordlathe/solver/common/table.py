"""The properties that words are tried for, as conditions on `w`. Model-written.

A cost is a judgement, in log odds, of how seldom a setter would think of the property.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordlathe.folding import fold
from wordlathe.language.printer import quoted


class Trait(NamedTuple):
    """Something true of a word by itself. `shown` is what to show of each word, as a function of the language."""

    name: str
    condition: str
    cost: float = 0.0
    shown: str = ""


class Step(NamedTuple):
    """A way from `w` to an entry `x`. In `name`, {} is what every x is. `bare` if any word at all is worth telling."""

    name: str
    condition: str
    cost: float = 0.0
    bare: bool = True


class Joint(NamedTuple):
    """A way to an entry `x` with some `y` that is the same for every word, from the domain `over`."""

    name: str
    condition: str
    over: str
    cost: float


TRAITS = (
    Trait("is a palindrome", "palindrome(w)"),
    Trait("is a palindrome once its first letter is dropped", "palindrome(drop(w, first))", 1),
    Trait("is a palindrome once its last letter is dropped", "palindrome(drop(w, last))", 1),
    Trait("is a palindrome once a letter is dropped", "palindrome(drop(w, any))", 1.5),
    Trait("repeats no letter", "isogram(w)"),
    Trait("has its letters in alphabetical order", "alphabetical(w)"),
    Trait("has its letters in reverse alphabetical order", "alphabetical(reverse(w))"),
    Trait("has its vowels in alphabetical order", "alphabetical(vowels(w)) and len(vowels(w)) > 2", 1, "vowels"),
    Trait("is typed on one row of the keyboard", "one_row(w)"),
    Trait("is typed with the left hand", 'uses_only(w, "qwertasdfgzxcvb")'),
    Trait("is typed with the right hand", 'uses_only(w, "yuiophjklnm")'),
    Trait("uses only the first half of the alphabet", 'uses_only(w, "abcdefghijklm")'),
    Trait("uses only the second half of the alphabet", 'uses_only(w, "nopqrstuvwxyz")'),
    Trait("is spelled with musical notes, A to G", 'uses_only(w, "abcdefg")'),
    Trait("is spelled with Roman numerals", 'uses_only(w, "ivxlcdm")'),
    Trait("is spelled with the odd letters of the alphabet", 'uses_only(w, "acegikmoqsuwy")', 1),
    Trait("has only capitals made of straight lines", 'uses_only(w, "aefhiklmntvwxyz")'),
    Trait("has only capitals that are the same in a mirror", 'uses_only(w, "ahimotuvwxy")'),
    Trait("has only capitals that are the same from top to bottom", 'uses_only(w, "bcdehikox")'),
    Trait("has no lower-case letter that rises or falls", 'uses_only(w, "acemnorsuvwxz")', 1),
    Trait("can be written on a calculator held upside down", 'uses_only(w, "beghilosz")', 0.5),
    Trait("reads the same upside down", "flip(w) = w"),
    Trait("has a double letter", "doubles(w) > 0", 0, "repeated"),
    Trait("has two double letters", "doubles(w) > 1", 0, "repeated"),
    Trait("has three double letters", "doubles(w) > 2", 0, "repeated"),
    Trait("has each of its letters twice", "w ~ bank(w) + bank(w)", 0, "bank"),
    Trait(
        "has one letter three times or more", "let again = take(repeated(w), any); count(w, again) > 2", 0.5, "repeated"
    ),
    Trait(
        "has one letter four times or more", "let again = take(repeated(w), any); count(w, again) > 3", 0.5, "repeated"
    ),
    Trait("has at most three different letters", "len(bank(w)) < 4", 1, "bank"),
    Trait("starts and ends with the same letter", "take(w, first) = take(w, last)"),
    Trait("starts and ends with the same two letters", "take(w, first(2)) = take(w, last(2))"),
    Trait("starts and ends with the same three letters", "take(w, first(3)) = take(w, last(3))"),
    Trait("ends with its first two letters reversed", "reverse(take(w, first(2))) = take(w, last(2))", 1),
    Trait("is the same letters twice over", "let half = take(w, first(2..8)); half + half = w"),
    Trait("has a pair of letters twice in a row", "let pair = take(w, any(2)); contains(w, pair + pair)", 0.5),
    Trait("has all five vowels", 'bank(vowels(w)) = "aeiou"', 0, "vowels"),
    Trait("has each of the five vowels once", 'vowels(w) ~ "aeiou"', 0, "vowels"),
    Trait("has the five vowels in order", 'vowels(w) = "aeiou"', 0, "vowels"),
    Trait("has none of the vowels A, E, I, O and U", "count(w, vowel) = 0"),
    Trait("has only one vowel", "count(w, vowel) = 1", 0.5, "vowels"),
    Trait("has one vowel, repeated", "len(bank(vowels(w))) = 1 and count(w, vowel) > 1", 0, "vowels"),
    Trait("has three vowels in a row", "w in /*@@@*/"),
    Trait("has four consonants in a row", "w in /*####*/"),
    Trait("has five consonants in a row", "w in /*#####*/"),
    Trait("alternates vowels and consonants", "not w in /*@@*/ and not w in /*##*/"),
    Trait("starts and ends with a vowel", "w in /@*@/", 0.5),
    Trait("has a Q with no U after it", 'contains(w, "q") and not contains(w, "qu")'),
    Trait("has three consecutive letters of the alphabet in a row", "alphabet_run(take(w, any(3)))"),
    Trait("starts with two consecutive letters of the alphabet", "alphabet_run(take(w, first(2)))", 1),
    Trait("starts and ends with consecutive letters of the alphabet", "alphabet_run(take(w, [first, last]))", 1),
    Trait("has a silent letter", 'len(silent(w)) > 0 and silent(w) != "e"'),
    Trait("starts with a silent letter", "starts(silent(w), take(w, first)) and count(w, take(w, first)) = 1"),
    Trait("sounds like letters of the alphabet", "said: letters(1..4); sound(w) = letter_names(said)"),
    Trait("is two words joined", "one, two: common_word(3..); one + two = w", 0.5),
    Trait("has one syllable", "syllables(w) = 1", 0.5),
    Trait("is spelled with chemical symbols", 'row: composed(2..6) & "chemical symbol"; row = w', 1),
    Trait("is spelled with postal abbreviations of states", 'row: composed(2..6) & "postal abbreviation"; row = w'),
    Trait("is its own plural", "plural(w) = w"),
    Trait("is its own past tense", "past(w) = w"),
    Trait("has an irregular plural", 'plural(w) != w + "s" and not ends(plural(w), "s") and len(plural(w)) > 0', 0.5),
    Trait(
        "has two pronunciations with different stress",
        'take(stress(w), first) = "1" and take(stress(w), 2nd) = "1"',
        0.5,
    ),
)
# What the words may all have the same of.
_SAME = {
    "sorted": ("is an anagram of the others", 0.0),
    "bank": ("is made of the same letters, some repeated", 1.0),
    "vowels": ("has the same vowels in the same order", 1.0),
    "consonants": ("has the same consonants in the same order", 0.5),
    "rime": ("rhymes with the others", 0.0),
    "silent": ("has the same silent letter", 0.5),
    "syllables": ("has the same number of syllables", 2.0),
    "total": ("has the same sum, with A = 1 and Z = 26", 2.0),
    "phone": ("is typed with the same telephone keys", 1.5),
}

STEPS = (
    Step("is {}", "x = w", -1, bare=False),
    Step("is the first word of {}", "word(x, first) = w and words(x) > 1", 1, bare=False),
    Step("is the last word of {}", "word(x, last) = w and words(x) > 1", 0.5, bare=False),
    Step("hides {}", "take(w, any(3..)) = x and x != w", 0, bare=False),
    Step("starts with {}", "take(w, first(2..12)) = x and x != w", 0, bare=False),
    Step("ends with {}", "take(w, last(2..12)) = x and x != w", 0, bare=False),
    Step("hides {} backward", "reverse(take(w, any(3..))) = x", 1.5, bare=False),
    Step("is hidden in {}", "contains(x, w) and x != w and words(x) = 1", 2, bare=False),
    Step("is an anagram of {}", "w ~ x and x != w"),
    Step("is {} backward", "reverse(w) = x and x != w"),
    Step("becomes {} when beheaded, losing its first letter", "drop(w, first) = x"),
    Step("becomes {} when curtailed, losing its last letter", "drop(w, last) = x"),
    Step("becomes {} without its first and last letters", "drop(w, [first, last]) = x"),
    Step("becomes {} without its first two letters", "drop(w, first(2)) = x", 1),
    Step("becomes {} without its last two letters", "drop(w, last(2)) = x", 1.5),
    Step("becomes {} without its middle letter", "drop(w, middle) = x", 1),
    Step("becomes {} without its second letter", "drop(w, 2nd) = x", 1.5),
    Step("becomes {} when one letter is dropped", "drop(w, any) = x", 1),
    Step("becomes {} when one letter is added", "drop(x, any) = w", 1),
    Step("becomes {} when a letter is put in front", "drop(x, first) = w", 1),
    Step("becomes {} when its first letter is changed", "replace(w, first, any) = x", 1),
    Step("becomes {} when its last letter is changed", "replace(w, last, any) = x", 1.5),
    Step("becomes {} when one letter is changed", "replace(w, any, any) = x", 1),
    Step("becomes {} when a letter is doubled", "double(w, any) = x", 0.5),
    Step("becomes {} when its first letter is moved to the end", "move(w, first, last) = x and x != w"),
    Step("becomes {} when its last letter is moved to the front", "move(w, last, first) = x and x != w"),
    Step("becomes {} when its first and last letters are swapped", "swap(w, first, last) = x and x != w", 0.5),
    Step("becomes {} when its first two letters are swapped", "swap(w, first, 2nd) = x and x != w", 1),
    Step("becomes {} when its two parts change places", "move(w, first(2..6), last) = x and x != w", 1),
    Step("becomes {} when it is written twice", "w + w = x", 0.5),
    Step("spells {} with its odd letters", "w[::2] = x", 1),
    Step("spells {} with its even letters", "w[1::2] = x", 1),
    Step("becomes {} when a letter is dropped and the rest rearranged", "w ~ x + any", 2, bare=False),
    Step("becomes {} when a letter is added and all are rearranged", "w + any ~ x", 2, bare=False),
    Step("becomes {} when shifted along the alphabet", "shift(w, all, 1..25) = x", 1),
    Step("becomes {} when turned upside down", "flip(w) = x and x != w", 1),
    Step("sounds like {}", "homophones(w, x) and x != w"),
    Step("rhymes with {}", "rhymes(w, x) and x != w and words(x) = 1", 1.5, bare=False),
    Step("sounds like {} when its first letter is dropped", "drop(w, first) = x and homophones(w, x)", 0.5),
    Step("is {} in pig Latin", "pig_latin(x) = sound(w)", 1.5),
    Step("becomes {} in pig Latin", "pig_latin(w) = sound(x)", 1.5),
)
JOINTS = (
    Joint("can come before {}", "w + y = x and len(y) > 2", "common_word", 5),
    Joint("can follow {}", "y + w = x and len(y) > 2", "common_word", 5),
    Joint("makes a new word with {} in front", "y + w = x", "letters(1..3)", 4),
    Joint(
        "makes a new word with {} at the end",
        'w + y = x and not y in ["s", "ed", "ing", "d", "es"]',
        "letters(1..3)",
        5,
    ),
    Joint("makes a new word with {} put inside", "insert(w, inside, y) = x", "letters(1..2)", 4),
    Joint("makes a new word when its first letter is changed to {}", "replace(w, first, y) = x", "letter", 4),
    Joint("makes a new word when {} is dropped", "drop(w, y) = x", "letters(1..2)", 4),
    Joint("can mean {}", "synonym(w) = y and x = y", "common_word", 4),
)


def traits_for(words: Sequence[str]) -> Iterator[Trait]:
    """The fixed traits, and those that the first two words suggest. Two, because one may be the odd word out."""
    yield from TRAITS
    spellings = [fold(word) for word in words]
    for word, spelling in zip(words[:2], spellings, strict=False):
        for function, (name, cost) in _SAME.items():
            yield Trait(
                name,
                f"{function}(w) = {function}({quoted(word)})" + _NOT_EMPTY * (function == "silent"),
                cost,
                function,
            )
        shape = "".join(chr(ord("A") + list(dict.fromkeys(spelling)).index(letter)) for letter in spelling[:26])
        if len(set(shape)) < len(shape) <= 20:
            yield Trait(f"has the letter pattern {shape}", _patterned(spelling), 1)
        for test, verb in (("starts", "starts with"), ("ends", "ends with"), ("contains", "contains")):
            for run in _shared_runs(spelling, spellings, test):
                yield Trait(
                    f"{verb} {run.upper()}", f"{test}(w, {quoted(run)})", 1.5 + (test == "contains") + 1.5 * len(run)
                )
        for letter in sorted({letter for letter in spelling if spelling.count(letter) > 1}):
            count = spelling.count(letter)
            yield Trait(f"has {count} {letter.upper()}'s", f'count(w, "{letter}") = {count}', 3.5)


_NOT_EMPTY = " and len(silent(w)) > 0"


def _patterned(spelling: str) -> str:
    """The condition that a word repeats its letters just where this one does."""
    repeats = [(spelling.index(letter), at) for at, letter in enumerate(spelling) if spelling.index(letter) < at]
    sizes = f"len(w) = {len(spelling)} and len(bank(w)) = {len(set(spelling))}"
    return " and ".join([sizes, *(f"w[{one}] = w[{other}]" for one, other in repeats)])


def _shared_runs(spelling: str, spellings: list[str], test: str) -> list[str]:
    """The longest run of a word that all the words have, and the longest that all but one have."""
    has = {"starts": str.startswith, "ends": str.endswith, "contains": str.__contains__}[test]
    runs = [spelling[start:stop] for stop in range(len(spelling) + 1) for start in range(stop)]
    counts = {run: sum(has(each, run) for each in spellings) for run in runs if has(spelling, run)}
    enough = ([run for run, count in counts.items() if count >= len(spellings) - spare] for spare in (0, 1))
    return list(dict.fromkeys(max(found, key=len) for found in enough if found))
