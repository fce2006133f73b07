"""Words and structure

Spaces and hyphens part an entry's words. Where an entry is wanted, bare letters stand for each entry that they spell.
"""

from collections.abc import Iterable
from itertools import accumulate

from wordlathe.language.operations.logic import bare
from wordlathe.language.operations.table import Entry, Kind, only, operation


@operation("word x:entry n:position", Kind.LETTERS, "a word of {0}", 'word("rock and roll", last) = "roll"')
def word(entry: Entry, number: int) -> Iterable[str]:
    """The nth word, or `any` word."""
    if not number:
        return entry.words
    return [entry.words[number - (number > 0)]] if abs(number) <= len(entry.words) else []


@operation("first_name x:entry", Kind.LETTERS, "the first name of {0}", 'first_name("Jane Austen") = "Jane"')
def first_name(entry: Entry) -> Iterable[str]:
    """The first word of an entry of two words or more."""
    return only(len(entry.words) > 1, entry.words[0])


@operation("last_name x:entry", Kind.LETTERS, "the last name of {0}", 'last_name("Jane Austen") = "Austen"')
def last_name(entry: Entry) -> Iterable[str]:
    """The surname, or else the last word, of an entry of two words or more."""
    return only(len(entry.words) > 1, entry.surname)


@operation("initials x:entry", Kind.LETTERS, "the initials of {0}", 'initials("as soon as possible") = "asap"')
def initials(entry: Entry) -> Iterable[str]:
    """The first letter of each word."""
    return ["".join(word[0] for word in entry.words)]


@operation("reverse_words x:entry", Kind.LETTERS, "{0} turned round", 'reverse_words("boat house") = "houseboat"')
def reverse_words(entry: Entry) -> Iterable[str]:
    """The words in the opposite order. Write other orders with `word`."""
    return ["".join(reversed(entry.words))]


@operation("words x:entry", Kind.NUMBER, "the words in {0}", 'words("ice cream") = 2')
def words(entry: Entry) -> Iterable[int]:
    """How many words. A hyphenated entry counts both ways: *yo-yo* is one word, and also two."""
    return {len(entry.words), len(entry.words) - entry.hyphens}


@operation("hyphens x:entry", Kind.NUMBER, "the hyphens in {0}", 'hyphens("jack-in-the-box") = 3')
def hyphens(entry: Entry) -> Iterable[int]:
    """How many hyphens."""
    return [entry.hyphens]


@operation("overlap a:text b:text n:count", None, "{0} overlapping {1}", 'overlap("cart", "artist", 3) = "cartist"')
def overlap(a: str, b: str, shared: int) -> Iterable[str]:
    """a and then b, where the last n of a are the first n of b and are written once."""
    return only(0 < shared <= min(len(a), len(b)) and bare(a[-shared:]) == bare(b[:shared]), a + b[shared:])


@operation("down a:text b:text*", None, "{all:,} read down", 'down("shoe", "cold") = "schooled"')
def down(*rows: str) -> Iterable[str]:
    """Rows of one length, read down each column in turn. Equate it with a sum of entries to fill a grid."""
    return only(len(set(map(len, rows))) == 1, "".join(map("".join, zip(*rows, strict=False))))


@operation("contains x:text part:text", Kind.TRUTH, "{0} contains {1}", 'contains("scarlet", "car")')
def contains(text: str, part: str) -> bool:
    """The part stands in x as an unbroken run."""
    return bare(part) in bare(text)


@operation("starts x:text part:text", Kind.TRUTH, "{0} starts with {1}", 'starts("scarlet", "scar")')
def starts(text: str, part: str) -> bool:
    """x begins with the part."""
    return bare(text).startswith(bare(part))


@operation("ends x:text part:text", Kind.TRUTH, "{0} ends with {1}", 'ends("scarlet", "let")')
def ends(text: str, part: str) -> bool:
    """x ends with the part."""
    return bare(text).endswith(bare(part))


@operation("across x:entry", Kind.LETTERS, "hidden in {0}", 'across("hot tea") = "otte"')
def across(entry: Entry) -> Iterable[str]:
    """Each run of letters that crosses a break between words."""
    breaks = list(accumulate(map(len, entry.words)))[:-1]
    spans = ((start, stop) for stop in range(len(entry) + 1) for start in range(stop))
    return [entry[start:stop] for start, stop in spans if any(start < at < stop for at in breaks)]


@operation("subsequence part:text x:text", Kind.TRUTH, "{0} is spread through {1}", 'subsequence("male", "masculine")')
def subsequence(part: str, text: str) -> bool:
    """The part's letters stand in x in order, but not necessarily together."""
    rest = iter(bare(text))
    return all(symbol in rest for symbol in bare(part))
