"""What "that letter" or "those letters" would mean after a clause."""

import re

from wordlathe.reader.rules.clauses import Clause
from wordlathe.reader.rules.phrasing import literals, opening, within


def place_changed(clause: Clause) -> str:
    found = opening("{the} (?:{nth}|middle) letter", clause.text) if clause.verb == "change" else None
    return found[0] if found else ""


def letters_noted(text: str) -> str:
    """What "those letters" would mean after this text."""
    if within(r"first and last letters (?:are|is)|{starts} (?:an? )?‹\w›,? and {ends} (?:an? )?‹\w›", text):
        return "the first and last letters"
    if found := within(r"({nth}(?:{and}{nth})+ letters) are", text):
        return f"the {found[1]}"
    if found := within(r"(first|last) letters of {the} (?:2 )?(word|name)s are", text):
        return f"the {found[1]} letter of each {found[2]}"
    if within("a doubled? letter", text):
        return "the double letter"
    if within("a silent letter", text):
        return "the first letter" if within("{starts}", text) else "a letter"
    if found := within(r"(?:{starts}|({ends})) the same (\d+ )?letters?", text):
        return f"the {'last' if found[1] else 'first'} {found[2] or '1 '}letters"
    given = literals(re.sub(r"«[^»]{4,}»", "", text))
    return f"‹{given[-1]}›" if given else ""
