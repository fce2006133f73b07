"""The whole path from a pasted text to its readings."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from wordlathe.language.tree import Call, Declare, Text, Var
from wordlathe.lexicon.lexicon import Lexicon
from wordlathe.reader.cleaning import cleaned, sentences_of
from wordlathe.reader.coverage import left_out, lengths_in, things_in
from wordlathe.reader.plain import (
    GAMES,
    NOT_WORDPLAY,
    PARAMETERS,
    Plain,
    are_tied,
    is_circular,
    nodes,
    whole_question,
    with_conditions_of,
)
from wordlathe.reader.queries import readings_of
from wordlathe.reader.reading import Understanding, WeightedReading
from wordlathe.reader.translator import MOST_WORDS, Translation, translator
from wordlathe.reader.words import ROUND, Word, bare, words_of

MOST_READINGS = 40
# A reading this far below the best would not be believed over it even with a perfect answer.
_FAINTEST = 8.0
# A small model is surer than it should be, so its log probabilities count for this share of themselves.
_TRUST = 0.7
# A text is refused if it is within this of being as likely no wordplay as any one puzzle.
_AS_LIKELY = 0.5
# A judgement: the cost of a translation in which some thing has nothing to do with the rest.
_UNTIED = 2.5
# A judgement: the cost of taking conditions from a second translation.
_COMPLETED = 0.5
# A question about one thing, in at most so many words, asks for a list.
_SHORT = 16


def understand(text: str, lexicon: Lexicon) -> Understanding:
    """What can be made of a puzzle or a question."""
    text = cleaned(text)
    words = words_of(text)
    if not bare(words):
        return Understanding(False, text)
    unread = (text[words[MOST_WORDS].start :],) if len(words) > MOST_WORDS else ()
    words = words[:MOST_WORDS]
    found = _translations(text[: words[-1].end + 1], words)
    if not found or any(
        each.statements == NOT_WORDPLAY and each.weight > found[0].weight - _AS_LIKELY for each in found
    ):
        return Understanding(False, text)
    best = found[0]
    is_list = _asks_for_a_list(best.statements, text, words)
    if (whole := whole_question(best.statements)) and whole.name == "shared":
        shared = tuple(arg.text for arg in whole.args if isinstance(arg, Text))
        return Understanding(True, text, shared=shared, is_list=len(bare(words)) - len(shared) <= _SHORT // 2)
    ranked = sorted(_readings(found, text, words, lexicon), key=lambda reading: -reading.weight)
    distinct = {reading.query: reading for reading in reversed(ranked)}
    kept = (each for each in ranked if distinct[each.query] is each and each.weight > ranked[0].weight - _FAINTEST)
    readings = tuple(replace(each, ignored=each.ignored + unread) for each in islice(kept, MOST_READINGS))
    return Understanding(bool(readings), text, readings, best.weight, lengths_in(words), is_list)


def round_rules(instruction: str) -> list[Translation]:
    """The plain forms of a round's instruction, likeliest first. Each has some of the `PARAMETERS`."""
    text = ROUND + cleaned(instruction)
    found = translator().translate(text, words_of(text)[:MOST_WORDS])
    return [each for each in found if _has_parameters(each.statements)]


def _translations(text: str, words: Sequence[Word]) -> list[Translation]:
    """The model's plain forms that could be meant, likeliest first."""
    found = translator().translate(text, words)
    return [each for each in found if not (_has_parameters(each.statements) or is_circular(each.statements))]


def _readings(
    found: list[Translation], text: str, words: Sequence[Word], lexicon: Lexicon
) -> Iterator[WeightedReading]:
    """Each translation is charged for what it leaves out of the text, and the cheapest sets the scale."""
    found = [each for each in found if each.statements != NOT_WORDPLAY]
    things = things_in(words, lexicon)
    gaps = [left_out(each.statements, text, words, things) for each in found]
    for fuller in _completed(found) if gaps[0][0] else ():
        if (gap := left_out(fuller.statements, text, words, things))[0] < gaps[0][0]:
            found.append(fuller)
            gaps.append(gap)
    doubts = [
        cost - _TRUST * each.weight + _UNTIED * (not are_tied(each.statements))
        for each, (cost, _) in zip(found, gaps, strict=True)
    ]
    for each, doubt, (_, ignored) in zip(found, doubts, gaps, strict=True):
        if (doubt := doubt - min(doubts)) < _FAINTEST:
            for reading in readings_of(each.statements, lexicon):
                yield replace(reading, weight=round(reading.weight - doubt, 2), ignored=ignored, doubt=doubt)


def _completed(found: list[Translation]) -> list[Translation]:
    """The best translation with what each other one says of its single things. The model drops parts of a long text."""
    best, *others = found
    fuller = dict.fromkeys(with_conditions_of(best.statements, each.statements) for each in others)
    known = {each.statements for each in found}
    return [Translation(each, best.weight - _COMPLETED) for each in fuller if each not in known]


def _has_parameters(statements: Plain) -> bool:
    return any(isinstance(node, Var) and node.name in PARAMETERS for node in nodes(statements))


def _asks_for_a_list(statements: Plain, text: str, words: Sequence[Word]) -> bool:
    if whole_question(statements) or any(isinstance(node, Call) and node.name in GAMES for node in nodes(statements)):
        return True
    things = sum(len(each.names) for each in statements if isinstance(each, Declare))
    return things == 1 and len(bare(words)) <= _SHORT and len(sentences_of(text)) < 3
