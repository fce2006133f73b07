"""What a text says of a thing apart from its meaning. Each rule is a wording and the features that it states."""

import re
from collections.abc import Callable

from wordlathe.reader.rules.features.feature import Feature
from wordlathe.reader.rules.features.groups import RELATIONS, SHARED_NAMES
from wordlathe.reader.rules.features.sizes import OF_PARTS, OF_THE_WHOLE
from wordlathe.reader.rules.features.spelling import KNOWN_LETTERS, PROPERTIES
from wordlathe.reader.rules.features.usage import COLLOCATIONS, SORTS
from wordlathe.reader.rules.phrasing import Match, anywhere, without

# Earlier rules take their words first.
RULES = (*SHARED_NAMES, *OF_PARTS, *PROPERTIES, *RELATIONS, *COLLOCATIONS, *KNOWN_LETTERS, *OF_THE_WHOLE, *SORTS)

# Words that may stand round features and add nothing to them.
_GLUE = (
    r"is|are|be|has|have|it|its|they|their|the|an?|and|but|with|of|in|both|all|each|words?|names?|letters?|only|also|"
    r"long|that|which|there|those|these|them|answer|common|familiar|becomes?|makes?|forms?|spells?|new|phrase|between|"
    r"together|yet|other|1|will|you|get|perfectly|though|although|nouns?|everyday|ordinary|very|single|too|here|"
    r"written|spelled|regular|plain|entirely"
)
_MARK = re.compile(r"⟦(\d+)⟧")


def marked(text: str) -> tuple[str, list[list[Feature]]]:
    """The text with a numbered mark in place of each wording that states features, and the features for each mark."""
    found: list[list[Feature]] = []
    for wording, rule in RULES:

        def mark(match: Match, rule: Callable[[Match], list[Feature]] = rule) -> str:
            is_denied = match.string.endswith(("not ", "never "), 0, match.start())
            found.append([Feature("nothing")] if is_denied else rule(match))
            return f" ⟦{len(found) - 1}⟧ "

        text = " ".join(anywhere(wording).sub(mark, text).split()).replace("⟧ ,", "⟧,")
    return text, found


def unmarked(text: str, found: list[list[Feature]]) -> tuple[str, list[Feature]]:
    """A stretch of marked text without its marks, and their features."""
    return _MARK.sub(" ", text), [feature for number in _MARK.findall(text) for feature in found[int(number)]]


def features_only(text: str) -> list[Feature] | None:
    """The features that a text states, if it says nothing else."""
    rest, features = unmarked(*marked(text))
    return features if features and not re.search(r"\w", without(_GLUE, rest)) else None
