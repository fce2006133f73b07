"""From text as people paste it to the puzzle itself. In doubt a word stays: the model has seen unclean text too."""

import html
import re
import unicodedata
from itertools import pairwise

_MARKS = (
    (r"[“”„«»‹›]|''|``", '"'),
    (r"[‘’`´]", "'"),
    (r"[\u00ad\u200b-\u200f\ufeff\ufe0f\\]|https?://\S+", ""),
    (r"(?<![\w*?])(\*{2,3}|\*(?=[^*]*[ ]|[A-Z][a-z]))(\w[^*\n]{1,200})(?<=[\w.?!:])\1(?![\w*])", r"\2"),
    (r"\r\n?", "\n"),
    (r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]", " "),
    (r"(?m)^ *(?:[>#%]+ *|//+ *|\"{3})+|\"{3}", ""),
    (r"(?<=\w-)\n(?=\w)", ""),
    (r"[‐‑]|(?<=\w)–(?=\w)", "-"),
    (r" ?(?:[—–]|(?<!\S)--+ |(?<=\w\w)--(?=\w\w| )) ?", " — "),
    (r"(?<![\w\"])'([^'\"]{1,40})'(?!\w)", r'"\1"'),
)
_SPEAKER = r"(?im)^ *(?:(?:will )?shortz|will|host|[a-z ]{3,30}, (?:host|byline)) *: *"
_WEEK = r"(?:this|next) week'?s?(?: new)? (?:challenge|puzzle)"
_HEADINGS = (
    r"(?i)^(?:(?:npr |the )?sunday puzzle[^:.]{0,30}[:.] ?)?(?:(?:and )?(?:now )?(?:here(?:'s| is) )?"
    r"(?:(?:this|next|last) week'?s?|the|today's|listener|new|on-air|a) )*(?:challenge|puzzle|question|q)"
    r"(?: for (?:this|next) week)?(?: \([^)]*\))? ?[:—] ?",
    r"(?i)^(?:[^:\"]{0,40}\b(?:comes?|came|is|was|challenge|puzzle) )?(?:from|by) (?:listener [^:\"]{3,120}|"
    r"[^:\".]{3,40},? (?:of|in) [^:\"]{3,40}, [^:\"]{2,20}): ",
)
_CREDIT = re.compile(
    r"(?i)\b(?:challenge|puzzle|it|one|this)\b.{0,25}\b(?:comes?|came|is|was) (?:to us )?from (?:a |our )?"
    r"(?:listener|(?-i:[A-Z]\w+ [A-Z]))|\b(?:challenge|puzzle) (?:comes?|came)\b|\bfrom listener\b"
    r"|\b(?:submitted|sent in|suggested|contributed|devised) by\b|^(?:this|next|last) week'?s challenge\W*$"
)
# A credit with one of these in it has run on into the puzzle.
_ASKS = re.compile(r"(?i)\b(?:name|think|take|what|letters?|words?)\b")
_CLOSING = re.compile(
    r"(?i)\b(?:please )?submit (?:your|an) answer|\b(?:if|when|once) you (?:know|think you know|have) the answer\b"
    r"|\blisteners who submit|\bentries (?:must|are due)|\bsend (?:in )?your (?:answer|entry)|\bone entry per"
    r"|(?<=[.?!] )(?:(?:our |the )?deadline|answer ?:|winner ?:|important:)"
)
_TITLES = "mr|mrs|ms|dr|st|mt|ft|gen|sen|rev|prof|vs|gov|lt|col|sgt|capt|no"
# A stop after an initial ends a sentence only before a word that opens one.
_STOP = re.compile(
    rf"""(?ix) (?<![\w.]) (?: (?!(?:{_TITLES}|\w)\.) [\w]+ ["')]* [.?!] | [\w.]* ["')]* [.?!]
    (?=["')]*\ (?:the|an?|if|what|who|which|then|now|it|you|this|name|think|take|change|can|hint)\b) ) ["')]* (?=\ )"""
)
_SHORTEST_PUZZLE = 25


def cleaned(text: str) -> str:
    """The puzzle on one line, without headings, credits, and whatever follows the call for answers."""
    text = unicodedata.normalize("NFKC", html.unescape(text))
    for wording, replacement in _MARKS:
        text = re.sub(wording, replacement, text)
    text = _on_one_line(re.sub(_SPEAKER, "", text).strip())
    if text[:1] == text[-1:] == '"' and text.count('"') == 2:
        text = text[1:-1]
    if sum(map(str.islower, text)) * 10 < sum(map(str.isupper, text)):
        text = text.lower()  # Capitals mark nothing where all are capitals.
    if (week := re.search(rf"(?i)(?<=[.?!] ){_WEEK}", text)) and re.search("(?i)last week", text[: week.start()]):
        text = text[week.start() :]
    if closing := _CLOSING.search(text, _SHORTEST_PUZZLE):
        text = text[: closing.start()]
    kept: list[str] = []
    for sentence in sentences_of(text):
        for heading in _HEADINGS:
            sentence = re.sub(heading, "", sentence)
        if len(kept) > 1 or not _CREDIT.search(sentence) or _ASKS.search(sentence):
            kept.append(sentence)
    return " ".join(kept).strip()


def sentences_of(text: str) -> list[str]:
    ends = [0, *(stop.end() for stop in _STOP.finditer(text)), len(text)]
    return [sentence for start, end in pairwise(ends) if (sentence := text[start:end].strip())]


def _on_one_line(text: str) -> str:
    """A paragraph ends a sentence. So does a line, unless the text was wrapped to a width."""
    lines = [line.strip() for line in text.split("\n")]
    is_wrapped = any(re.search(r"[a-z]{2}\. \w", line) for line in lines) or (
        len(lines) > 2 and max(map(len, lines[:-1])) - min(map(len, lines[:-1])) < 12
    )
    ending = r"\n\s*\n\s*" if is_wrapped else r"\n\s*"
    return " ".join(re.sub(rf"(?<=[\w)]) *{ending}(?=[A-Z][a-z' ,])", ". ", text).split())
