"""Letter properties

Those that count or compare symbols work on sounds too.
"""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import pairwise, product
from string import ascii_lowercase, digits

from wordlathe.language.operations.edits import KEYBOARD
from wordlathe.language.operations.logic import bare
from wordlathe.language.operations.places import CONSONANTS, VOWELS
from wordlathe.language.operations.table import Kind, Span, only, operation
from wordlathe.numerals import NAMES, ordinal_name

PHONE_KEYS = dict(zip(ascii_lowercase + digits, "22233344455566677778889999" + digits, strict=True))
_TILES = {1: "aeilnorstu", 2: "dg", 3: "bcmp", 4: "fhvwy", 5: "k", 8: "jx", 10: "qz"}
TILE_VALUES = {letter: points for points, letters in _TILES.items() for letter in letters}
# Capitals are taken as sans-serif, so that I is one line.
_LINES = {1: "i", 2: "ltvx", 3: "afhknyz", 4: "emw"}
STROKES = {letter: lines for lines, letters in _LINES.items() for letter in letters}
CAPITALS = {
    "straight": "".join(sorted(STROKES)),
    "curved": "bcdgjopqrsu",
    "enclosed": "abdopqr",
    "left-right": "ahimotuvwxy",
    "top-bottom": "bcdehikox",
    "half-turn": "hinosxz",
}


@cache
def number_values() -> dict[str, int]:
    """The value of each folded number: cardinals, ordinals and digits to 999, and the larger round numbers."""
    names = [name.replace(" ", "") for name in NAMES]
    names += [f"{hundreds}hundred{rest}" for hundreds in names[1:10] for rest in ["", *names[1:100]]]
    values = {name: value for value, name in enumerate(names)}
    for name, power in {"hundred": 2, "thousand": 3, "million": 6, "billion": 9, "trillion": 12}.items():
        values[name] = values["one" + name] = 10**power
    values |= {ordinal_name(name): value for name, value in values.items()}
    return values | {str(value): value for value in range(1000)}


@cache
def roman_values() -> dict[str, int]:
    """The value of each Roman numeral from I to MMMCMXCIX."""
    shapes = ["", "a", "aa", "aaa", "ab", "b", "ba", "baa", "baaa", "ac"]
    powers = [[shape.translate(str.maketrans("abc", signs)) for shape in shapes] for signs in ("cdm", "xlc", "ivx")]
    return {"".join(parts): value for value, parts in enumerate(product(["", "m", "mm", "mmm"], *powers)) if value}


@operation("len x:text", Kind.NUMBER, "the length of {0}", 'len("ice cream") = 8')
def length(text: str) -> Iterable[int]:
    """How many letters, or phonemes."""
    return [len(text)]


@operation("count x:text place:spots", Kind.NUMBER, "the count in {0}", 'count("banana", "a") = 3')
def count(text: str, spots: list[Span]) -> Iterable[int]:
    """How many such spots there are."""
    return [len(spots)]


@operation("vowels x:text", None, "the vowels of {0}", 'vowels("facetious") = "aeiou"')
def vowels(text: str) -> Iterable[str]:
    """The vowels, in order."""
    return ["".join(symbol for symbol in text if symbol in VOWELS)]


@operation("consonants x:text", None, "the consonants of {0}", 'consonants("ocean") = consonants("icon")')
def consonants(text: str) -> Iterable[str]:
    """The consonant skeleton, Y included."""
    return ["".join(symbol for symbol in text if symbol in CONSONANTS)]


@operation("sorted x:text", None, "{0} in order", 'sorted("cab") = "abc"')
def in_order(text: str) -> Iterable[str]:
    """In alphabetical order."""
    return ["".join(sorted(bare(text)))]


@operation("bank x:text", None, "the letters of {0}", 'bank("senselessness") = bank("lens")')
def bank(text: str) -> Iterable[str]:
    """The letter bank: each letter once, in alphabetical order."""
    return ["".join(sorted(set(bare(text))))]


@operation("repeated x:text", None, "the repeated letters of {0}", 'repeated("banana") = "an"')
def repeated(text: str) -> Iterable[str]:
    """The letters that occur more than once: each once, in alphabetical order."""
    return ["".join(sorted(symbol for symbol, times in Counter(bare(text)).items() if times > 1))]


@operation("total x:letters", Kind.NUMBER, "the sum of {0}", 'total("cab") = 6')
def total(text: str) -> Iterable[int]:
    """The sum of the letters, with A = 1 and Z = 26."""
    return [sum(ascii_lowercase.find(letter) + 1 for letter in text)]


@operation("tile_value x:letters rack:letters?", Kind.NUMBER, "the tile value of {0}", 'tile_value("quiz") = 22')
def tile_value(text: str, rack: str | None = None) -> Iterable[int]:
    """The sum of its tiles in English Scrabble. A letter that the rack lacks is a blank, and is worth nothing."""
    tiles = Counter(text) & Counter(text if rack is None else rack)
    return [sum(TILE_VALUES.get(letter, 0) for letter in tiles.elements())]


@operation("roman x:letters", Kind.NUMBER, "the numeral {0}", 'roman("mix") = 1009')
def roman(text: str) -> Iterable[int]:
    """The value as a Roman numeral, if it is one."""
    return only(text in roman_values(), roman_values().get(text))


@operation("value x:letters", Kind.NUMBER, "the number {0}", 'value("forty-two") = 42')
def value(text: str) -> Iterable[int]:
    """The value as a number word, an ordinal or digits: up to 999, then thousand, million and so on."""
    return only(text in number_values(), number_values().get(text))


@operation("phone x:letters", Kind.LETTERS, "{0} on a phone", 'phone("good") = phone("home")')
def phone(text: str) -> Iterable[str]:
    """The digits that type it on a telephone."""
    return ["".join(PHONE_KEYS[letter] for letter in text)]


@operation("palindrome x:text", Kind.TRUTH, "{0} is a palindrome", 'palindrome("never odd or even")')
def palindrome(text: str) -> bool:
    """It reads the same backward."""
    return bare(text) == bare(text)[::-1]


@operation("alphabetical x:letters", Kind.TRUTH, "{0} is in alphabetical order", 'alphabetical("almost")')
def alphabetical(text: str) -> bool:
    """Its letters are in alphabetical order."""
    return list(text) == sorted(text)


@operation("alphabet_run x:letters", Kind.TRUTH, "{0} is a run of the alphabet", 'alphabet_run(take("first", last(3)))')
def alphabet_run(text: str) -> bool:
    """It is two letters or more, each the next in the alphabet."""
    return len(text) > 1 and text in ascii_lowercase


@operation("isogram x:text", Kind.TRUTH, "{0} repeats no letter", 'isogram("background")')
def isogram(text: str) -> bool:
    """No letter occurs twice."""
    return len(set(bare(text))) == len(text)


@operation("doubles x:text", Kind.NUMBER, "the double letters in {0}", 'doubles("bookkeeper") = 3')
def doubles(text: str) -> Iterable[int]:
    """How many times a letter is followed by itself."""
    return [sum(a == b for a, b in pairwise(bare(text)))]


@operation("uses_only x:text bank:text", Kind.TRUTH, "{0} uses only {1}", 'uses_only("banana", "abn")')
def uses_only(text: str, allowed: str) -> bool:
    """Every letter of x is in the bank, which may be used again and again."""
    return set(bare(text)) <= set(bare(allowed))


@operation("fits x:text tiles:text", Kind.TRUTH, "{0} can be made from {1}", 'fits("tile", "kettle in")')
def fits(text: str, tiles: str) -> bool:
    """x can be spelled from the tiles, each used at most once."""
    return Counter(bare(text)) <= Counter(bare(tiles))


@operation("common a:text b:text", None, "what {0} and {1} share", 'common("stone", "notch") = "not"')
def common(a: str, b: str) -> Iterable[str]:
    """The letters that both have: each once, in alphabetical order."""
    return ["".join(sorted(set(bare(a)) & set(bare(b))))]


@operation("one_row x:letters", Kind.TRUTH, "{0} is typed on one row", 'one_row("typewriter")')
def one_row(text: str) -> bool:
    """It is typed on one row of the keyboard."""
    return any(set(text) <= set(row) for row in KEYBOARD)


@operation("straight x:letters", Kind.TRUTH, "{0} has only straight lines", 'straight("twenty-nine")')
def straight(text: str) -> bool:
    """In capitals, it has no curves."""
    return set(text) <= STROKES.keys()


@operation("strokes x:letters", Kind.NUMBER, "the straight lines in {0}", 'strokes("twenty-nine") = 29')
def strokes(text: str) -> Iterable[int]:
    """How many lines its capitals have, if all are straight. I is one line."""
    return only(straight(text), sum(STROKES.get(letter, 0) for letter in text))


@operation("capitals shape:quote", Kind.LETTERS, "the {0} capitals", 'uses_only("choice", capitals("top-bottom"))')
def capitals(shape: str) -> Iterable[str]:
    """The letters that are "straight", "curved" or "enclosed", or symmetric "left-right", "top-bottom", "half-turn"."""
    return [CAPITALS[shape]]
