"""Where one clause ends and the next begins. Each rule looks at one gap between words."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

from wordlathe.reader.rules.phrasing import opening, pattern, tidy, whole, within
from wordlathe.reader.rules.places import places_in
from wordlathe.reader.rules.verbs import active, leading_verb, participle

GETS = (
    r"you (?:will |would |can |could |should |may |might )?(?:then |also |now |still )?"
    r"(?:{get}|are left with|have got|(?<=will )(?:say|tell|be (?:saying|naming|spelling|describing|looking at)))"
)
_LEAD_IN = (
    r"(?:(?:and|then|but|or|so|also|next|finally|first(?=,)|again|yet|while|after that|lastly|instead|alternatively|"
    r"if|when|once|after|by|please|to|together(?=,? (?:the|their) )|"
    r"you (?:can|could|may|must|need to|were to|have to)|you(?! will| get| have| are))\b,? )*"
)
_SUBJECT = (
    r"(?:{the} [a-z]+(?= {is} (?:an?|another|some\w+) )|it|they|this|these|those|that|both|each|together|none|neither|"
    r"{the} {nth}(?:{and}{nth})+(?: letters)?|no 2|what (?:is left(?: over)?|remains|you get)|"
    r"(?:{the}|all|both|each|none of|no 2 of) (?:[^ ,]+ ){0,6}?(?:letters?|names?|words?|results?|rest|remainder|them|"
    r"{nth}|other|ones|in between|\d+|half|syllables?|left|left over|remain|thing|phrase|initials?))"
)
# What a relative clause says if it is about the letters, and is not part of the description.
_WORDPLAY = (
    r"(?:{starts}|{ends}) the same (?:\d+ )?letters? (?:that|as)|"
    r"can (?:also |each )?be \w+(?:ed|ad)|becomes?|turns? into|sounds? like|spells?|anagrams|reads?|consists?|hides?|"
    r"conceals?|is the (?:first|last) name of|(?:is|are) (?:an? )?(?:anagram|homophone|spelled|hidden|made up|also)|"
    r"(?:does not )?rhymes? with|"
    r"has no \w+ in common|(?:contains?|has|{starts}|{ends}) (?:the name|another|an? (?![‹\d]|silent|double))"
)
_AN_OBJECT = r"(?= (?:an?|another|the|some\w+|\d+) (?!‹|space))"
_OBJECT_OPENERS = (
    r"{the}|{a}|it|them|all|both|each|every\w*|what|some\w+|\d+\w*|{letter}|letters?|in|on(?= the| an?)|out|off|away|"
    r"up|down|{backward}|together"
)


def bare(text: str) -> str:
    """A clause from its verb or subject on."""
    text = re.sub(r"^(?:it|they),? (?=when )", "", tidy(text))
    if changed := whole(r"(?:(?:it|and),? )*with (.+)", text):
        words = changed[1].split()
        at = next((at for at in range(2, min(8, len(words))) if participle(" ".join(words[at:]))), 0)
        text = " ".join([*words[:at], "is", *words[at:]]) if at else text
    if opening(rf"(?:and |then |so )*{GETS}", text):
        return re.sub(r"^(?:and |then |so )*", "", text)
    text = pattern(_LEAD_IN).sub("", text, count=1)
    return re.sub(r"^(?:it|they) (?:is|are) (?=(?:read|spelled|written|said) (?!the same|with|alike|using))", "", text)


def is_step(text: str) -> bool:
    verb = leading_verb(text)
    if verb and verb.family == "take" and opening(r"(?:an?|\d+|the [\w ]*name of) (?!letters?|‹)\S+", verb.rest):
        return False
    return bool(verb and verb.family != "give") or active(text) is not None


@dataclass(frozen=True)
class Joint:
    """A gap between words, which holds `mark`: a comma, a conjunction, both or neither."""

    before: str
    mark: str
    after: str

    @cached_property
    def after_step(self) -> bool:
        return is_step(self.before)

    @cached_property
    def after_statement(self) -> bool:
        return not self.after_step and not leading_verb(self.before) and within("{verb}", self.before) is not None

    @cached_property
    def rest(self) -> str:
        """What follows, if something here could mark a new clause, without its opening words."""
        return bare(self.after) if self.mark or opening("then|keeping", self.after) else ""


def _relative(joint: Joint) -> str | None:
    """Read "a city | whose name ...", "a word | that sounds like ..."."""
    if joint.after_step:
        return None
    if found := whole(r"(whose|in which) (.+)", joint.after):
        return f"its {found[2]}" if found[1] == "whose" else found[2]
    found = whole(rf"(?:that|which|who)(,? when .+|(?: also| together)? (?:{_WORDPLAY}).*)", joint.after)
    return f"it {found[1].lstrip()}" if found and joint.mark in ("", ",") else None


def _you_get(joint: Joint) -> str | None:
    """Read "drop a letter | and you'll get ..."."""
    stands_apart = joint.mark or (joint.after_step and opening("you (?:will|get|can (?:get|make|spell))", joint.after))
    return joint.after if stands_apart and opening(GETS, joint.after) and not joint.before.endswith(" what") else None


def _purpose(joint: Joint) -> str | None:
    """Read "drop a letter | to get ...", "| leaving ...", "dropping a letter | gives ..."."""
    if not joint.after_step:
        return None
    if joint.mark == "," and opening("(?:will )?(?:sounds? like|rhymes? with)", joint.after):
        return f"it {joint.after}"
    wordings = [rf"(?:giving|yielding|leaving|forming|producing|spelling|making)(?: you)?{_AN_OBJECT}"]
    if " into " not in joint.before or within("‹\\w+›", joint.before):
        wordings.append(r"(?:in order )?to {get}(?= (?!it\b|them\b))")
    verb = leading_verb(joint.before)
    if joint.mark or (verb and verb.tense == "gerund" and not joint.before.endswith(" that")):
        wordings.append(
            r"(?:(?:turns|makes|changes) it into|gives|yields|produces|results in|leaves|spells|names|describes|"
            r"becomes)(?: you)?(?: with)?"
        )
        wordings.append(rf"(?:is|makes|will {{is}})(?: you)?(?: with)?{_AN_OBJECT}")
    if joint.mark:
        wordings.append(rf"(?:then )?(?:get|(?:name|spell|make|form)(?! the(?! name of)){_AN_OBJECT})")
    found = next(filter(None, (opening(wording, joint.after) for wording in wordings)), None)
    return f"you get{joint.after[found.end() :]}" if found else None


def _command(joint: Joint) -> str | None:
    """A verb after a comma or an "and" opens a clause, unless it is a noun or a part of a description."""
    verb = leading_verb(joint.rest)
    if not verb or (verb.base in ("spell", "name") and opening("{the}", joint.before)):
        return None
    if verb.base in ("start with", "begin with") and within("that|which|who|they|both", joint.before):
        return None
    if (
        verb.base in ("use", "keep", "put", "carry")
        and opening("in|on", verb.rest)
        and within("something|things?", joint.before)
    ):
        return None
    opens: object
    if verb.tense == "participle":
        opens = opening("when|if|once", joint.after) or (joint.after_step and verb.family in ("rearrange", "reverse"))
    elif verb.tense == "gerund" and not joint.after_step:
        opens = opening("by|after", joint.after) and within("{signal}|it|them|names?|words?", verb.rest)
    elif verb.family in ("precede", "follow"):
        opens = within("with|by", verb.rest)
    elif verb.family in ("rearrange", "reverse", "space", "spoonerize"):
        opens = not opening("of", verb.rest)
    else:
        opens = opening(_OBJECT_OPENERS, verb.rest)
    return joint.rest if opens else None


def _passive(joint: Joint) -> str | None:
    """Read "drop a letter, | and the N is changed to an S", "with the T dropped | and the vowels switched"."""
    first = joint.rest.partition(",")[0]
    if joint.after_step and opening("can", first) and active(f"it {first}"):
        return f"it {joint.rest}"
    found = opening(r"({the} [\w ]*(?:letters?|result|rest|whole thing)|everything) (\w+ed)", first)
    if joint.after_step and found and participle(found[2]):
        return f"{found[1]} is{joint.rest[found.end(1) :]}"
    return joint.rest if joint.after_step and opening("{the}", first) and active(first) else None


def _statement(joint: Joint) -> str | None:
    """A subject with a verb of its own, unless it is the second half of an object or of another subject."""
    comma = "," in joint.mark
    is_complete = joint.after_step or joint.after_statement or leading_verb(joint.before) or opening(GETS, joint.before)
    if not joint.rest or not (is_complete or (comma and not opening("{the}", joint.before))):
        return None
    if not comma and opening(
        r"{the} (?:{nth}|middle) [\w ]*letters? (?:of|from) {the} \w+ \w+(?=,|$| and| to)", joint.rest
    ):
        return None
    found = opening(rf"({_SUBJECT})(?: (?:\w+ )?(?:{{backward}}|{{mixed}}))?,? {{verb}}", joint.rest)
    return joint.rest if found and (comma or not within("and the|and its", found[1])) else None


def _outcome(joint: Joint) -> str | None:
    """After a step, ", and" with a subject opens a clause even if its verb is not known. So does "then"."""
    if joint.after_step and opening("then", joint.after) and places_in(joint.rest.partition(",")[0]):
        return joint.rest
    has_subject = opening("{the}|what|it|they|that", joint.rest) and not places_in(joint.rest.partition(",")[0])
    is_clause = has_subject and within(r"(?:to )?{get} (?:an?|another|the|some\w+|\d+)", joint.rest)
    return joint.rest if joint.after_step and joint.mark == ", and" and is_clause else None


def _second_predicate(joint: Joint) -> str | None:
    """Read "the first name has six letters | and ends in Y"."""
    verb = within("{verb}", joint.before)
    is_joined = joint.mark == "and" or (joint.mark == ", and" and opening("{starts}|{ends}|contains|has", joint.rest))
    if joint.before.endswith((" begins", " starts", " begin", " start")):
        return None
    if not (verb and joint.after_statement and is_joined and opening("{verb}", joint.rest)):
        return None
    return (joint.before[: verb.start()] if opening("{the} {nth}", joint.before) else "it ") + joint.rest


def _condition(joint: Joint) -> str | None:
    """Read "it is a fish and, | when a letter is dropped, ..."."""
    opens = joint.rest and joint.after_statement and opening("when|if|with", joint.after)
    return joint.after if opens and is_step(joint.rest.partition(",")[0]) else None


RULES: tuple[Callable[[Joint], str | None], ...] = (
    _relative,
    _you_get,
    _purpose,
    _command,
    _passive,
    _statement,
    _outcome,
    _second_predicate,
    _condition,
)


def breaks(text: str) -> Iterator[tuple[str, str]]:
    """At each place where a new clause starts, what comes before it and the text from there."""
    hidden = re.sub(r"«[^»]*»|\([^)]*\)", lambda aside: "~" * len(aside[0]), text)
    for gap in re.finditer(r",? (?:and,?|but|or|yet|while|so that|so) |[,:]? ", hidden):
        joint = Joint(text[: gap.start()], gap[0].strip(), text[gap.end() :])
        if resumed := next(filter(None, (rule(joint) for rule in RULES)), None):
            yield joint.before, resumed
