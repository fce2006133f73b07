"""Which letters a thing has, and how they are arranged or sounded."""

import re
from string import ascii_lowercase

from wordlathe.folding import fold
from wordlathe.reader.rules.features.feature import TOTAL, Feature, Kind, Rule, fixed
from wordlathe.reader.rules.phrasing import Match, anywhere, literals, position, within
from wordlathe.reader.rules.vocabulary import LETTER_SETS, LETTER_SOUNDS

_VOWELS, _CONSONANTS = "aeiou", "bcdfghjklmnpqrstvwxz"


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


def _same_at(found: Match) -> list[Feature]:
    return [Feature("shape", " = ".join(f"take(@, {spot})" for spot in anywhere("{nth}").findall(found[0])))]


def _contains(found: Match) -> list[Feature]:
    counted = re.findall(r"(?:(\d+) )?[‹«]([^›»]*)", found[0])
    tests = [
        f'count(@, "{text}") = {n}' if n else f'contains(@, "{literals(f"‹{text}›")[0]}")'
        for n, text in counted
        if literals(f"‹{text}›")
    ]
    if within("no other consonants", found[0]):
        tests.append(f'uses_only(@, "{"".join(literals(found[0]))}{_VOWELS}y")')
    return [Feature("property" if len(tests) > 2 else "shape", test) for test in tests]


def _lacks(found: Match) -> list[Feature]:
    given = literals(found[0])
    return [Feature("property" if len(given) > 2 else "shape", f'not contains(@, "{letters}")') for letters in given]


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


def _initials(found: Match) -> list[Feature]:
    return [Feature("shape", f'initials(@) = "{"".join(literals(found[1])) or fold(found[1])}"')]


def _only(letters: str) -> list[Feature]:
    return [Feature("property", f'uses_only(@, "{letters}")')]


def _class_run(found: Match) -> list[Feature]:
    sort = found[2] or found[3]
    return [Feature("property", f"count(take(@, any({found[1]})), {sort}) = {found[1]}")]


def _letter_run(found: Match) -> list[Feature]:
    return [Feature("property", f"len(bank(take(@, any({found[1]})))) = 1")]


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


PROPERTIES: tuple[Rule, ...] = (
    (
        r"{that}(?:can be |is )?typed (?:\w+ )?(?:on|using|with) (?:only )?the (top|middle|home) row[\w ]*",
        lambda found: _only(LETTER_SETS[found[1]]),
    ),
    (
        r"(?:each|every) (?:1 )?(?:of (?:its|the|whose) )?letters? (?:appears?|occurs?|is used|appearing) twice|"
        r"(?:{has} )?\d+ different letters, each (?:used|appearing) twice",
        fixed("property", "len(@) = 2 * len(bank(@))", "repeated(@) = bank(@)"),
    ),
    (
        r"{that}(?:{has}|(?:is )?(?:spelled|made) (?:with|from|of)) (?:only )?(\d+) (?:different|distinct) (consonant|"
        r"vowel)s|(?:only )?(\d+) (?:different|distinct) (consonant|vowel)s",
        fixed("property", r"len(bank(\2\4s(@))) = \1\3"),
    ),
    (
        r"{that}(?:{has}|(?:is )?(?:spelled|made) (?:with|from|of|using)) only (\d+) (?:different|distinct) letters",
        fixed("property", r"len(bank(@)) = \1"),
    ),
    (r"(?:{has} )?(\d) (?:consecutive (vowel|consonant)s|(vowel|consonant)s (?:in a row|together))", _class_run),
    (r"(?:{has} )?the same letter (\d) times in a row", _letter_run),
    (r"(?:{has} )?(?:the letter |an? )?‹(\w+)› (\d+) times", fixed("property", r'count(@, "\1") = \2')),
    (r"(?:{has} )?(?:the letter |an? )?‹(\w+)› twice", fixed("shape", r'count(@, "\1") = 2')),
    (
        r"{that}(?:{has} )?(?:only 1 vowel,? (?:repeated|used|which appears)[\w ]*|vowels are all the same|"
        r"all (?:of )?(?:its|the|whose) vowels are the same)",
        fixed("property", "len(bank(vowels(@))) = 1", "count(@, vowel) > 1"),
    ),
    (
        r"(?:alternates?|alternating) (?:between )?(?:vowels and consonants|consonants and vowels)|"
        r"(?:vowels and consonants|consonants and vowels) alternate",
        fixed("property", "not contains(@, vowel + vowel)", "not contains(@, consonant + consonant)"),
    ),
    (
        r"{that}(?:can be |is |(?:you|an? [\w-]+) (?:can|would) )?typed? (?:\w+ )?(?:with|using|by) (?:only )?(?:the|"
        r"your) (left|right) hand(?: alone| only)?",
        lambda found: _only(LETTER_SETS[found[1]]),
    ),
    (
        r"(?:{has} )?(?:(left-right|vertical|mirror|horizontal|top-bottom) symmetry|only (straight) lines|"
        r"only (?:the )?(musical) notes)|looks? the same in a (mirror)",
        lambda found: _only(LETTER_SETS[next(filter(None, found.groups()))]),
    ),
    (
        r"{that}(?:reads?|looks?|is) the same (?:when (?:turned|rotated|viewed) )?upside down",
        fixed("property", "flip(@) = @"),
    ),
    (
        r"{that}{has} no letters? (?:in common with|from|of) (?:the word )?«([^»]+)»|"
        r"{that}shares? no letters with (?:the word )?«([^»]+)»",
        fixed("property", r'len(common(@, "\1\2")) = 0'),
    ),
    (
        r"{that}(?<!spelled )(?<!made ){has} (?:all (?:of )?)?the letters (?:of|in) (?:the word )?«([^»]+)»",
        fixed("property", r'fits("\1", @)'),
    ),
    (r"{that}{starts} a silent letter", fixed("shape", "starts(silent(@), take(@, first))")),
    (r"{that}{has} a silent letter(?: in it)?", fixed("shape", "len(silent(@)) >= 1")),
    (r"{that}{has} (\d+) silent letters", fixed("property", r"len(silent(@)) = \1")),
    (r"{that}{has} (?:no vowels|none of the (?:\w+ )?vowels(?: {letters})?)", fixed("property", "count(@, vowel) = 0")),
    (
        r"{that}(?:{has} )?(?:all |each (?:1 )?of |every 1 of )?(?:the )?(?:[56] vowels[:,]? \(?)?(?<!no )‹a›, ‹e›, "
        r"‹i›, ‹o›{and}‹u›(?:{and}‹y›)?\)?(?:, all [56] vowels)?|{that}(?:{has} )?(?:all|each of|every 1 of) "
        r"(?:the )?(?:[56] )?vowels(?! other)",
        _all_vowels,
    ),
    (r"(?:each )?(?:appearing |used )?once(?: each| apiece)?", fixed("nothing")),
    (
        r"(?:only consonants? (?:is|are)|no consonants (?:but|except|other than)|only the consonants?) {letters}|"
        r"{letters} (?:is|are) (?:its|the) only consonants?",
        _only_consonants,
    ),
    (r"(?:only vowels? (?:is|are)|no vowels? (?:but|except|other than)|only the vowels?) {letters}", _only_vowels),
    (r"{that}(?:{has} )?(?:an? )?silent {letters}|{letters} (?:is|are) (?:all |both )?silent", _silent),
    (
        r"{letter} is (?:sounded|pronounced|heard)",
        lambda found: [
            Feature("shape", f'{test}, "{literals(found[0])[0]}")') for test in ("contains(@", "not contains(silent(@)")
        ],
    ),
    (
        r"(?:where )?the ((?:long|short|hard|soft) )?‹(\w+)› sound is (?:written|spelled) (?:with|as|"
        r"by) (?:an? )?‹(\w+)›",
        _spelled_sound,
    ),
    (
        r"{that}(?:{has} )?(?:no repeat(?:s|ed letters?)|no letters? (?:is )?repeated|"
        r"no 2 (?:of them |letters )?(?:are )?(?:the same|alike)|"
        r"all (?:of them |the letters are )?different(?: letters)?(?=$|,))|none (?:of them |of which is )?repeated|"
        r"(?:does not repeat|never repeats) (?:a|any) letters?",
        fixed("property", "isogram(@)"),
    ),
    (
        r"(?:{that}(?:is|are) )?(?:a )?palindrom(?:e|ic)s?|{that}(?:reads?|reading|spelled) the same "
        r"(?:backwards? (?:and|as) forwards?|forwards? (?:and|as) backwards?|in both directions|backwards?)",
        fixed("property", "palindrome(@)"),
    ),
    (r"(?:letters )?(?:are |appear |is )?in reverse alphabetical order", fixed("property", "alphabetical(reverse(@))")),
    (r"(?:letters )?(?:are |appear |is )?in alphabetical order", fixed("property", "alphabetical(@)")),
    (
        r"(?:can be |is )?typed (?:on|using|with) (?:only )?(?:1|a single|the same|the top) row[\w ]*",
        fixed("property", "one_row(@)"),
    ),
    (
        r"(?:{has} |all )(?:only )?(?:letters (?:in|from) )?the first half of the alphabet",
        fixed("property", 'uses_only(@, "abcdefghijklm")'),
    ),
    (
        r"(?:{has} |all )(?:only )?(?:letters (?:in|from) )?the (?:last|2nd) half of the alphabet",
        fixed("property", 'uses_only(@, "nopqrstuvwxyz")'),
    ),
    (
        r"(?:{has} )?(?:only )?the letters ‹(\w)› (?:through|to) ‹(\w)›",
        lambda found: _only("".join(letter for letter in ascii_lowercase if found[1] <= letter <= found[2])),
    ),
    (
        r"(?:in which )?every (?:other|2nd) (?:letter|1) is (?:an? )?‹(\w)›",
        fixed("property", r'bank(@[1::2]) = "\1" or bank(@[::2]) = "\1"'),
    ),
    (
        r"(?:{has}|are|is|of|with) (?:all |only |entirely )?(?:letters that are )?(?<!is )Roman numerals",
        fixed("property", 'uses_only(@, "ivxlcdm")'),
    ),
    (
        r"{that}(?:adds? up to|totals?|sums? to|comes? to|(?:the )?(?:total|sum)(?: value)?(?: of [\w ]+?)? (?:is|"
        r"will be)|total of) (?:only )?(\d+)(?! letters)",
        fixed("property", r"total(@) = \1"),
    ),
    (
        r"{that}(?:{has} )?(\d+) (?:consecutive )?(?:sets|pairs) of doubled? letters|{that}(?:{has} )?(\d+) doubled? "
        r"letters",
        lambda found: [Feature("property", f"doubles(@) = {found[1] or found[2]}")],
    ),
    (r"(?:{the} )?{nth}(?:{and}{nth})+ letters are (?:all )?(?:the same|identical|alike)", _same_at),
    (r"{that}{ends} a doubled? letter", fixed("shape", "take(@, last) = take(@, 2nd_last)")),
    (r"{that}{has} a doubled? letter(?: in it)?", fixed("shape", "doubles(@) >= 1")),
    (r"{that}{has} a doubled?[- ]‹(\w)›(?: in it)?", fixed("shape", r'contains(@, "\1\1")')),
    (
        r"{that}(?:{starts} and {ends}|(?:starts|begins|starting|beginning) and {ends}) the same (?:letter|vowel|"
        r"consonant)|first and last letters are (?:the same|identical|alike)",
        fixed("shape", "take(@, first) = take(@, last)"),
    ),
    (
        r"{that}(?:{starts} the same (\d+) letters (?:that |as )?it {ends}|(?:starts|begins|starting|beginning) and "
        r"{ends} the same (\d+) letters)|(?:{the} )?first (\d+)(?: letters)? and (?:the )?last \d+ letters are "
        r"(?:the same|identical)",
        fixed("property", r"take(@, first(\1\2\3)) = take(@, last(\1\2\3))"),
    ),
    (
        r"{that}(?:{has}|(?:can be |is )?(?:spelled|made|formed) (?:using|with|from)) (?:only )?(?:the )?letters "
        r"(?:in|of|from) (?:the \w+ )?«([^»]+)»(?:, repeating\b.*)?",
        fixed("property", r'uses_only(@, "\1")'),
    ),
)

KNOWN_LETTERS: tuple[Rule, ...] = (
    (
        r"{that}(?:both )?(?:starts?|begins?|starting|beginning) and {ends} (?:the letters? |an? )?‹(\w+)›",
        lambda found: [Feature("starts", found[1]), Feature("ends", found[1])],
    ),
    (r"(?:{has} )?(?:the )?initials (?:are )?((?:[A-Z]\.? ?){2,3}|{letters})", _initials),
    (
        r"(?:{the} {nth}(?: {piece})?(?: of which)? |1 (?:that )?|{that})(?:{starts}|{ends}) "
        r"{letters}(?:,? and {the} {nth}(?: {piece})? (?:with|in) {letters})?",
        _edge,
    ),
    (
        r"(?:{has} )?{letters} (?:as|for|in) {the} (?:{nth}|middle)(?: and {nth})?(?: letters?| positions?)?|"
        r"(?:{the} )?(?:{nth}|middle)(?: and {nth})? letters? (?:is|are|being) {letters}",
        _letter_at,
    ),
    (
        r"{has} (?:an? )?(?:vowel|consonant)s? (?:as|for|in) {the} {nth}(?: and {nth})? (?:letters?|positions?)",
        _class_at,
    ),
    (
        r"{that}(?:{has} no|without (?:an?|any|the letter)|does not (?:contain|have|use) (?:an?|"
        r"the letter)) ‹\w+›s?(?:{and}‹\w+›s?)*",
        _lacks,
    ),
    (
        r"{that}{has} (?:\d+ |both )?{letters}(?:{and}\d+ {letter})*(?: in (?:it|them|its name))?(?:,? and no other "
        r"consonants)?",
        _contains,
    ),
    (
        r"(?:{has} )?(\d) consecutive letters of the alphabet(?:,? (?:consecutively|in a row|together|"
        r"side by side))?(?: in (?:it|the \w+))?",
        _alphabet_run,
    ),
    (r"1 of (?:{the} letters|them|which) is {letters}", _contains),
    (
        r"{that}{has} (?:only )?(\d+) (vowel|consonant)s?(?: in it| apiece| each)?(?! sound)",
        fixed("shape", r"count(@, \2) = \1"),
    ),
    (r"{that}{has} (?:at least (\d+)|(\d+) or more) (vowel|consonant)s", fixed("shape", r"count(@, \3) >= \1\2")),
)
