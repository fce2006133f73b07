"""From a standardized sentence to clauses, in the order in which they act.

A clause gives things ("name a bird"), takes a step ("drop its last letter"), gets things ("you'll have a fish"), or
states something ("the first name is a color").
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from wordlathe.reader.phrasing import anywhere, opening, pattern, rewritten, tidy, whole, within, without
from wordlathe.reader.verbs import leading_verb, participle


@dataclass(frozen=True, slots=True)
class Clause:
    """For a step, `verb` is the verb's family, `word` is the verb itself, and `text` is what follows it."""

    kind: Literal["give", "step", "get", "state"]
    text: str
    verb: str = ""
    word: str = ""


SPOKEN = (
    r"phonetically(?: speaking)?|(?:when |if )?(?:said|spoken|read|pronounced) (?:out loud|aloud|quickly|together)|"
    r"out loud|aloud|by sound|in sound"
)
# Words that change nothing in a query.
_ASIDES = (
    r"(?<=, )(?:that is|i\.e\.|in other words),.*?(?=,? and (?:you|the result)|$)",
    r"(?:and )?(?:without|with no) (?:any )?(?:re-?arranging|rearrangement|scrambling|changing the order|"
    r"(?:making |any )*other changes?)(?: (?:of )?(?:any of )?(?:{the}|any) (?:other |remaining )?letters| anything| them)?",
    r"(?:(?:still|reading|read|going|taken) )*(?:in order,? )?(?:from |in )?left to right(?: order)?",
    r"(?:(?:still|reading|read|taken) )?in (?:that |the same |this |their original )?order(?! of| to)|in succession",
    r"if you (?:have|pick|choose|have got|have picked|have chosen|get|find|do it|think of)(?: the)? (?:right|correct)\w*[^,]*,",
    r"with the (?:right|correct) [\w ]+,|(?:spaced|respaced|punctuated) (?:properly|appropriately|differently)",
    r"(?:with|after) (?:some |a little |appropriate |proper )?re-?spacing|ignoring (?:the |any )?(?:spac|punct)\w+",
    r"(?:amazingly|curiously|oddly|interestingly|coincidentally|remarkably|surprisingly|strangely)(?: enough)?",
    r"simply|just|exactly|respectively|somewhere(?! you| in the| that| to)|altogether(?=,? you)|in other words|"
    r"of course|now(?= )|actually|as (?:needed|necessary)|if necessary|straight through|properly|right(?= in| after)",
    r"making no other changes?|leaving (?:the|all) (?:the )?(?:rest|other letters) [\w ]+|as a result|that is(?=,)",
    r"(?:so|that is,?|i\.e\.,?|as in) ‹\w› (?:would )?(?:becomes?|to|=|is) [^.]*?(?:and so on|etc\.?|and so forth)",
    r"\((?:so )?‹\w›[^)]*\)|\((?:like|as in|such as|e\.g\.|for example)[^)]*\)",
)
_ASKS = r"(?:I am|I'm) (?:thinking of|looking for)|I have in mind|there (?:is|are)(?= (?:an?|only 1|1|\d+) (?!\d* ?(?:letters|vowels|consonants)))|we are looking for"
_REORDERINGS = (
    (r"^(?:so |and |but |then )?(?:can|could) you |^(?:see if you can|try to|your (?:task|job|challenge|object) is to) ", ""),
    (rf"^(?:{_ASKS}) ", "name "),
    (r",? so (?:that )?(?:the|it|they) (?![^,]*\b(?:spells?|names?)\b)[^,]*?(?:goes|go|becomes?|is|are|comes?)\b[^,]*", ""),
    (r"(?:\bha(?:s|ve)|with) (?:an? (first|last) name that) ", r"| its \1 name "),
    (r"^((?:in|at|on|between|inside|after|before) (?:the (?:middle|end|front|start|beginning)|{the} (?:first|last|2nd) \w+ and)[^,]*), (?:write|put|add|insert|place) ([^,]+)", r"put \2 \1"),
    (r"^(?=.*(?:consecutiv|hidden|inside|in it\b))((?:[^,]*,)*? )?you (?:will |can )?(?:find|see) ", r"it contains "),
    (r"^(?:hidden |concealed )?(?:inside|within|in) (?:it|its name|this \w+|the name)\b(.*?),? (?:is|are) ((?:the names? of|an?|\d+) .+)", r"it contains \2 \1"),
    (r"(?:,? whose |^)((?:its |the |his |her )?(?:first|last|2nd) (?:name|word)),? (?:when|if) (.+?), (?:becomes|spells|names|is|makes) ", r" | in its \1, \2, you get "),
    (r"\bits (its|the|his|her) ", r"\1 "),
    (r",? that,? (?:when )?(?:written|put|placed|read|said) (1 after the other|together|side by side),? (?:make|form|spell|name) ", r" | put them \1, you get "),
    (r"^(?=.*\binstead\b)(?!.*instead of)(?:or |but )?", "in the original word, "),
    (r"^fill in (?:the blanks? (?:in|of) )?(?:the phrase )?(«[^»]*»)(?: with 2 (\d+) letter words)?.*", r"name a phrase \1"),
    (r"\b(?:and|then) (?:directly |right )?(after|before|inside) (it|that),? (?:write|put|add|insert|place) ([^,]+)", r", put \3 \1 \2"),
    (r"^(after|before|inside|in front of|to|at the \w+ of) (it|that|this),? (?:write|put|add|insert|place) ([^,]+)", r"put \3 \1 \2"),
    (r"^(an? .+) will (?:be revealed|result|appear|emerge)$", r"you get \1"),
    (r",? (?:and )?each time,? you", ", you"),
    (r"^(?:what|who) is the (longest|shortest|only) ", r"name the \1 "),
    (r"^(?:what|which) (?!is |remains)([^,]{1,40}?)'s ", r"name a \1 | its "),
    (r"^(?:in|from) (?:what|which) (.+?) (?:can|do|if) you ", r"name a \1 | "),
    (r"^the (name|letters) of (?:what|which) ", "what "),
    (r"^(?:what|which) (?!is |are |remains|you )(.+?)(?<! that)(?<! which)(?<! you)(?<! who)(?<! might),? (?=(?:when|if)\b|(?!names? )"
     r"(?:{verb}|can)\b)", r"name a \1 | it "),
    (r"\b(?:(?:it|who|that) )?(?:has|with) (an? .+?) (?:for|as) (?:an?|his|her|its) (first|last) name,? and (.+?) (?:for|as) (?:an?|his|her|its) (first|last) name", r"| its \2 name is \1 | its \4 name is \3"),
    (r"^name a (?=\d+ (?!letter\b|word\b|syllable\b))", "name "),
    (r"\byou can (?:spell|make|get|form|name) (.+?) (?:with|from|using) ({the} (?:{nth}|middle) .+)", r"\2 spells \1"),
    (r"\byou (?:can|will) (?:spell|make|get|form|name) (.+?) (?:by|if you|when you) (?=\w+ )(.+)", r"\2, you get \1"),
    (r"^to (?:get|make|name|spell) (.+?), (.+)", r"\2, you get \1"),
    (r", ((?:(?:when|if) )?(?:(?:read|spelled|written) )?(?:{backward}|{mixed})|without [^,]+|minus [^,]+|plus [^,]+|"
     r"followed by [^,]+|together), (?={verb}\b)", r" \1 "),
    (r"\b(that|which|it|they|and),? (?:when|if) (?=\w)", r"\1, when "),
)  # fmt: skip
_LEAD_IN = (
    r"(?:(?:and|then|but|or|so|also|next|finally|first(?=,)|again|yet|while|after that|lastly|instead|alternatively|if|when|once|after|by|"
    r"you (?:can|could|may|must|need to|were to|have to)|you(?! will| get| have| are)|please|to)\b,? )*"
)
_GETS = r"you (?:will |would |can |could |should |may |might )?(?:then |also |now |still )?(?:{get}|are left with|have got)"
_SUBJECT = (
    r"(?:it|they|this|these|those|that|both|each|together|none|neither|no 2|what (?:is left(?: over)?|remains|you get)|"
    r"(?:{the}|all|both|each|none of|no 2 of) (?:[^ ,]+ ){0,6}?(?:letters?|names?|words?|results?|rest|remainder|them|"
    r"{nth}|other|ones|half|syllables?|left|left over|remain|thing|phrase|initials?))"
)
_RELATIVE = (
    r",? whose |,? in which |,? (?:that|which|who)(?=, when |(?: also)? (?:can (?:also |each )?be \w+(?:ed|ad)|becomes?|"
    r"(?:is|are) (?:an? )?(?:anagram|homophone|spelled|hidden|made up|also)|sounds? like|spells?|anagrams|reads?|"
    r"consists?|hides?|conceals?|rhymes? with|(?:contains?|has|{starts}|{ends}) (?:the name|an? (?![‹\d]|silent|double))) ?)"
)


def clauses_of(sentence: str) -> list[Clause]:
    text = without(SPOKEN, sentence)
    for aside in _ASIDES:
        text = tidy(anywhere(rf"(?:{aside})").sub("\0", text))
    text = tidy(re.sub(r", \0,|\0", " ", text))
    pieces = re.split(r" ?[|;] ", rewritten(_REORDERINGS, text))
    return [clause for piece in pieces for clause in _clauses(piece)]


def _clauses(text: str) -> Iterator[Clause]:
    """The first clause ends where the earliest other one starts."""
    while text := _bare(text):
        if reordered := _condition_first(text):
            text = reordered
        stop, resume = next(_breaks(text), (len(text), ""))
        if piece := tidy(text[:stop]):
            yield from _classified(piece)
        text = resume


def _bare(text: str) -> str:
    """The text from its verb or subject on."""
    text = re.sub(r"^(?:it|they),? (?=when )", "", tidy(text))
    if changed := whole(r"(?:(?:it|and),? )*with (.+?) (\w+ed)\b(.*)", text):
        text = f"{changed[1]} is {changed[2]}{changed[3]}" if participle(changed[2]) else text
    if opening(rf"(?:and |then |so )*{_GETS}", text):
        return re.sub(r"^(?:and |then |so )*", "", text)
    text = pattern(_LEAD_IN).sub("", text, count=1)
    return re.sub(r"^(?:it|they) (?:is|are) (?=(?:read|spelled|written|said) )", "", text)


def _condition_first(text: str) -> str | None:
    """ "It becomes a fish when you drop a letter" as "drop a letter, you get a fish"."""
    found = whole(r"(it|they|{the} \w+(?: name)?) (?:will |can )?(?:be \w+ed (?:in)?to|{is}|(sounds? like)) (.+?),? (?:when|if|by|after|once) (.+)", text)
    if not found or not _is_step(step := _bare(found[4])) or within("(?:before|after|front of) «.*", step):
        return None
    focus = "" if found[1] in ("it", "they") else f"in {found[1]}, "
    return f"{focus}{step}, {'it sounds like' if found[2] else 'you get'} {found[3]}"


def _is_step(text: str) -> bool:
    verb = leading_verb(text)
    if verb and verb.family == "take" and opening(r"(?:an?|\d+|the \w+ of) (?!letters?|‹)\S+", verb.rest):
        return False
    return bool(verb and verb.family != "give") or _active(text) is not None


def _breaks(text: str) -> Iterator[tuple[int, str]]:
    """Each place where a new clause starts, and the text from there."""
    hidden = re.sub(r"«[^»]*»|\([^)]*\)", lambda aside: "~" * len(aside[0]), text)
    for gap in re.finditer(r",? (?:and,?|but|or|yet|while|so that|so) |[,:]? ", hidden):
        before, after = text[: gap.start()], text[gap.end() :]
        marked = gap[0] != " "
        if (relative := pattern(_RELATIVE).match(text, gap.start())) and not _is_step(before):
            yield gap.start(), ("its " if "whose" in relative[0] else "" if "in " in relative[0] else "it ") + text[relative.end() :]
        elif after.startswith("whose ") and marked:
            yield gap.start(), "its " + after.removeprefix("whose ")
        elif (resumed := _next_clause(before, after, marked, "," in gap[0])) is not None:
            yield gap.start(), resumed


def _next_clause(before: str, after: str, marked: bool, comma: bool) -> str | None:
    """The clause that starts here, if one does. `marked` means that a comma or a conjunction stands before it."""
    stepping = _is_step(before)
    if stepping and marked and (result := opening(r"(?:becomes|leaves|spells|names|gives)(?: you)?", after)):
        return "you get" + after[result.end() :]
    if before.endswith(" what"):
        return None
    if opening(_GETS, after) and (marked or (stepping and opening("you (?:will|get)", after))):
        return after
    if stepping and " into " not in before and (result := opening(r"(?:in order )?to {get}(?= (?!it\b|them\b))|(?:giving|yielding|leaving|forming|producing|spelling|making)(?: you)?(?= (?:an?|another|the name|\d+) (?!space))", after)):
        return "you get" + after[result.end() :]
    if stepping and (verb := leading_verb(before)) and (verb.tense != "plain" or marked) and verb.rest[-3:] != "hat":
        if (result := opening(r"(?:will )?(?:gives|yields|produces|makes|results in|leaves|spells|names|becomes|is|(?<=will )(?:give|yield|produce|make|result in|leave|spell|name|become|be))(?: you)?(?: with)?(?= (?:an?|another|the|some\w+|\d+) )", after)) and (marked or verb.tense == "gerund"):
            return "you get" + after[result.end() :]
    if not (marked or after.startswith(("then ", "keeping "))):
        return None
    rest = _bare(after)
    if opening("keeping", rest) and not within("other|rest|order", rest):
        return rest
    if (verb := leading_verb(rest)) and _starts_step(verb.tense, verb.family, verb.rest, after, stepping):
        if stepping and (result := opening(r"(?:get|name|spell|make|form)(?= (?:an?|another|some\w+|\d+) (?!‹))", rest)):
            return "you get" + rest[result.end() :]
        return rest
    if stepping and (result := opening("get", rest)):
        return "you " + rest
    if stepping and not comma and within("of|from", before) and opening(r"{the} (?:{nth}|middle) (?:\d+ )?letters? (?:of|from) {the} \w+ (?:name|word)(?=,|$| and| to)", rest):
        return None
    complete = stepping or leading_verb(before) or within("{verb}", before) or opening(_GETS, before) or comma
    if complete and (subject := opening(rf"({_SUBJECT})(?: (?:\w+ )?(?:{{backward}}|{{mixed}}))?,? {{verb}}", rest)):
        joined = within("and the|and its", subject[1]) and not comma
        listed = not stepping and not leading_verb(before) and not within("{verb}", before) and opening("{the}", before)
        return None if joined or listed else rest
    if not stepping and not leading_verb(before) and within("{verb}", before) and opening("{verb}", rest) and not comma:
        return "it " + rest
    if within("{verb}", before) and opening(r"(?:and,? )?(?:when|if|with)", after) and _is_step(_bare(after).partition(",")[0]):
        return after
    return None


def _starts_step(tense: str, family: str, rest: str, after: str, stepping: bool) -> bool:
    """Whether a verb after a comma or an "and" opens a clause, and is not a noun or a part of a description."""
    if tense == "participle":
        return bool(opening("when|if|once", after)) or (stepping and family in ("rearrange", "reverse"))
    if tense == "gerund" and not (stepping or opening("by|after", after)):
        return False
    if family in ("precede", "follow") and not within("with|by", rest):
        return False
    if family == "space" and opening("neither|none", rest):
        return False
    alone = family in ("rearrange", "reverse", "space", "spoonerize")
    takes = r"{the}|{a}|it|them|all|both|each|every\w*|what|some\w+|\d+\w*|{letter}|in|out|off|away|up|down|{backward}|letters?|together"
    return (alone and not opening("of", rest)) or bool(opening(takes, rest))


def _active(text: str) -> str | None:
    """A passive step, "its letters can be rearranged", as "rearrange its letters"."""
    for found in anywhere(r"(?:(?:can|may|could|will|must) (?:\w+ )?be|is|are|gets?)(?: then| also| all)?").finditer(text):
        verb = participle(text[found.end() + 1 :])
        subject = text[: found.start()].strip()
        if not verb or not subject or leading_verb(subject) or opening(_GETS, subject) or "," in subject or (within("(?<!of )that|which|who|{verb}", subject[1:]) and not within("left|remains?", subject)):
            continue
        if verb.family in ("take", "write", "change", "say") and not within("letters?", subject[-7:]) and not within("out|off|away|{backward}|(?:in)?to|by|with an? ‹.›", verb.rest):
            return None
        if verb.base in ("use", "make", "leave", "spell", "write", "pronounce", "type", "say") and not within("{backward}|upside", verb.rest):
            return None
        return tidy(f"{verb.base} {subject} {'each ' * ('each' in found[0])}{verb.rest}")
    return None


def _classified(text: str) -> Iterator[Clause]:
    if result := opening(_GETS, text):
        yield Clause("get", tidy(text[result.end() :]))
        return
    verb = leading_verb(text) or leading_verb(_active(text) or "")
    if not verb or (verb.tense == "participle" and within("{verb}", verb.rest)):
        yield Clause("state", text)
    elif verb.family == "give":
        yield Clause("give", verb.rest)
    elif verb.family in ("rearrange", "space") and (into := within("(?:so as |so that they |so they )?(?:into|as|to)", verb.rest)):
        yield Clause("step", tidy(verb.rest[: into.start()]), verb.family, verb.base)
        yield Clause("get", tidy(verb.rest[into.end() :]))
    else:
        yield Clause("step", verb.rest, verb.family, verb.base)
