"""From text as people paste it to the sentences of the puzzle itself."""

import html
import re
import unicodedata

from wordlathe.reader.rules.phrasing import rewritten
from wordlathe.reader.rules.vocabulary import OPENERS, TITLES, VERBS

_MARKS = (
    (r"[“”„«»‹›]|''|``", '"'),
    (r"[‘’`´]", "'"),
    (r"[\u00ad\u200b-\u200f\ufeff]|\*{1,3}|[|$⟦⟧\\]", ""),
    (r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]", " "),
    (r"(?m)^[ \t]*(?:[>#%]+[ \t]*|//+[ \t]*|\"{3})+|\"{3}", ""),
    (r"(?<=\w-)\n(?=\w)", ""),
    (r"(?<=[\w)])[ \t]*\n\s*\n\s*(?=[A-Z])", ". "),
    (r"https?://\S+", ""),
    (r"\s+", " "),
    (r"[‐‑]|(?<=\w)–(?=\w)", "-"),
    (r" ?(?:[—–]|--+| - ) ?", " — "),
    (r" ?(?:\. ?){3}", " — "),
    (r"(?<![\w\"])'([^'\"]{1,40})'(?!\w)", r'"\1"'),
)
_HEADINGS = (
    r"(?i)^(?:(?:npr |the )?sunday puzzle[^:.]{0,30}[:.] ?)?(?:(?:and )?(?:now )?(?:here(?:'s| is) )?"
    r"(?:(?:this|next|last) week'?s?|the|today's|listener|new|on-air|a) )*(?:challenge|puzzle|question|q)"
    r"(?: for (?:this|next) week)?(?: \([^)]*\))? ?[:—] ?",
    r"(?i)^(?:[^:\"]{0,40}\b(?:comes?|came|is|was|challenge|puzzle) )?(?:from|by) [^:\"]{3,120}: ",
    r"(?i)^(?:will|shortz|will shortz|(?:as |here's |and )?(?:a |one )?(?:big |small )?(?:hint|note|clue))[:,] ",
)
_CREDIT = re.compile(
    r"(?i)\b(?:challenge|puzzle|it|one|this)\b.{0,25}\b(?:comes?|came|is|was) (?:to us )?from (?:a |our )?"
    r"(?:listener|(?-i:[A-Z]\w+ [A-Z]))|\b(?:challenge|puzzle) (?:comes?|came)\b|\bfrom listener\b"
    r"|\b(?:submitted|sent in|suggested|contributed|devised) by\b|^(?:this|next|last) week'?s challenge\W*$"
)
_CLOSING = re.compile(
    r"(?i)^(?:submit (?:your|an) answer|if you (?:know|think you know|have) the answer|listeners who submit"
    r"|(?:the )?deadline|answer ?:|winner ?:|entries (?:must|are due)|send (?:in )?your|important:|one entry per)"
)
_STARTERS = OPENERS | {verb.split()[0] for family in VERBS.values() for verb in family}


def sentences_of(text: str) -> list[str]:
    """The puzzle's sentences, without headings, credits, and whatever follows the call for answers."""
    text = rewritten(_MARKS, unicodedata.normalize("NFKC", html.unescape(text))).strip()
    if text[:1] == text[-1:] == '"' and text.count('"') == 2:
        text = text[1:-1]
    kept: list[str] = []
    for sentence in _split(_uncapitalized(text)):
        if kept and _CLOSING.match(sentence):
            break
        if sentence[0] == "(" and sentence[-1] == ")":
            sentence = sentence[1:-1]
        for heading in _HEADINGS:
            sentence = re.sub(heading, "", sentence)
        for piece in _at_colon(sentence):
            if any(map(str.isalnum, piece)) and not (len(kept) < 2 and _CREDIT.search(piece)):
                kept.append(piece)
    return kept


def _at_colon(sentence: str) -> list[str]:
    """A command after a colon is a sentence of its own."""
    found = re.search(r"(?<=[a-z.]:) (?=([A-Z][a-z]+) )", sentence)
    if not found or found[1].lower() not in _STARTERS - OPENERS | {"if", "what"}:
        return [sentence]
    return [sentence[: found.start()], sentence[found.end() :]]


def _uncapitalized(text: str) -> str:
    """A text wholly in capitals, in which they therefore mark nothing, with a capital only at each sentence."""
    if sum(map(str.islower, text)) * 10 > sum(map(str.isupper, text)):
        return text
    text = re.sub(r"\bu\.s\.", "U.S.", text.lower())
    return re.sub(r"(?<!U\.S)(^|[.?!]\"? )([a-z])", lambda found: found[1] + found[2].upper(), text)


def _split(text: str) -> list[str]:
    sentences, start = [], 0
    for stop in re.finditer(r"(?<![\w.])([\w.]*)([.?!])[\")]* (?=[\"(]?([\w']+))", text):
        before, mark, after = stop.groups()
        opens = after.lower() in _STARTERS
        if mark == "." and (before.lower() in TITLES or len(before) == 1 or "." in before):
            is_letter = len(before) == 1 and re.search(r"\b(?:an?|in|with|to|and|letter|the) $", text[: stop.start()])
            ends = (opens or bool(is_letter)) and after[0].isupper()
        else:
            ends = not after[0].islower() or (opens and not before[:1].isupper())
        if ends:
            sentences.append(text[start : stop.end()].strip())
            start = stop.end()
    return [sentence for sentence in (*sentences, text[start:].strip()) if sentence]
