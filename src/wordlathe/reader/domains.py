"""The domains that a thing may be drawn from: a category where one is known, and any entry that fits its clue."""

import math
import re
from dataclasses import dataclass, replace

from wordlathe.language.checks import COMPOSED, FREE_DOMAINS
from wordlathe.language.tree import Category, Node, Range, call
from wordlathe.lexicon import categories
from wordlathe.lexicon.categories.wording import FAME, word_set, words_of
from wordlathe.lexicon.lexicon import Lexicon
from wordlathe.reader.descriptions import EACH_CUT, Description, category_in, core_of, described, head_of
from wordlathe.reader.shorthand import PLAYABLE
from wordlathe.reader.things import Thing

# Judgements, checked against the ranks of known answers: what each less direct way of taking a thing costs.
_CLUE_BESIDE_CATEGORY, _CLUE_FOR_A_NAME = 2.0, 4.0
_COMPOSED, _COMPOSED_UNASKED, _COMPOSED_GIVEN = 1.0, 2.5, 1.5
_SURNAME, _OTHER_FORM, _DOUBT = 1.0, 1.5, 0.7
_ANY_PERSON, _A_KIND, _MOST_COMPOSED = 3.0, 2.0, 4
# No list holds all that "something you might pack" could be.
_OPEN_ENDED = 0.5
_ANYONE = Category("famous person")
# Things that are something said, which a setter makes up.
_WORDING = re.compile(
    r"description|definition|advice|order|command|request|headline|remark|question|exclamation|instruction|^what"
)
# Things that go with or without "the".
_TITLED = word_set(
    "movie song novel book band group team show sitcom series musical play opera poem newspaper magazine album"
)


@dataclass(frozen=True, slots=True)
class Choice:
    """One way to declare a thing. `view` is the operation, if any, that makes the letters that the steps work on.

    It is `wider` if it passes over a category that the description names.
    """

    domain: Node
    clue: str | None = None
    weight: float = 0.0
    view: str = ""
    people: bool = False
    wider: bool = False


def choices(lexicon: Lexicon, thing: Thing) -> list[Choice]:
    """The ways to declare a thing, best first."""
    found = [viewed for choice in _sources(lexicon, thing) for viewed in _views(thing, choice)]
    return sorted(found, key=lambda choice: -choice.weight)


def _sources(lexicon: Lexicon, thing: Thing) -> list[Choice]:
    """A thing's category, if it has one, and then the wider domains in which its description is only a clue."""
    if thing.description == PLAYABLE:
        return [Choice(Category(PLAYABLE), thing.clue)]
    if run := re.fullmatch(
        r"(?:series|string|run|sequence) of (\D*(?:symbols|abbreviations|notes)\b.*)", thing.description
    ):
        wording, known = category_in(lexicon, run[1])
        if known:
            return [Choice(call("&", Category(COMPOSED, (Range(2, 6),)), Category(wording)))]
    said, extra = described(thing.description), thing.clue
    if said.clue is None and extra:
        said, extra = Description(said.sort, extra, described(extra).kind), None
    sort = said.sort
    if thing.words and sort in ("entry", "word", "phrase"):
        sort = "word" if thing.words == 1 else "phrase"
    wording, known = category_in(lexicon, said.kind) if said.kind else ("", None)
    if known and known.people and sort == "word" and not thing.is_person:  # "A word for some people" is no one's name.
        wording, known = "", None
    is_person = thing.is_person or bool(known and known.people)
    clue = "; ".join(filter(None, (said.clue, extra))) or None
    if is_person and "character" not in thing.description:
        # "An admired person" may be a kind of person, such as a hero, and no one in particular.
        is_someone = thing.is_person or FAME.intersection(words_of(thing.description))
        return _people(wording, known, clue) + [Choice(Category("common word"), clue, -_A_KIND)] * (not is_someone)
    is_name = is_person or bool(known and FAME.intersection(words_of(thing.description)))
    found, cost = [], 0.0
    if known:
        hint = extra or (None if is_name or wording == said.kind else said.kind)
        found.append(Choice(_category(wording), hint, _DOUBT * math.log(known.confidence), people=is_person))
        cost = (_CLUE_FOR_A_NAME if is_name else _CLUE_BESIDE_CATEGORY) * known.confidence**2
        cost *= EACH_CUT if known.leftover or wording != said.kind else 1
        cost *= _OPEN_ENDED if head_of(wording) in ("thing", "person", "place") and not is_name else 1
    anything = Category("name" if is_name and sort == "entry" else sort)
    wider = bool(known and not known.leftover and wording == said.kind)
    found.append(Choice(anything, clue, -cost, people=is_person, wider=wider))
    return found + ([] if is_name else _composed(thing, sort, clue, cost, wider))


def _people(wording: str, known: categories.Resolution | None, clue: str | None) -> list[Choice]:
    """Someone whom the lists do not have under one calling may be there under another."""
    if not (known and known.people):
        return [Choice(_ANYONE, clue, people=True)]
    own = Choice(_category(wording), None, _DOUBT * math.log(known.confidence), people=True)
    return [own, Choice(_ANYONE, None, -_ANY_PERSON * known.confidence, people=True, wider=True)]


def _composed(thing: Thing, sort: str, clue: str | None, cost: float, wider: bool) -> list[Choice]:
    """A phrase that is in no dictionary. It is cheap to find as a result, and dear to start from."""
    if (thing.words or 0) > _MOST_COMPOSED or not (sort == "phrase" or (sort == "entry" and thing.is_result)):
        return []
    is_asked = sort == "phrase" or _WORDING.search(core_of(thing.description))
    cost += (_COMPOSED if is_asked else _COMPOSED_UNASKED) + _COMPOSED_GIVEN * (not thing.is_result)
    return [Choice(Category(COMPOSED, (Range(thing.words or 2, thing.words or 3),)), clue, -cost, wider=wider)]


def _category(wording: str) -> Category:
    """A category that the language would take for free letters is named by a longer wording."""
    return Category(f"a {wording}" if wording in (*FREE_DOMAINS, COMPOSED) else wording)


def _views(thing: Thing, choice: Choice) -> list[Choice]:
    if thing.by_words:
        return [choice]
    if choice.people:
        return [choice, replace(choice, view="last_name", weight=choice.weight - _SURNAME)]
    if choice.clue is None and head_of(thing.description) in _TITLED:
        return [choice, replace(choice, view="form", weight=choice.weight - _OTHER_FORM)]
    return [choice]
