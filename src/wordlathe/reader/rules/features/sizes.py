"""How many letters, words and syllables."""

from wordlathe.reader.rules.features.feature import EACH, IN_TURN, TOTAL, Feature, Rule, fixed
from wordlathe.reader.rules.phrasing import Match, numbers, position

_UNIT = r"(?: (?P<unit>letters?|syllables?))"

_WITH = r"(?:{that}(?:{has}|is|are|of|in|being|spelled with|written in) )?"


def _lengths(found: Match) -> list[Feature]:
    sizes = numbers(found[1])
    if len(sizes) == 1:
        return [Feature("length", str(sizes[0]))]
    each = [Feature("length", str(size), at) for at, size in enumerate(sizes, 1)]
    return [*each, Feature("words", str(len(sizes)), TOTAL)]


def _lengths_in_turn(found: Match) -> list[Feature]:
    """Unlike "(4,5)", "4 and 5 letters" may be said of two things as well as of two words."""
    return [*_lengths(found), IN_TURN]


def _blanks(found: Match) -> list[Feature]:
    """A phrase in the form "_ and _"."""
    words = found[1].split()
    fixed = [Feature("fixed", word, at) for at, word in enumerate(words, 1) if "_" not in word]
    return [Feature("words", str(len(words))), *fixed]


def _sized_piece(found: Match) -> list[Feature]:
    where, of_word = position(found["nth"]), found["piece"] in ("name", "half", "part")
    if found["unit"] and found["unit"].startswith("syllable"):
        return [Feature("shape", f"syllables(@) = {found['n']}", where, of_word)]
    return [Feature("length", found["n"], where, of_word)]


# Those of several words or names, which must be read before any plain length.
OF_PARTS: tuple[Rule, ...] = (
    (rf"{_WITH}an? (?P<nth>first|last) (?P<piece>name) (?:of|with|in) (?P<n>\d+){_UNIT}?(?! word)", _sized_piece),
    (
        r"{that}{has} (?:the word )?«(\w+)» as {the} ({nth}) word",
        lambda found: [Feature("fixed", found[1], position(found[2]))],
    ),
    (
        r"{that}{has} (?:the word )?«(and|of|or|the|in|to)» in the middle",
        lambda found: [Feature("words", "3"), Feature("fixed", found[1], 2)],
    ),
    (r"\(?(?:(?:of|in|with|having|(?:that )?has) the (?:form|pattern):? )?«([\w' -]*_[\w' -]*)»\)?", _blanks),
    (r"\((\d+(?:[, -]+\d+)*)(?: letters)?\)", _lengths),
    (r"(?:with )?(?:both )?(?:{the} )?full name(?: together| combined)?(?: of)?", fixed("view", "whole")),
    (
        rf"{_WITH}(?:an? )?(?P<n>\d+)(?P<unit> letter| syllable) (?P<nth>first|last) (?P<piece>name)(?! of)",
        lambda found: (
            _sized_piece(found)
            if "letter" in found["unit"]
            else [Feature("shape", f"syllables(@) = {found['n']}", position(found["nth"]), True)]
        ),
    ),
    (rf"{_WITH}(?P<n>\d+){_UNIT}? in (?:{{the}} )?(?P<nth>{{nth}})(?: (?P<piece>{{piece}}))?", _sized_piece),
    (
        rf"(?:{{the}} )(?P<nth>{{nth}})(?: (?P<piece>{{piece}}))?(?: of which)? (?:with|has|of|having|is|being|"
        rf"in) (?P<n>\d+){_UNIT}?(?: long)?(?! word)",
        _sized_piece,
    ),
    (
        r"1 (?:with|of|in|has) (\d+(?: letters)?,? (?:and )?(?:1|the other) (?:with|of|in|has) \d+)(?: letters)?",
        lambda found: [
            Feature("length", str(n), at) for at, n in enumerate((numbers(found[1])[0], numbers(found[1])[-1]), 1)
        ],
    ),
    (
        r"(?:of|in|with|is|(?<=,)) ?(\d+) (\d+) letter words",
        lambda found: [Feature("words", found[1]), Feature("length", found[2], EACH)],
    ),
    (rf"{_WITH}(\d+(?: letters)?(?:, \d+)*,? and \d+) letters", _lengths_in_turn),
    (
        r"(?:{that}each (?:word |name |1 |of which |of them )?(?:{has}|of|in|is) (\d+) letters(?: long)?|"
        rf"{_WITH}(\d+) letters (?:long )?(?:each|apiece|in each(?: (?:of {{the}} (?:2 )?)?(?:{{piece}}|blank)s?)?))",
        lambda found: [Feature("length", found[1] or found[2], EACH)],
    ),
    (
        rf"{_WITH}(?:(?:a total of|totall?ing|totals?) (\d+) letters(?: in all)?|(\d+) letters,? (?:in all|altogether|"
        rf"all together|(?:in )?total|between them|combined|together))",
        lambda found: [Feature("length", found[1] or found[2], TOTAL)],
    ),
)

OF_THE_WHOLE: tuple[Rule, ...] = (
    (
        r"(?:each (?:of|with|has|having|in) (\d+) syllables?|(?:(?:is|are|of|with|has|have) )?(\d+) syllables? (?:each|"
        r"apiece))",
        lambda found: [Feature("shape", f"syllables(@) = {found[1] or found[2]}", EACH)],
    ),
    (rf"{_WITH}(?:only )?(\d+) syllables?(?: each| long| names?(?! of| for))?", fixed("shape", r"syllables(@) = \1")),
    (
        rf"{_WITH}(?:at least (\d+) letters|(\d+) (?:or more letters|letters or more))",
        lambda found: [Feature("shape", f"len(@) >= {found[1] or found[2]}")],
    ),
    (
        rf"(?:also |again )?{_WITH}(?:only )?(\d+) different letters",
        lambda found: [Feature("length", found[1]), Feature("property", "isogram(@)")],
    ),
    (
        rf"(?:also |again )?{_WITH}(?:only )?(\d+) letters?(?: long| in length| in (?:it|its name)|"
        rf"(?<=letter) names?(?= ⟦|$|,))?(?! of| left)",
        _lengths,
    ),
    (r"(?:{that}{has} an? |in an? )?(\d+) (?:word|part) (?:name|title)(?! (?:of|for))", fixed("words", r"\1")),
    (
        r"(?:also |again )?(?:{that}(?:{has}|is|are|of|in) |(?<=, )|\()(\d+) words?(?: long|"
        r" each)?\)?(?: in (?:its|the) (?:name|title))?(?= ?$|[,:]| ⟦| \(| and| that (?!mean )| for| mean| with|"
        r" whose)",
        fixed("words", r"\1"),
    ),
    (
        r"(?<!^)(\d+) (?:word|part)(?= [\w⟦«])(?! that| for| meaning| and| of)|^(\d+) word(?= \w+)(?! that| for|"
        r" meaning| and)",
        lambda found: [Feature("words", found[1] or found[2])],
    ),
)
