"""What sort of word a thing is, and which words it goes with."""

import re

from wordlathe.reader.rules.features.feature import Feature, Kind, Rule, fixed
from wordlathe.reader.rules.phrasing import Match, within

_PHRASE = (
    r"(?:an? |another )?(?:common |familiar |well-known )?(?:2 word |compound )?(?:phrase|word|"
    r"expression)(?: or (?:a )?[\w -]*(?:phrase|word))?"
)

_SIDE = r"(?:before|after|in front of|ahead of|precedes?|follows?|(?:be )?(?:preceded|followed) by)"


def _beside(found: Match) -> list[Feature]:
    """A word that makes a phrase with a given one."""
    words = re.findall("«([^»]*)»", found[0])
    first = within("before|precedes?|in front of|ahead of|followed by", found[0])
    kind: Kind = "property" if len(words) > 1 else "shape"
    return [Feature(kind, f'natural(@, "{word}")' if first else f'natural("{word}", @)') for word in words]


COLLOCATIONS: tuple[Rule, ...] = (
    (
        rf"(?:{{that}}(?:makes?|forms?|completes?) {_PHRASE},? (?:(?:and, )?when |if )?)?{{that}}(?:it |can |could |"
        rf"also |might |is |be |comes? |go(?:es)? |put |placed )*{_SIDE} "
        rf"(?:the word )?«[\w' -]+»(?:{{and}}«[\w' -]+»)*(?:,? to (?:make|"
        rf"form|complete) {_PHRASE}(?: in each case)?)?",
        _beside,
    ),
)

SORTS: tuple[Rule, ...] = (
    (
        r"in an? (?:familiar |common )?(?:phrase|word)(?= ⟦|$)|{that}you can (?:come up with|think of|find)",
        fixed("nothing"),
    ),
    (
        r"in a hyphenated word|(?:{that}is )?hyphenated(?: in the middle)?|"
        r"{has} a hyphen(?: in (?:it|the middle))?",
        fixed("shape", "hyphens(@) >= 1"),
    ),
    (
        r"{that}(?:is|are) (?:a )?compound words?(?: too)?|in a compound word",
        fixed("shape", "words(@) = 1", 'prefer @ in "compound word"'),
    ),
    (
        r"(?:(?:as|like|such as) [\w-]+(?:,? (?:and|or) [\w-]+)? (?:is|are))$|(?:with a )?population (?:of )?(?:over|"
        r"more than|about|under) [\d,]+(?: million)?",
        fixed("nothing"),
    ),
    (
        r"(?:{that}(?:is|are) )?(?:uncapitalized|not capitalized|lowercase(?= word))",
        fixed("shape", '@ in "common word"'),
    ),
    (r"in the plural|plural(?= (?!of|form|noun|word))", fixed("shape", "prefer @ in plural")),
    (r"(?:in the )?past[- ]tense(?! of)", fixed("shape", '@ in "past tense"')),
    (r"longest", fixed("shape", "longest @")),
    (r"shortest", fixed("shape", "shortest @")),
    (
        r"in the singular|past or present|living or dead|in all(?: \w+case)?(?: letters)?$|"
        r"(?:that )?every(?:one|body) (?:knows|has heard of)(?: of)?",
        fixed("nothing"),
    ),
)
