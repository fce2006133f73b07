"""How several things stand to each other: they rhyme, end alike, are opposites."""

from itertools import combinations, pairwise

from wordlathe.language.printer import quoted
from wordlathe.reader.rules.features.feature import Feature, Rule, fixed
from wordlathe.reader.rules.phrasing import Match, numbers, within


def _same_edge(found: Match) -> list[Feature]:
    side = "last" if within("{ends}|last", found[0]) else "middle" if "middle" in found[0] else "first"
    count = within(r"(\d+) letters", found[0])
    return [Feature("group", f"take(@, {side}({count[1] if count else 1}))")]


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


SHARED_NAMES: tuple[Rule, ...] = (
    (
        r"{that}(?:(?:shared?|have|had|with) the same|shared? an?)(?: \d+ letter)? (first|last) name(?! as)",
        lambda found: [
            Feature("group", f"{found[1]}_name(@)"),
            *(Feature("shape", f"len({found[1]}_name(@)) = {n}") for n in numbers(found[0])),
        ],
    ),
)
RELATIONS: tuple[Rule, ...] = (
    (r"the (?:rest of the|other|remaining) letters are (?:the same|identical)", fixed("group", "drop(@, first)")),
    (
        r"{that}(?:all |both )?(?:{starts}|{ends}) the same (?:\d+ )?letters?(?! as)|"
        r"{that}(?:all |both )?(?:(?:{has}|shares?) the same|share their|(?:have|has) identical) (?:first|middle|last) "
        r"(?:\d+ )?letters?(?! as)|(?:their|the) (?:first|last) (?:\d+ )?letters (?:(?:of|in) (?:the|all|each|"
        r"these)[\w ]*? )?are (?:all )?(?:the same|identical)",
        _same_edge,
    ),
    (
        r"{that}(?:differ (?:only )?(?:in|by)|(?:are )?(?:spelled )?(?:the same|identical|alike) (?:except|but) for) "
        r"(?:only )?{the} ({nth}|middle) letters?",
        _differ_at,
    ),
    (r"only {the} ({nth}|middle) letters? (?:differs?|changes?|are different)", _differ_at),
    (r"{that}(?:are|have|of) (?:the same|equal) (?:length|number of letters)", fixed("group", "len(@)")),
    (
        r"{that}differ (?:only )?(?:in|by) (?:only )?1 letter|{that}are (?:spelled )?(?:the same|alike|identical) "
        r"(?:except|but) for 1 letter",
        fixed("group", "replace({}, any, any) = {}"),
    ),
    (r"{that}(?:{has} |are spelled with )the same consonants(?! as)", fixed("group", "consonants(@)")),
    (
        r"no 2 (?:of them )?(?:have|share|contain) the same (vowel|consonant)s?|"
        r"(?:all \d+|their|the) (vowel|consonant)s are (?:all )?different",
        fixed("group", r"\1\2s({}) != \1\2s({})"),
    ),
    (
        r"{that}are (?:spelled )?(?:the same|alike|identical),? (?:except|but) (?:that 1 has|for) (?:an|1) (?:extra|"
        r"added|additional) (?:letter|‹(\w)›)(?: (?:in|at) the \w+)?",
        lambda found: [Feature("group", f"drop({{}}, {quoted(found[1]) if found[1] else 'any'}) = {{}}")],
    ),
    (r"{that}(?:are )?(?:both )?in the same (state|country)", fixed("group", r"\1(@)")),
    (r"no 2 (?:of them )?{ends} the same letter", fixed("group", "take({}, last) != take({}, last)")),
    (
        r"{that}(?:are )?(?:also )?(?:\w+ed (?:with|using)|{has}|share) the same (?:digits|"
        r"keys)(?: as each other)?(?! as)",
        fixed("group", "phone(@)"),
    ),
    (
        r"(?:no 2|none|neither)(?: of (?:them|which|the(?:se)? (?:\d+ )?words))? rhymes?(?: with (?:each other|"
        r"1 another|(?:either of |any of )?the others?|any other))?|{that}do not rhyme(?: with (?:each other|"
        r"1 another))?",
        fixed("group", "no_rhyme"),
    ),
    (
        r"{that}(?:all |both )?(?<!nursery )(?<!a )rhyme(?: with (?:each other|1 another))?"
        r"(?! with)|rhyming(?! with)",
        fixed("group", "rhymes"),
    ),
    (
        r"(?:{that}are )?anagrams(?: of (?:each other|1 another))?(?! of)|{that}(?:{has} |are spelled with )the same "
        r"letters(?! as)",
        fixed("group", "{} ~ {}"),
    ),
    (
        r"(?:{that}are )?(?:reversals|reverses|the reverse(?= of (?:each other|1 another)))(?: of (?:each other|"
        r"1 another))?",
        fixed("group", "reverse({}) = {}"),
    ),
    (
        r"(?:{that}are )?homophones(?: of (?:each other|1 another))?(?! of)|{that}(?:sound|are pronounced) "
        r"(?:the same|alike)(?! as)",
        fixed("group", "sound(@)"),
    ),
    (
        r"(?:{that}are )?(?:synonyms|synonymous)(?: of (?:each other|1 another))?(?! (?:of|for|with))|"
        r"{that}(?:mean the same(?: thing)?|{has} (?:the same|similar) meanings?)(?! as| thing)",
        fixed("group", "synonyms({}, {})"),
    ),
    (
        r"(?:{that}are )?opposites(?: of (?:each other|1 another))?(?! of)|{that}{has} opposite meanings",
        fixed("group", "antonyms({}, {})"),
    ),
    (
        r"(?:{that}are )?related(?: to (?:each other|1 another))?(?! to)|{that}(?:often )?go together|"
        r"{that}are (?:both )?in the same category",
        fixed("group", "related({}, {})"),
    ),
    (r"{that}(?:{has} |share )?no sounds in common(?! with)", fixed("group", "len(common(sound({}), sound({}))) = 0")),
    (r"{that}(?:{has} |share )?no letters in common(?! with)", fixed("group", "len(common({}, {})) = 0")),
    (
        r"(?:first letters |initials )(?:are |run )(?:consecutive|in alphabetical sequence)(?: letters)?(?: (?:in|"
        r"of) the alphabet)?|(?:alphabetically )?consecutive (?:first letters|initials)",
        fixed("group", "shift(take({}, first), all, 1) = take({}, first)"),
    ),
    (
        r"first letters (?:are|being) (?:next to|adjacent|side by side|consecutive)[\w ]* keyboard",
        fixed("group", "neighbor(take({}, first)) = take({}, first)"),
    ),
)
