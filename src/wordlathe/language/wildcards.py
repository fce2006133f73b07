"""Signs in a quoted text that look like wildcards. Punctuation never counts there, so `"c?t"` would be just CT."""

import re

from wordlathe.folding import fold, plain
from wordlathe.language.tree import Text

_SIGNS = "?*._"
# As in M*A*S*H and a.m.
_INITIALS = re.compile(r"(\w\*){2,}\w|(\w\.){2,}\w?")
_INNER_BLANK = re.compile(r"\?[^\W_]")


def surely_has_wildcards(node: Text) -> bool:
    """`c?t`, `ca??` and `c*t` do. `Who?`, `*NSYNC` and `Q*bert` are names and sentences."""
    text = node.text
    return bool(_INNER_BLANK.search(text)) or (
        text.islower() and may_have_wildcards(node) and ("??" in text or "*" in text)
    )


def may_have_wildcards(node: Text) -> bool:
    """`retain?` and `C*T` may: one word, all in one case, with a sign that other tools take for a blank."""
    text = node.text.strip()
    in_one_case = text.islower() or text.isupper()
    return in_one_case and " " not in text and any(sign in text for sign in _SIGNS) and not _INITIALS.fullmatch(text)


def advice(node: Text) -> str:
    """How the text is read, and how to write what was probably meant."""
    pieces = re.split(r"([?*._])", plain(node.text))
    pattern = "".join("*" if piece == "*" else "." if piece in tuple(_SIGNS) else fold(piece) for piece in pieces)
    read = f"Punctuation never counts in quoted text, so this is just the letters {fold(node.text).upper()}."
    if "*" in pattern:
        return f"{read} For any run of letters, write a pattern: x in /{pattern}/"
    parts = ("any" if part == "." else f'"{part}"' for part in re.findall(r"\.|\w+", pattern))
    return f"{read} For blanks, write {' + '.join(parts)}, or a pattern: x in /{pattern}/"
