"""The `/pattern/` of the query language: letters, `.`, `*`, `@`, `#` and `[classes]`, matching a whole spelling."""

import re
from dataclasses import dataclass
from functools import lru_cache
from string import ascii_lowercase, digits

from wordlathe.errors import QueryError
from wordlathe.folding import fold

ANY = ascii_lowercase + digits
_CLASSES = {".": ANY, "@": "aeiou", "#": "bcdfghjklmnpqrstvwxyz"}


@dataclass(frozen=True, slots=True)
class Shape:
    """Runs of positions with a `*` between each two. A position is the symbols that it accepts."""

    runs: tuple[tuple[str, ...], ...]

    @property
    def lengths(self) -> tuple[int, int | None]:
        fixed = sum(map(len, self.runs))
        return fixed, fixed if len(self.runs) == 1 else None

    def matches(self, spelling: str) -> bool:
        runs = ("".join(f"[{symbols}]" if symbols else "(?!)" for symbols in run) for run in self.runs)
        return re.fullmatch(".*".join(runs), spelling) is not None


@lru_cache(maxsize=256)
def parse_pattern(text: str) -> Shape:
    runs: list[list[str]] = [[]]
    for token in re.finditer(r"\[([!^]?)([^\]]*)\]|\*+|\S", text):
        if token[0][0] == "*":
            runs.append([])
        elif token[2] is not None:
            listed = re.sub(r"(\w)-(\w)", lambda ends: ANY[ANY.find(ends[1]) : ANY.find(ends[2]) + 1], token[2].lower())
            runs[-1].append(
                "".join(x for x in (ascii_lowercase if token[1] else ANY) if (x in listed) != bool(token[1]))
            )
        elif token[0] in _CLASSES or fold(token[0]):
            runs[-1] += [_CLASSES[token[0]]] if token[0] in _CLASSES else fold(token[0])
        else:
            raise QueryError(f"{token[0]!r} has no meaning in a pattern. Use . * @ # or [abc].", text, token.start())
    return Shape(tuple(map(tuple, runs)))
