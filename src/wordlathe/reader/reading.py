"""What the reader makes of a puzzle. Weights are natural logs: 0 is sure, and -1 is about one tier of fame."""

from dataclasses import dataclass

from wordlathe.language.parser import parse
from wordlathe.language.tree import Query


@dataclass(frozen=True, slots=True)
class WeightedReading:
    """A query that runs as it stands, with a line of plain words for each of its things and steps.

    `ignored` are the stretches of the text that it leaves out. `doubt` is the part of its weight, negated, that comes
    from the English; the rest comes from its domains, and from loosening.
    """

    query: str
    weight: float = 0.0
    summary: tuple[str, ...] = ()
    ignored: tuple[str, ...] = ()
    loosened: tuple[str, ...] = ()
    doubt: float = 0.0

    def tree(self) -> Query:
        return parse(self.query)


@dataclass(frozen=True, slots=True)
class Understanding:
    """`understood` is false if the text is not wordplay that a search can answer.

    `text` is the puzzle without its credits and closing words. `sureness` is the log of the model's probability for its
    best translation, and `lengths` are the numbers of letters that the text
    speaks of. A question `is_list` if it asks for all that fit, and not for a setter's one answer. `shared` are
    the words of a question about what some words have in common.
    """

    understood: bool
    text: str = ""
    readings: tuple[WeightedReading, ...] = ()
    sureness: float = 0.0
    lengths: frozenset[int] = frozenset()
    is_list: bool = False
    shared: tuple[str, ...] = ()
