"""What a text says of a thing's spelling or sound: its lengths, its initials, its properties.

Each rule is a wording and the features that it states. In a condition, `@` stands for the thing.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations, pairwise
from string import ascii_lowercase
from typing import Literal

from wordlathe.reader.phrasing import Match, anywhere, literals, numbers, position, within
from wordlathe.reader.vocabulary import LETTER_SOUNDS

Kind = Literal["length", "words", "starts", "ends", "view", "fixed", "shape", "property", "group", "clue", "nothing"]
EACH, TOTAL = "each", "total"
_VOWELS, _CONSONANTS = "aeiou", "bcdfghjklmnpqrstvwxz"


@dataclass(frozen=True, slots=True)
class Feature:
    """A `shape` only narrows a thing, and a `property` is wordplay in itself. A `group` relates several things.

    `where` is the position of the word or thing that is meant, `EACH`, `TOTAL`, or None if the text does not say.
    """

    kind: Kind
    value: str = ""
    where: int | str | None = None
    of_word: bool = False


Rule = tuple[str, Callable[[Match], list[Feature]]]


def _fixed(kind: Kind, *values: str) -> Callable[[Match], list[Feature]]:
    """Features whose values may quote the wording's groups, as in `syllables(@) = \\1`."""
    return lambda found: [Feature(kind, found.expand(value)) for value in values or [""]]


def _lengths(found: Match) -> list[Feature]:
    sizes = numbers(found[1])
    if len(sizes) == 1:
        return [Feature("length", str(sizes[0]))]
    each = [Feature("length", str(size), at) for at, size in enumerate(sizes, 1)]
    return [*each, Feature("words", str(len(sizes)), TOTAL)]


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


def _edge(found: Match) -> list[Feature]:
    kind: Kind = "ends" if within("{ends}", found[0]) else "starts"
    given = literals(found[0])
    if places := [position(nth[0]) for nth in anywhere("{nth}").finditer(found[0])]:
        return [Feature(kind, letters, at, "name" in found[0]) for at, letters in zip(places, given, strict=False)]
    if len(given) > 1 and " or " in found[0]:
        return [Feature("shape", " or ".join(f'{kind}(@, "{letters}")' for letters in given))]
    return [Feature(kind, letters, at if len(given) > 1 else None) for at, letters in enumerate(given, 1)]


def _letter_at(found: Match) -> list[Feature]:
    (letters, *_), spots = literals(found[0]), anywhere("{nth}|middle").findall(found[0])
    value = f'"{letters}"' if letters not in ("vowel", "consonant") else letters
    return [Feature("shape", f"take(@, {spot}) = {value}") for spot in spots]


def _class_at(found: Match) -> list[Feature]:
    sort = "vowel" if "vowel" in found[0] else "consonant"
    return [Feature("shape", f"take(@, {spot}) = {sort}") for spot in anywhere("{nth}|middle").findall(found[0])]


def _contains(found: Match) -> list[Feature]:
    counted = re.findall(r"(?:(\d+) )?[‹«]([^›»]*)", found[0])
    tests = [f'count(@, "{text}") = {n}' if n else f'contains(@, "{literals(f"‹{text}›")[0]}")' for n, text in counted if literals(f"‹{text}›")]
    if within("no other consonants", found[0]):
        tests.append(f'uses_only(@, "{"".join(literals(found[0]))}{_VOWELS}y")')
    return [Feature("property" if len(tests) > 2 else "shape", test) for test in tests]


def _all_vowels(found: Match) -> list[Feature]:
    vowels = _VOWELS + "y" * bool(within("‹y›|6", found[0]))
    once = within("once|1 time", found.string)
    tests = [f'count(@, "{vowel}") {"=" if once else ">="} 1' for vowel in vowels]
    return [Feature("property", test, TOTAL) for test in tests]


def _only_consonants(found: Match) -> list[Feature]:
    given = literals(found[0])
    tests = [f'uses_only(@, "{"".join(given)}{_VOWELS}")', *(f'contains(@, "{letter}")' for letter in given)]
    return [Feature("property", test) for test in tests]


def _only_vowels(found: Match) -> list[Feature]:
    return [Feature("property", f'uses_only(@, "{"".join(literals(found[0]))}{_CONSONANTS}")')]


def _alphabet_run(found: Match) -> list[Feature]:
    size = int(found[1])
    runs = ", ".join(f'"{ascii_lowercase[at : at + size]}"' for at in range(27 - size))
    return [Feature("property", f"contains(@, [{runs}])")]


def _silent(found: Match) -> list[Feature]:
    return [Feature("property", f'contains(silent(@), "{letter}")') for letter in literals(found[0])]


def _spelled_sound(found: Match) -> list[Feature]:
    name = f"{found[1] or ''}{found[2]}"
    test = f'contains(spelling(@, phones("{LETTER_SOUNDS.get(name, "AH").split()[0]}")), "{found[3]}")'
    return [Feature("property", test)] if name in LETTER_SOUNDS else []


def _beside(found: Match) -> list[Feature]:
    """A word that makes a phrase with a given one."""
    given = f'"{found["word"]}"'
    first = within("before|precedes?|in front of|ahead of|followed by", found[0])
    return [Feature("shape", f"natural(@, {given})" if first else f"natural({given}, @)")]


def _same_edge(found: Match) -> list[Feature]:
    side = "last" if within("{ends}|last", found[0]) else "first"
    return [Feature("group", f"take(@, {side}({(numbers(found[0]) or [1])[0]}))")]


def _differ_at(found: Match) -> list[Feature]:
    return [Feature("group", f"drop(@, {found[1]})")]


def related(relation: str, members: list[str]) -> list[str]:
    """The statements by which things stand in a group's relation. One with `@` in it is what they have in common."""
    if "@" in relation:
        return [" = ".join(relation.replace("@", member) for member in members)]
    if relation in ("rhymes", "no_rhyme"):
        return [f"{relation}({', '.join(members)})"]
    pairs = combinations(members, 2) if "common" in relation or "!=" in relation else pairwise(members)
    return [relation.format(*pair) for pair in pairs]


_UNIT = r"(?: (?P<unit>letters?|syllables?))"
_WITH = r"(?:{that}(?:{has}|is|are|of|in|being|spelled with|written in) )?"
_PHRASE = r"(?:an? )?(?:common |familiar |well-known )?(?:2 word |compound )?(?:phrase|word|expression)(?: or (?:a )?[\w -]*(?:phrase|word))?"
_SIDE = r"(?:before|after|in front of|ahead of|precedes?|follows?|(?:be )?(?:preceded|followed) by)"

# Earlier rules take their words first.
RULES: tuple[Rule, ...] = (
    (r"\(?(?:(?:of|in|with|having|that has) the (?:form|pattern):? )?«([\w' -]*_[\w' -]*)»\)?", _blanks),
    (r"\((\d+(?:[, -]+\d+)*)(?: letters)?\)", _lengths),
    (r"(?:with )?(?:both )?(?:{the} )?full name(?: together| combined)?(?: of)?", _fixed("view", "whole")),
    (rf"{_WITH}(?:an? )?(?P<n>\d+)(?P<unit> letter| syllable) (?P<nth>first|last) (?P<piece>name)(?! of)", lambda found: _sized_piece(found) if "letter" in found["unit"] else [Feature("shape", f"syllables(@) = {found['n']}", position(found["nth"]), True)]),
    (rf"{_WITH}(?P<n>\d+){_UNIT}? in (?:{{the}} )?(?P<nth>{{nth}})(?: (?P<piece>{{piece}}))?", _sized_piece),
    (rf"(?:{{the}} )(?P<nth>{{nth}})(?: (?P<piece>{{piece}}))?(?: of which)? (?:with|has|of|having|is|being|in) (?P<n>\d+){_UNIT}?(?: long)?(?! word)", _sized_piece),
    (r"1 (?:with|of|in|has) (\d+(?: letters)?,? (?:and )?(?:1|the other) (?:with|of|in|has) \d+)(?: letters)?", lambda found: [Feature("length", str(n), at) for at, n in enumerate((numbers(found[1])[0], numbers(found[1])[-1]), 1)]),
    (r"(?:of|in|with|is|(?<=,)) ?(\d+) (\d+) letter words", lambda found: [Feature("words", found[1]), Feature("length", found[2], EACH)]),
    (rf"{_WITH}(\d+(?:, \d+)*,? and \d+) letters", _lengths),
    (r"(?:{that}each (?:word |name |1 |of which |of them )?(?:{has}|of|in|is) (\d+) letters(?: long)?|" rf"{_WITH}(\d+) letters (?:long )?(?:each|apiece|in each(?: {{piece}})?))", lambda found: [Feature("length", found[1] or found[2], EACH)]),
    (rf"{_WITH}(?:(?:a total of|totall?ing|totals?) (\d+) letters(?: in all)?|(\d+) letters,? (?:in all|altogether|all together|(?:in )?total|between them|combined|together))", lambda found: [Feature("length", found[1] or found[2], TOTAL)]),
    (r"{that}{has} (?:no vowels|none of the (?:\w+ )?vowels(?: {letters})?)", _fixed("property", "count(@, vowel) = 0")),
    (r"{that}(?:{has} )?(?:all |each (?:1 )?of |every 1 of )?(?:the )?(?:[56] vowels[:,]? \(?)?‹a›, ‹e›, ‹i›, ‹o›{and}‹u›(?:{and}‹y›)?\)?(?:, all [56] vowels)?|{that}(?:{has} )?(?:all|each of|every 1 of) (?:the )?(?:[56] )?vowels(?! other)", _all_vowels),
    (r"(?:each )?(?:appearing |used )?once(?: each| apiece)?", _fixed("nothing")),
    (r"(?:only consonants? (?:is|are)|no consonants (?:but|except|other than)|only the consonants?) {letters}|{letters} (?:is|are) (?:its|the) only consonants?", _only_consonants),
    (r"(?:only vowels? (?:is|are)|no vowels (?:but|except|other than)|only the vowels?) {letters}", _only_vowels),
    (r"{that}(?:{has} )?(?:an? )?silent {letters}|{letters} (?:is|are) (?:all |both )?silent", _silent),
    (r"{letter} is (?:sounded|pronounced|heard)", lambda found: [Feature("shape", f'{test}, "{literals(found[0])[0]}")') for test in ("contains(@", "not contains(silent(@)")]),
    (r"(?:where )?the ((?:long|short|hard|soft) )?‹(\w+)› sound is (?:written|spelled) (?:with|as|by) (?:an? )?‹(\w+)›", _spelled_sound),
    (r"{that}(?:{has} )?(?:no repeat(?:s|ed letters?)|no letters? (?:is )?repeated|no 2 (?:of them |letters )?(?:are )?(?:the same|alike)|all (?:of them |the letters are )?different(?: letters)?(?=$|,))|none (?:of them |of which is )?repeated|(?:does not repeat|never repeats) (?:a|any) letters?", _fixed("property", "isogram(@)")),
    (r"(?:{that}(?:is|are) )?(?:a )?palindrom(?:e|ic)s?|{that}(?:reads?|reading|spelled) the same (?:backwards? (?:and|as) forwards?|forwards? (?:and|as) backwards?|in both directions|backwards?)", _fixed("property", "palindrome(@)")),
    (r"(?:letters )?(?:are |appear |is )?in reverse alphabetical order", _fixed("property", "alphabetical(reverse(@))")),
    (r"(?:letters )?(?:are |appear |is )?in alphabetical order", _fixed("property", "alphabetical(@)")),
    (r"(?:can be |is )?typed (?:on|using|with) (?:only )?(?:1|a single|the same|the top) row[\w ]*", _fixed("property", "one_row(@)")),
    (r"(?:{has} |all )(?:only )?(?:letters (?:in|from) )?the first half of the alphabet", _fixed("property", 'uses_only(@, "abcdefghijklm")')),
    (r"(?:{has} |all )(?:only )?(?:letters (?:in|from) )?the (?:last|2nd) half of the alphabet", _fixed("property", 'uses_only(@, "nopqrstuvwxyz")')),
    (r"(?:{has}|are|is|of|with) (?:all|only|entirely) Roman numerals", _fixed("property", 'uses_only(@, "ivxlcdm")')),
    (r"{that}(?:adds? up to|totals?|sums? to|total is|sum is|total of|total will be) (\d+)(?! letters)", _fixed("property", r"total(@) = \1")),
    (r"{that}(?:{has} )?(\d+) (?:consecutive )?(?:sets|pairs) of doubled? letters|{that}(?:{has} )?(\d+) doubled? letters", lambda found: [Feature("property", f"doubles(@) = {found[1] or found[2]}")]),
    (r"{that}{has} a doubled? letter(?: in it)?", _fixed("shape", "doubles(@) >= 1")),
    (r"{that}{has} a doubled?[- ]‹(\w)›(?: in it)?", _fixed("shape", r'contains(@, "\1\1")')),
    (r"{that}(?:{starts} and {ends}|(?:starts|begins|starting|beginning) and {ends}) the same letter|first and last letters are (?:the same|identical|alike)", _fixed("shape", "take(@, first) = take(@, last)")),
    (r"{that}(?:{starts} the same (\d+) letters (?:that |as )?it {ends}|(?:starts|begins|starting|beginning) and {ends} the same (\d+) letters)|(?:{the} )?first (\d+)(?: letters)? and (?:the )?last \d+ letters are (?:the same|identical)", _fixed("property", r"take(@, first(\1\2\3)) = take(@, last(\1\2\3))")),
    (r"{that}(?:{has}|(?:can be |is )?(?:spelled|made|formed) (?:using|with|from)) (?:only )?(?:the )?letters (?:in|of|from) (?:the \w+ )?«([^»]+)»(?:, repeating\b.*)?", _fixed("property", r'uses_only(@, "\1")')),
    (r"{that}(?:all |both )?(?:{starts}|{ends}) the same (?:\d+ )?letters?(?! as)|{that}(?:all |both )?(?:(?:{has}|shares?) the same|share their|(?:have|has) identical) (?:first|last) (?:\d+ )?letters?(?! as)|(?:their|the) (?:first|last) (?:\d+ )?letters are (?:the same|identical)", _same_edge),
    (r"{that}(?:differ (?:only )?(?:in|by)|(?:are )?(?:spelled )?(?:the same|identical|alike) (?:except|but) for) (?:only )?{the} ({nth}|middle) letters?", _differ_at),
    (r"only {the} ({nth}|middle) letters? (?:differs?|changes?|are different)", _differ_at),
    (r"{that}differ (?:only )?(?:in|by) (?:only )?1 letter", _fixed("group", "replace({}, any, any) = {}")),
    (r"{that}(?:shared?|have|had|with) (?:the same|an?)(?: \d+ letter)? (first|last) name", lambda found: [Feature("group", f"{found[1]}_name(@)"), *(Feature("shape", f"len({found[1]}_name(@)) = {n}") for n in numbers(found[0]))]),
    (r"{that}(?:{has} |are spelled with )the same consonants(?! as)", _fixed("group", "consonants(@)")),
    (r"no 2 (?:of them )?(?:have|share|contain) the same (vowel|consonant)s?", _fixed("group", r"\1s({}) != \1s({})")),
    (r"(?:no 2|none|neither)(?: of (?:them|which|the(?:se)? (?:\d+ )?words))? rhymes?(?: with (?:each other|1 another|the others?|any other))?|{that}do not rhyme(?: with (?:each other|1 another))?", _fixed("group", "no_rhyme")),
    (r"{that}(?:all |both )?rhyme(?: all the way through| with (?:each other|1 another))?(?! with)|rhyming(?! with)", _fixed("group", "rhymes")),
    (r"(?:{that}are )?anagrams(?: of (?:each other|1 another))?(?! of)|{that}(?:{has} |are spelled with )the same letters(?! as)", _fixed("group", "{} ~ {}")),
    (r"(?:{that}are )?(?:reversals|reverses)(?: of (?:each other|1 another))?", _fixed("group", "reverse({}) = {}")),
    (r"(?:{that}are )?homophones(?: of (?:each other|1 another))?(?! of)|{that}(?:sound|are pronounced) (?:the same|alike)(?! as)", _fixed("group", "sound(@)")),
    (r"(?:{that}are )?(?:synonyms|synonymous)(?: of (?:each other|1 another))?(?! (?:of|for|with))|{that}(?:mean the same(?: thing)?|{has} (?:the same|similar) meanings?)(?! as| thing)", _fixed("group", "synonyms({}, {})")),
    (r"(?:{that}are )?opposites(?: of (?:each other|1 another))?(?! of)|{that}{has} opposite meanings", _fixed("group", "antonyms({}, {})")),
    (r"(?:{that}are )?related(?: to (?:each other|1 another))?(?! to)|{that}(?:often )?go together|{that}are (?:both )?in the same category", _fixed("group", "related({}, {})")),
    (r"{that}(?:{has} |share )?no sounds in common(?! with)", _fixed("group", "len(common(sound({}), sound({}))) = 0")),
    (r"{that}(?:{has} |share )?no letters in common(?! with)", _fixed("group", "len(common({}, {})) = 0")),
    (r"(?:first letters |initials )(?:are |run )(?:consecutive|in alphabetical sequence)(?: letters)?(?: (?:in|of) the alphabet)?", _fixed("group", "shift(take({}, first), all, 1) = take({}, first)")),
    (r"first letters are (?:next to|adjacent|side by side|consecutive)[\w ]* keyboard", _fixed("group", "neighbor(take({}, first)) = take({}, first)")),
    (rf"(?:{{that}}(?:makes?|forms?|completes?) {_PHRASE},? (?:(?:and, )?when |if )?)?{{that}}(?:it |can |could |might |is |be |comes? |go(?:es)? |put |placed )*{_SIDE} (?:the word )?«(?P<word>[\w' -]+)»(?:,? to (?:make|form|complete) {_PHRASE}(?: in each case)?)?", _beside),
    (r"(?:{the} {nth}(?: {piece})?(?: of which)? |1 (?:that )?|{that})(?:{starts}|{ends}) {letters}(?:,? and {the} {nth}(?: {piece})? (?:with|in) {letters})?", _edge),
    (r"(?:{has} )?{letters} (?:as|for|in) {the} (?:{nth}|middle)(?: and {nth})?(?: letters?| positions?)?|(?:{the} )?(?:{nth}|middle)(?: and {nth})? letters? (?:is|are|being) {letters}", _letter_at),
    (r"{has} (?:an? )?(?:vowel|consonant)s? (?:as|for|in) {the} {nth}(?: and {nth})? (?:letters?|positions?)", _class_at),
    (r"{that}(?:{has} no|without (?:an?|any|the letter)|does not (?:contain|have|use) (?:an?|the letter)) ‹(\w+)›s?", _fixed("shape", r'not contains(@, "\1")')),
    (r"{that}{has} (?:\d+ |both )?{letters}(?:{and}\d+ {letter})*(?: in (?:it|them|its name))?(?:,? and no other consonants)?", _contains),
    (r"(?:{has} )?(\d) consecutive letters of the alphabet(?:,? (?:consecutively|in a row|together|side by side))?(?: in (?:it|the \w+))?", _alphabet_run),
    (r"1 of (?:{the} letters|them|which) is {letters}", _contains),
    (r"{that}{has} (?:only )?(\d+) (vowel|consonant)s?(?: in it| apiece| each)?(?! sound)", _fixed("shape", r"count(@, \2) = \1")),
    (r"{that}{has} (?:at least (\d+)|(\d+) or more) (vowel|consonant)s", _fixed("shape", r"count(@, \3) >= \1\2")),
    (rf"{_WITH}(?:only )?(\d+) syllables?(?: each| long| names?(?! of| for))?", _fixed("shape", r"syllables(@) = \1")),
    (rf"{_WITH}(?:at least (\d+) letters|(\d+) (?:or more letters|letters or more))", lambda found: [Feature("shape", f"len(@) >= {found[1] or found[2]}")]),
    (rf"(?:also |again )?{_WITH}(?:only )?(\d+) different letters", lambda found: [Feature("length", found[1]), Feature("property", "isogram(@)")]),
    (rf"(?:also |again )?{_WITH}(?:only )?(\d+) letters?(?: long| in length| in (?:it|its name)|(?<=letter) names?(?= ⟦|$|,))?(?! of| left)", _lengths),
    (r"(?:{that}{has} an? |in an? )?(\d+) (?:word|part) (?:name|title)(?! (?:of|for))", _fixed("words", r"\1")),
    (r"(?:also |again )?(?:{that}(?:{has}|is|are|of|in) |(?<=, )|\()(\d+) words?(?: long| each)?\)?(?: in (?:its|the) (?:name|title))?(?= ?$|[,:]| ⟦| \(| and| that (?!mean )| for| mean| with| whose)", _fixed("words", r"\1")),
    (r"(?<!^)(\d+) (?:word|part)(?= [\w⟦«])(?! that| for| meaning| and| of)|^(\d+) word(?= \w+)(?! that| for| meaning| and)", lambda found: [Feature("words", found[1] or found[2])]),
    (r"in an? (?:familiar |common )?(?:phrase|word)(?= ⟦|$)|{that}you can (?:come up with|think of|find)", _fixed("nothing")),
    (r"(?:described by a |in a )hyphenated word|(?:{that}is )?hyphenated(?: in the middle)?|{has} a hyphen(?: in (?:it|the middle))?", _fixed("shape", "hyphens(@) >= 1")),
    (r"{that}(?:is|are) (?:a )?compound words?(?: too)?|in a compound word", _fixed("shape", "words(@) = 1", 'prefer @ in "compound word"')),
    (r"(?:(?:as|like|such as) [\w-]+(?:,? (?:and|or) [\w-]+)? (?:is|are))$|(?:with a )?population (?:of )?(?:over|more than|about|under) [\d,]+(?: million)?", _fixed("nothing")),
    (r"(?:{that}(?:is|are) )?(?:uncapitalized|not capitalized|lowercase(?= word))", _fixed("shape", '@ in "common word"')),
    (r"in the plural|plural(?= (?!of|form|noun|word))", _fixed("shape", "prefer @ in plural")),
    (r"(?:in the )?past[- ]tense(?! of)", _fixed("shape", '@ in "past tense"')),
    (r"longest", _fixed("shape", "longest @")),
    (r"shortest", _fixed("shape", "shortest @")),
    (r"in the singular|past or present|living or dead|in all(?: \w+case)?(?: letters)?$|(?:that )?every(?:one|body) (?:knows|has heard of)(?: of)?", _fixed("nothing")),
)  # fmt: skip
_MARK = re.compile(r"⟦(\d+)⟧")


def marked(text: str) -> tuple[str, list[list[Feature]]]:
    """The text with a numbered mark in place of each wording that states features, and the features for each mark."""
    found: list[list[Feature]] = []
    for wording, rule in RULES:

        def mark(match: Match, rule: Callable[[Match], list[Feature]] = rule) -> str:
            found.append(rule(match))
            return f" ⟦{len(found) - 1}⟧ "

        text = " ".join(anywhere(wording).sub(mark, text).split()).replace("⟧ ,", "⟧,")
    return text, found


def unmarked(text: str, found: list[list[Feature]]) -> tuple[str, list[Feature]]:
    """A stretch of marked text without its marks, and their features."""
    return _MARK.sub(" ", text), [feature for number in _MARK.findall(text) for feature in found[int(number)]]
