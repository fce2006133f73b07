"""The little grammar that the phrasebook leaves to code: verb forms, articles and capitals."""

import re

_STEP = re.compile(r"(?P<verb>\w+)(?P<particle>[\w ]*) \[(?P<object>[^\]]*)\](?P<rest>.*)")
_PLURAL = re.compile(r"\b(letters|vowels|consonants|sounds|syllables|words|and|[A-Z]'s)\b")
_NOT_THE_HEAD = re.compile(r"\b(one|each|pair|string|run|order|block) of\b")
_DOUBLED = {"drop", "chop", "lop", "cut", "put", "swap", "flip", "trim", "omit", "snip", "slip", "get", "strip", "stir"}
_PARTICIPLES = {
    **{"take": "taken", "put": "put", "cut": "cut", "throw": "thrown", "strike": "struck", "leave": "left"},
    **{"write": "written", "read": "read", "spell": "spelled", "stick": "stuck", "bring": "brought", "send": "sent"},
    **{"keep": "kept", "make": "made", "get": "gotten", "lose": "lost", "hold": "held", "say": "said", "give": "given"},
}
_TAKES_AN = re.compile(
    r"""["(]?(?:[AEFHILMNORSX](?![A-Za-z])|[aefhilmnorsx](?![A-Za-z'])|8|1[18]\b|N[BFH][AL]
    |(?!U\b|u\b|one|[Ee]u|un[i]|u[st][aeiu])[aeiouAEIOU])""",
    re.VERBOSE,
)

FORMS = ("do", "doing", "is_done", "done")


def conjugated(step: str, form: str) -> str:
    """`take out [the T] again` as an order, or as *taking out the T*, *the T is taken out* or *the T taken out*."""
    verb, particle, acted_on, rest = _STEP.fullmatch(step).groups()
    stem = verb + verb[-1] if verb in _DOUBLED else verb.removesuffix("e")
    if form in ("do", "doing"):
        acts = f"{acted_on}{particle}" if acted_on == "it" else f"{particle} {acted_on}"
        return f"{verb if form == 'do' else stem + 'ing'} {acts}{rest}"
    done = f"{_PARTICIPLES.get(verb, stem + 'ed')}{particle}{rest}"
    if form == "done":
        return f"{'the letters' if acted_on == 'it' else acted_on} {done}"
    is_plural = _PLURAL.search(acted_on) and not _NOT_THE_HEAD.search(acted_on)
    return f"{acted_on} {'are' if is_plural else 'is'} {done}"


def with_articles(text: str) -> str:
    """With single spaces, and `a~` as *a* or *an*."""
    text = " ".join(text.split())
    return re.sub(r"a~ ", lambda found: "an " if _TAKES_AN.match(text, found.end()) else "a ", text)


def tidied(text: str) -> str:
    """With a capital wherever `^` stands, and without the commas and spaces that joining left before a mark."""
    text = re.sub(r"\^[\^ ]*(.?)", lambda found: found[1].upper(), with_articles(text))
    text = re.sub(r"[, ]+(?=,|[.?](?: [A-Z]|$))", "", text.strip(", "))
    return re.sub(r'"([.,])', r'\1"', text).replace("Name the name of", "Name").replace("name the name of", "name")
