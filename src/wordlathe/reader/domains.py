"""The domains that a thing may be drawn from: a category where one is known, and any entry that fits its clue."""

import math
import re
from dataclasses import dataclass, replace

from wordlathe.language.printer import ordinal, quoted
from wordlathe.lexicon import categories
from wordlathe.lexicon.categories.wording import singular
from wordlathe.lexicon.lexicon import Lexicon
from wordlathe.reader.nouns import INDEFINITE, content_words, core_of, head_of
from wordlathe.reader.phrasing import opening, tidy, whole, within
from wordlathe.reader.standard import in_words
from wordlathe.reader.state import Mention
from wordlathe.reader.vocabulary import FAME, PLAIN_HEADS, TITLED

# Judgements, checked against the ranks of known answers: what each less direct way of taking a thing costs.
_CLUE_BESIDE_CATEGORY, _CLUE_FOR_A_NAME = 2.0, 4.0
_COMPOSED, _COMPOSED_UNASKED, _COMPOSED_GIVEN = 1.0, 2.5, 1.5
_SURNAME, _OTHER_FORM = 1.0, 1.5
_LEAST_CONFIDENCE, _EACH_CUT, _DOUBT = 0.35, 0.69, 0.7
_ANY_PERSON, _MOST_COMPOSED = 3.0, 4
_MODIFIED = 0.7
# No list holds all that "something you might pack" could be.
_OPEN_ENDED = 0.5
_ANYONE = '"famous person"'
# Heads that mean little without what follows them.
_TOO_GENERAL = (
    r"(?:an? )?(?:someone|somebody|persons?|people|places?|(?:certain |common |familiar )?(?:part|piece|kind|type|"
    r"member|way|form|set|bit)s?)"
)
# Things that are something said, which a setter makes up.
_WORDING = r"description|definition|advice|order|command|request|headline|remark|question|exclamation|instruction|^what"
_DEFINED = (
    r"(?P<before>(?:[\w-]+,? )*?)(?P<head>word|term|synonym|expression|phrase|saying|noun|verb|adjective|adverb|name|"
    r"plural)s?,? (?:(?P<names>for|naming|that names?|which names|denoting|that is(?= an? )|that are(?: both| all)?|"
    r"each of which is|(?:describing|that describes)(?= an? (?:kind|type|sort) of ))|that (?:\w+ )?be (?:defined|"
    r"described|clued) as|(?:each of which|that|which|this 1|both) (?:means?|meaning|describes?)|"
    r"meaning|describing|of(?<=synonym of)|of(?<=synonyms of)) (?P<clue>.+)"
)


@dataclass(frozen=True, slots=True)
class Choice:
    """One way to declare a thing. `view` makes the letters that the puzzle works on from its variable."""

    domain: str
    clue: str | None = None
    weight: float = 0.0
    view: str = "{}"
    conditions: tuple[str, ...] = ()
    people: bool = False


def choices(lexicon: Lexicon, thing: Mention) -> list[Choice]:
    """The ways to declare a thing, best first, with its lengths and known letters."""
    found = [_shaped(thing, viewed) for choice in _sources(lexicon, thing) for viewed in _views(thing, choice)]
    return sorted(found, key=lambda choice: -choice.weight)


def _sources(lexicon: Lexicon, thing: Mention) -> list[Choice]:
    """A thing's category, if it has one, and then the wider domains in which its description is only a clue."""
    if run := whole(r"(?:series|string|run|sequence) of (\D*(?:symbols|abbreviations|notes)\b.*)", thing.description):
        wording, known = _category_in(lexicon, run[1])
        if known:
            return [Choice(f"composed(2..6) & {quoted(wording)}")]
    basic, clue, kind = _parsed(thing.description)
    extra = in_words("; ".join(thing.clues)) or None
    if thing.words is not None and basic in ("entry", "word", "phrase"):
        basic = "word" if thing.words == 1 else "phrase"
    if clue is None:
        clue, kind, extra = extra, extra if opening(INDEFINITE, extra or "") else None, None
    wording, known = _category_in(lexicon, kind) if kind else ("", None)
    if known and known.people and basic == "word" and not thing.person:  # "A word for some people" is no one's name.
        wording, known = "", None
    is_person = thing.person or bool(known and known.people)
    clue = "; ".join(filter(None, (clue, extra))) or None
    if is_person and not within("characters?", thing.description):
        return _people(wording, known, clue)
    is_name = is_person or bool(known and FAME & set(thing.description.split()))
    found, cost = [], 0.0
    if known:
        hint = extra or (None if is_name or wording == kind else kind)
        found.append(Choice(_category(wording), hint, _DOUBT * math.log(known.confidence), people=is_person))
        cost = (_CLUE_FOR_A_NAME if is_name else _CLUE_BESIDE_CATEGORY) * known.confidence**2
        cost *= _EACH_CUT if known.leftover or wording != kind else 1
        cost *= _OPEN_ENDED if head_of(wording) in ("thing", "person", "place") and not is_name else 1
    found.append(Choice(_category("name" if is_name and basic == "entry" else basic), clue, -cost, people=is_person))
    return found + ([] if is_name else _composed(thing, basic, clue, cost))


def _people(wording: str, known: categories.Resolution | None, clue: str | None) -> list[Choice]:
    """Someone whom the lists do not have under one calling may be there under another."""
    if not (known and known.people):
        return [Choice(_ANYONE, clue, people=True)]
    own = Choice(_category(wording), None, _DOUBT * math.log(known.confidence), people=True)
    return [own, Choice(_ANYONE, None, -_ANY_PERSON * known.confidence, people=True)]


def _composed(thing: Mention, basic: str, clue: str | None, cost: float) -> list[Choice]:
    """A phrase that is in no dictionary. It is cheap to find as a result, and dear to start from."""
    count = thing.words or (len(thing.sizes) if len(thing.sizes) > 1 else 0)
    if count > _MOST_COMPOSED or not (basic == "phrase" or (basic == "entry" and thing.role == "result")):
        return []
    is_asked = basic == "phrase" or thing.phrasal or within(_WORDING, core_of(thing.description))
    cost += (_COMPOSED if is_asked else _COMPOSED_UNASKED) + _COMPOSED_GIVEN * (thing.role == "given")
    return [Choice(f"composed({count or '2..3'})", clue, -cost)]


def _category_in(lexicon: Lexicon, description: str) -> tuple[str, categories.Resolution | None]:
    """The description, or as much of its start as names a category well, and that category."""
    if opening(
        r"what|where|how|who|that(?! \w+'s)|which|in|from|(?:\w+ed|held|heard|built) (?:with|to|in|by|on|at)",
        description,
    ):
        return "", None
    core = core_of(description)
    cuts = [core[: found.start()] for found in re.finditer(" (?:in|of|from|with|on|at|for|and) ", core)]
    starts = [start for start in (core, *reversed(cuts)) if not whole(_TOO_GENERAL, start)]
    known = {start: categories.describe(lexicon, start) for start in (description, *starts)}
    usable = [(start, found) for start, found in known.items() if found and found.name not in categories.VAGUE]
    if not usable:
        return "", None
    # Each cut loses some meaning, so a shorter wording has to be understood clearly better.
    wording, best = max(usable, key=lambda pair: pair[1].confidence * _EACH_CUT ** list(known).index(pair[0]))
    # Words that are left over cast no doubt on a list that the bare head names for certain.
    confidence = max([best.confidence, *(1 for _, found in usable if (found.name, found.confidence) == (best.name, 1))])
    heads = (categories.describe(lexicon, " ".join(wording.split()[-size:])) for size in (1, 2))
    if any(found and (found.name, found.confidence) == (best.name, 1) for found in heads):
        confidence = max(confidence, _MODIFIED)
    return (wording, replace(best, confidence=confidence)) if confidence >= _LEAST_CONFIDENCE else ("", None)


def _parsed(description: str) -> tuple[str, str | None, str | None]:
    """A description's basic category, its clue, and the words that may name a category."""
    description = re.sub(r"(?<= of )(?:another|a different) ", "a ", description)
    text = in_words(description)
    if not content_words(description):
        heads = [PLAIN_HEADS[word] for word in map(singular, re.findall(r"\w+", text)) if word in PLAIN_HEADS]
        basic = next((head for head in heads if head != "entry"), "entry" if heads else "word")
        return "common word" if basic == "word" and within("common|everyday|ordinary", text) else basic, None, None
    if found := whole(r"(?:.* )?(?:first name|nickname|name) for an? (boy|girl|man|woman)", text):
        text = f"{found[1]}'s {'nickname' if 'nickname' in text else 'name'}"
    elif found := whole(_DEFINED, description):
        clue = in_words(found["clue"])
        return (
            PLAIN_HEADS[found["head"]],
            clue,
            clue if found["names"] and found["head"] != "synonym" and "«" not in found["clue"] else None,
        )
    if found := whole(
        r"(?:(?:common|familiar|everyday|English|well-known),? )*(word|phrase|expression|verb|adjective|noun)s?,? (.+)",
        text,
    ):
        basic = "entry" if found[2].startswith("of ") else PLAIN_HEADS[found[1]]
        return basic, re.sub(r"^(?:that|which) (?:is |are )?", "", tidy(found[2])), None
    return "entry", text, text


def _category(description: str) -> str:
    return (
        description
        if description.isalpha()
        and description.islower()
        and description not in ("letter", "letters", "sounds", "composed", "means")
        else quoted(description)
    )


def _views(thing: Mention, choice: Choice) -> list[Choice]:
    if not thing.whole and choice.people and [at for at, _ in thing.sizes] == [-1]:
        return [choice, replace(choice, view="last_name({})", weight=choice.weight - _SURNAME / 4)]
    if thing.whole or thing.sizes:
        return [choice]
    if choice.people and (thing.words or 1) == 1:
        return [choice, replace(choice, view="last_name({})", weight=choice.weight - _SURNAME)]
    if choice.clue is None and head_of(thing.description) in TITLED:
        return [choice, replace(choice, view="form({})", weight=choice.weight - _OTHER_FORM)]
    return [choice]


def _shaped(thing: Mention, choice: Choice) -> Choice:
    """With the thing's lengths and known letters: in its domain where they can be, and else as conditions on `@`."""
    whole_entry, composed = choice.view == "{}", choice.domain.startswith("composed")
    domain, conditions = choice.domain, []
    sizes = _word_sizes(thing)
    if sizes and whole_entry and not composed:
        domain += f"({', '.join(map(str, sizes))})"
    else:
        piece = {1: "first_name({})", -1: "last_name({})"} if choice.people else {}
        spots = list(enumerate(sizes, 1)) or [(at, size) for at, size in thing.sizes if at]
        conditions += [
            f"len({piece.get(at, f'word({{}}, {ordinal(at)})').format(thing.name)}) = {size}" for at, size in spots
        ]
        length = thing.length or sum(sizes)
        if length and whole_entry and not composed:
            domain += f"({length})"
        elif length:
            conditions.append(f"len(${thing.name}) = {length}")
        if thing.words and not composed and choice.domain != "word" and whole_entry:
            conditions.append(f"words({thing.name}) = {thing.words}")
    if whole_entry and (thing.starts or thing.ends):
        domain += f" & /{thing.starts}*{thing.ends}/"
    else:
        conditions += [
            f'{test}(${thing.name}, "{text}")'
            for test, text in (("starts", thing.starts), ("ends", thing.ends))
            if text
        ]
    return replace(choice, domain=domain, conditions=tuple(conditions))


def _word_sizes(thing: Mention) -> list[int]:
    """The length of every word, if all are known."""
    known = dict(thing.sizes)
    count = thing.words or max(2, *known, 0)
    sizes = [known.get(at, known.get(at - count - 1, known.get(0, 0))) for at in range(1, count + 1)]
    return sizes if all(sizes) else []
