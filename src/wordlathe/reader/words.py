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
# Letters with blanks: c?t??n, c.t..n or C _ T. A mark that only ends a word is punctuation, and so is one in U.S.
_PATTERN = r"""(?i:(?<![\w.?*])(?:
    (?=[a-z_?*.]*[a-z])(?=[a-z_?*.]*(?:[_*]|\?[a-z?]))[a-z_?*.]*[a-z_?*]
  | (?=[a-z.]*\.\.[a-z]|\.+[a-z]|(?:[a-z]+\.)+[a-z]+(?![\w.])|[a-z]{1,2}\.\.(?!\S))(?!u\.s\b|ph\.d|[a-z.]*[a-z]{4})
    [a-z.]*[a-z](?:\.{2,}|(?<=\.[a-z])\.(?![^\s,]))?
  | (?=(?:[a-z][ ])*[_?][ ][a-z_?](?!\w))(?:[a-z_?][ ]){2,}[a-z_?]
)(?!\w))"""
_WORD = re.compile(
    rf"""(?P<pattern>{_PATTERN}) | (?P<initials>(?<![\w.])(?:[A-Za-z]\.){{2,}}) | (?P<blank>_+)
    | (?P<word>(?:(?<=\w)')?[^\W_]+) | (?<!\S)-(?!\S) | [{re.escape(MARKS[:-1])}—{"".join(_SQUARES)}]""",
    re.VERBOSE,
)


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
    words = []
    for found in _WORD.finditer(text):
        written, (start, end) = found[0], found.span()
        if found["pattern"]:
            words.append(Word(PATTERN, start, end))
        elif found["initials"]:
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
    return words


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
