"""A text as the model sees it: lower-case words and a few marks, each of which knows where it stood."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from wordlathe.folding import plain

# Stand for a crossword pattern, and before a word in capitals.
PATTERN, CAPITALS = "<pattern>", "<caps>"
# Opens the instruction of a round.
ROUND = "round: "
_SQUARES = {"🟩": "green", "🟨": "yellow", "⬛": "gray", "⬜": "gray"}
MARKS = '.,:;?!()"+=&/-'
# Letters with blanks. A mark that only ends a word is punctuation, and so are those in U.S. and in M-A-N.
_BLANKED = r"""(?:
    (?=[a-z_?*.-]*[a-z])(?=[a-z_?*.-]*(?:[_*]|\?[a-z?]))[a-z_?*.-]*[a-z_?*]
  | (?=[a-z.]*\.\.[a-z]|\.+[a-z]|(?:[a-z]+\.)+[a-z]+(?![\w.])|[a-z]{1,2}\.\.+(?![^\s,])
       |(?-i:[a-z]\.){3}|[a-z.]+[a-z]\.\.)
    (?!u\.s\b|ph\.d|[a-z.]*[a-z]{4}|[a-z]{3}\.{3})[a-z.]*[a-z]\.*
  | (?=-+[a-z]+-|[a-z-]*--)(?![a-z-]*[a-z]{3})[a-z-]*[a-z]-*
)(?![\w*])"""
_PATTERN = rf"""(?i:(?<![\w.?*-])(?:
    (?=(?:[a-z][ ])*[_?-][ ][a-z_?-](?!\w))(?!-[ ][a-z])(?:[a-z_?-][ ]){{2,}}[a-z_?-](?![\w?])
  | {_BLANKED}(?:[ ](?:(?:[ai]|[_?]{{2,}})[ ])?{_BLANKED})*
))"""
_WORD = re.compile(
    rf"""(?P<initials>(?<![\w.])(?:[A-Za-z]\.){{2,}}) | (?P<blank>_+|\*)
    | (?P<word>(?:(?<=\w)')?[^\W_]+) | (?<!\S)-(?!\S) | [{re.escape(MARKS[:-1])}—{"".join(_SQUARES)}]""",
    re.VERBOSE,
)
# In a text longer than this, dots after a word are a pause.
_SHORT = 50


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    start: int
    end: int
    capitals: bool = False

    @property
    def is_mark(self) -> bool:
        return self.text in MARKS


def words_of(text: str) -> list[Word]:
    """Hyphens and apostrophes part words, so M-A-N is three letters. Capitals mark nothing if all the text has them."""
    shouted = len(text) > 30 and sum(map(str.islower, text)) * 20 < sum(map(str.isupper, text))
    words = [Word(PATTERN, *found.span()) for found in re.finditer(_PATTERN, text, re.VERBOSE) if _is_pattern(found)]
    for word in words:
        text = text[: word.start] + " " * (word.end - word.start) + text[word.end :]
    for found in _WORD.finditer(text):
        written, (start, end) = found[0], found.span()
        if found["initials"]:
            words += [Word(text[at].lower(), at, at + 2, not shouted) for at in range(start, end, 2)]
        elif found["word"]:
            stem = written.removesuffix("s") or written
            opens = written == "A" and re.search(r'(?:^|[.?!]"? )$', text[max(0, start - 3) : start])
            spelled = re.sub(r"[^a-z0-9']", "", plain(written)) or "?"
            words.append(Word(spelled, start, end, stem.isupper() and not (shouted or opens or "'" in stem)))
        else:
            words.append(
                Word("blank" if found["blank"] else _SQUARES.get(written, written.replace("—", "-")), start, end)
            )
    return sorted(words, key=lambda word: word.start)


def _is_pattern(found: re.Match[str]) -> bool:
    """Blanks among the tiles of a rack are no pattern, and nor are marks that only trail off."""
    if re.search(r"(?i)\b(?:rack|tiles|scrabble)\b", found.string) and "pattern" not in found.string.lower():
        return False
    trails = r"[A-Za-z]{5,}\?+|[A-Za-z]+\.+" if len(found.string) > _SHORT else r"[A-Za-z]{5,}\?\?"
    return not re.fullmatch(trails, found[0])


def bare(words: Sequence[Word]) -> list[str]:
    """The words without their marks."""
    return [word.text for word in words if not word.is_mark]


def stretch_of(wanted: Sequence[str], words: Sequence[Word], least: float = 1.0) -> tuple[int, int] | None:
    """Where some bare words stand in a text, by character. With `least` below 1, the likest stretch will do."""
    own = [word for word in words if not word.is_mark]
    texts, size = [word.text for word in own], len(wanted)
    best = next(((at, size) for at in range(len(own)) if size and texts[at : at + size] == list(wanted)), None)
    if best is None and least < 1:
        matcher = SequenceMatcher(None, b=" ".join(wanted), autojunk=False)
        for at in range(len(own)):
            for length in range(max(1, size - 1), min(size + 3, len(own) - at) + 1):
                matcher.set_seq1(" ".join(texts[at : at + length]))
                if matcher.quick_ratio() > least and (ratio := matcher.ratio()) > least:
                    best, least = (at, length), ratio
    return best and (own[best[0]].start, own[sum(best) - 1].end)
