"""The domains that a thing may be drawn from: a category where one is known, and any entry that fits its clue."""

import math
import re
from dataclasses import dataclass, replace

from wordlathe.language.printer import ordinal, quoted
from wordlathe.lexicon import categories
from wordlathe.lexicon.categories.wording import singular
from wordlathe.lexicon.lexicon import Lexicon
from wordlathe.reader.nouns import content_words, core_of, head_of
from wordlathe.reader.phrasing import opening, tidy, whole, within
from wordlathe.reader.standard import in_words
from wordlathe.reader.state import Mention
from wordlathe.reader.vocabulary import FAME, PLAIN_HEADS, TITLED

# Judgements, checked against the ranks of known answers: what each less direct way of taking a thing costs.
_CLUE_BESIDE_CATEGORY, _CLUE_FOR_A_NAME = 2.0, 4.0
_COMPOSED, _COMPOSED_UNASKED, _COMPOSED_GIVEN = 1.0, 2.5, 1.5
_SURNAME, _OTHER_FORM = 1.0, 1.5
_LEAST_CONFIDENCE, _EACH_CUT, _DOUBT = 0.35, 0.69, 0.7
_DEFINED = (
    r"(?P<before>(?:[\w-]+,? )*?)(?P<head>word|term|synonym|expression|phrase|saying|noun|verb|adjective|adverb|name|"
    r"plural)s?,? "
    r"(?:(?P<names>for|naming|that names?|which names|denoting|that is(?= an? ))|that (?:\w+ )?be (?:defined|"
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
    description = thing.description
    basic, clue, kind = _parsed(description)
    extra = in_words("; ".join(thing.clues)) or None
    if thing.words is not None and basic in ("entry", "word", "phrase"):
        basic = "word" if thing.words == 1 else "phrase"
    if clue is None and thing.clues:
        basic, clue, kind, extra = basic, extra, extra, None
    found: list[Choice] = []
    wording, known = _category_in(lexicon, kind) if kind else ("", None)
    if thing.person and not (known and known.people) and not within("character", description):
        wording, known = "famous person", categories.describe(lexicon, "famous person")
    if known:
        people = known.people or thing.person
        hint = extra or (None if people or wording == kind else kind)
        found.append(Choice(_category(wording), hint, _DOUBT * math.log(known.confidence), people=people))
    is_named = thing.person or (bool(found) and (found[0].people or bool(FAME & set(description.split()))))
    cost = (_CLUE_FOR_A_NAME if is_named else _CLUE_BESIDE_CATEGORY) * known.confidence**2 if known else 0
    cost *= 1 if wording == kind or is_named else _EACH_CUT**2
    clue = "; ".join(filter(None, (clue, extra))) or None
    found.append(
        Choice(_category("name" if is_named and basic == "entry" else basic), clue, -cost, people=thing.person)
    )
    if basic in ("entry", "phrase") and not is_named and not thing.person:
        count = thing.words or (len(thing.sizes) if len(thing.sizes) > 1 else 0)
        cost += (_COMPOSED if basic == "phrase" else _COMPOSED_UNASKED) + _COMPOSED_GIVEN * (thing.role == "given")
        if count <= 4 and (thing.role == "result" or basic == "phrase"):
            found.append(Choice(f"composed({count or '2..3'})", clue, -cost))
    return found


def _category_in(lexicon: Lexicon, description: str) -> tuple[str, categories.Resolution | None]:
    """The description, or as much of its start as names a category well, and that category."""
    core = core_of(description)
    starts = [
        description,
        core,
        *(core[: found.start()] for found in reversed([*re.finditer(" (?:in|of|from|with|on|at|for|and) ", core)])),
    ]
    starts = [
        start
        for start in starts
        if start == description or not whole(r"(?:an? )?(?:someone|somebody|persons?|people)", start)
    ]
    if opening("what|where|how|who|that|which|in|from", description):
        return "", None
    known = [(start, found) for start in dict.fromkeys(starts) if (found := categories.describe(lexicon, start))]
    usable = [
        (start, found)
        for start, found in known
        if found.name not in categories.VAGUE and found.confidence >= _LEAST_CONFIDENCE
    ]
    # Each cut loses some meaning, so a shorter wording has to be understood clearly better.
    return max(usable, key=lambda pair: pair[1].confidence * _EACH_CUT ** starts.index(pair[0]), default=("", None))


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
        return PLAIN_HEADS[found[1]], re.sub(r"^(?:that|which) (?:is |are )?", "", tidy(found[2])), None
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
