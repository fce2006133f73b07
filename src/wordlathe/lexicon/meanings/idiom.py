"""The conventions of crossword clues: markers such as "for short", blanks, and the form that an answer must have."""

import re
from collections.abc import Callable

from wordlathe.folding import folded_words, plain
from wordlathe.lexicon.categories.wording import LINKS, NounPhrase, word_set
from wordlathe.lexicon.forms import Form
from wordlathe.lexicon.meanings.glossary import STOP_WORDS

NO_FORM = Form(0)
_OF_VERBS = Form.THIRD_PERSON | Form.PAST | Form.GERUND
_DEGREES = {
    "more": Form.COMPARATIVE, "less": Form.COMPARATIVE, "comparatively": Form.COMPARATIVE,
    "most": Form.SUPERLATIVE, "least": Form.SUPERLATIVE,
}  # fmt: skip
_SINGULAR_OPENINGS = word_set("a an to one something someone somebody it its where how having")
_ADJECTIVE_OPENINGS = word_set("like not very no without full in on at out off under far")
_AFTER_VERBS = STOP_WORDS | LINKS | word_set("up down out off over away back about along aside together")

_SHORTENED = r"abbr\b\.?|for short\b|in brief\b|in short\b|briefly$|initially$|inits\b\.?"
_MARKER = re.compile(
    rf"\b(?:{_SHORTENED}|e\.g\.?|for (?:one|two)$|for (?:example|instance)\b|(?:informally|familiarly|slangily|"
    r"casually|poetically|colloquially)$|in (?:slang|a way)$|var\.)|, (?:say|maybe|perhaps|often|at times)\b",
    re.IGNORECASE,
)
_ASKS_SHORTENED = re.compile(rf"\b(?:{_SHORTENED}|abbreviat|acronym|initials|letters$|monogram)", re.IGNORECASE)
# "Wharton grad's deg." and "RNs' coworkers" only hint at it.
_HINTS_SHORTENED = re.compile(r"\b(?!(?:Mrs?|Dr|St|Jr)\.)[A-Za-z]{2,6}\.|\b(?!TV|II)[A-Z]{2,}")
_BLANK = re.compile(r"_{2,}|(?<!\w)_(?!\w)|-{3,}")
_APART = re.compile(r'["“”():;]|, (?=e\.g|say|for |in )')
_WORD = re.compile(r"[a-z0-9]+(?:'[a-z]+)?")
# Clues that are blanks in other words, and the blanks that they stand for.
_IMPLIED = [
    (re.compile(pattern, re.IGNORECASE), blanks)
    for pattern, blanks in {
        r"(?:(?:word|name) (?:before|preceding)|(?:prefix|lead-in|start|intro) (?:with|to|for)) (.+)": ["_ {}"],
        r"(?:(?:word|name) (?:after|following)|(?:suffix|ending) (?:with|to|for)|follower of) (.+)": ["{} _"],
        r"(.+) (?:preceder|lead-in|prefix)": ["_ {}"],
        r"(.+) (?:follower|ending|suffix)": ["{} _"],
        r"word with (.+)": ["_ {}", "{} _"],
        r"(?:partner|companion) of (.+)": ["_ and {}", "{} and _"],
        r"(.+?)(?:'s?)? (?:partner|companion|go-with)": ["_ and {}", "{} and _"],
    }.items()
]
_MOST_BLANKS = 4


def without_markers(clue: str) -> tuple[str, str]:
    """(the clue without such words as "e.g." and "for short", those words)."""
    markers = _MARKER.findall(clue)
    return (_MARKER.sub(" ", clue), " ".join(markers)) if markers else (clue, "")


def abbreviation_signs(clue: str) -> tuple[bool, bool]:
    """(whether the clue asks for an abbreviation, whether it only hints at one by using one)."""
    asked = bool(_ASKS_SHORTENED.search(clue))
    return asked, not asked and not clue.isupper() and bool(_HINTS_SHORTENED.search(clue))


def blanks_in(clue: str) -> list[tuple[list[str], list[str]]]:
    """The folded words before and after each blank, as far as the quotation or the clause goes."""
    phrases = [part for part in _APART.split(clue) if _BLANK.search(part)]
    for pattern, blanks in () if phrases else _IMPLIED:
        if found := pattern.fullmatch(clue):
            phrases = [blank.format(word) for word in re.split(r" (?:or|and) ", found[1]) for blank in blanks]
            break
    sides = (_BLANK.split(phrase) for phrase in phrases[:_MOST_BLANKS])
    return [(folded_words(before), folded_words(after)) for before, after, *_ in sides]


def forms_asked(clue: str, form_of: Callable[[str], Form]) -> Form:
    """The forms that the clue's grammar allows: "took a risk" is past, and "places to eat" plural.

    `NO_FORM` if it says nothing.
    """
    if _BLANK.search(clue) or clue.startswith(('"', "“")):
        return NO_FORM
    words = tuple(word for word in _WORD.findall(re.split("[,:;(]", plain(clue))[0]) if not word.endswith("'s"))
    if not words or words[0] in ("what", "some", "they", "these"):
        return NO_FORM
    if words[0] in _SINGULAR_OPENINGS:
        return Form.PLAIN
    if words[0] in _DEGREES or words[:2] in (("not", "as"), ("not", "so")):
        return _DEGREES.get(words[0], Form.COMPARATIVE) | Form.PLAIN
    if words[0] in _ADJECTIVE_OPENINGS:
        return Form.PLAIN | Form.PAST | Form.GERUND
    first, second = form_of(words[0]), words[1] if len(words) > 1 else "the"
    several = Form.PLURAL if second == "and" else NO_FORM
    if first != Form.PLAIN and (second in _AFTER_VERBS or second.endswith("ly")):
        # "Covered with mud" and "longing for home" may be adjectives or nouns.
        participle = first & Form.GERUND or (first & Form.PAST and second in LINKS)
        return first | several | (Form.PLAIN if participle else NO_FORM)
    noun = words[NounPhrase.of(words).head]
    head = form_of(noun) & (Form.PLAIN | Form.PLURAL)
    if head == Form.PLAIN | Form.PLURAL and not noun.endswith("s"):
        head = Form.PLAIN  # "Male sheep" is more often one than many.
    return (head or Form.PLAIN) | (first & _OF_VERBS) | several
