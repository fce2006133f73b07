"""The reader's vocabulary: the base model's lower-case English pieces, and a symbol for each part of the notation."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from string import ascii_lowercase, digits

import torch
from tokenizers import Tokenizer, models

from wordlathe.building.sources.frequencies import read_zipf
from wordlathe.language.checks import FREE_DOMAINS
from wordlathe.language.operations import OPERATIONS
from wordlathe.language.printer import ordinal
from wordlathe.phonemes import CONSONANTS, VOWELS
from wordlathe.reader import notation
from wordlathe.reader.plain import PARAMETERS, SHORTHAND, WHOLE
from wordlathe.reader.tokens import FILE, SPACE, STOP
from wordlathe.reader.words import CAPITALS, MARKS, PATTERN

START, UNKNOWN = "<pad>", "<unk>"
LETTERS = tuple(SPACE + letter for letter in ascii_lowercase + digits)
# Pieces that spell none of this many of the commonest words are dropped, which spares 20 MB.
_WORDS = 30_000
_READ_AS = {"=": "equals", "~": "anagram", "+": "plus", "-": "minus", "<": "less", ">": "more", "len": "length"}


def symbols() -> Iterator[str]:
    yield from (notation.END, notation.CLOSE, notation.COLON, notation.QUOTE, notation.DIGITS)
    others = ("none", "prefer", "longest", "shortest", "dropping", "adding", "rearranging", *PARAMETERS, *FREE_DOMAINS)
    places = [ordinal(sign * at) for sign in (1, -1) for at in range(1, 21)]
    yield from (f"<{name}>" for name in (*ascii_lowercase, *notation.SMALL, *places, *others, *CONSONANTS, *VOWELS))
    for name in (*OPERATIONS, *SHORTHAND, *WHOLE, "list", "range", "stretch", "!="):
        yield from (f"<{name}>", f"<{name}(>", f"<.{name}>", f"<.{name}(>")


def write_vocabulary(base: Tokenizer, folder: Path) -> list[str]:
    """Save the tokenizer in a folder. Returns its pieces, and then the symbols."""
    scores = dict(json.loads(base.to_str())["model"]["vocab"])
    common = [word for word in list(read_zipf())[:_WORDS] if re.fullmatch("[a-z]+", word)] + list(map(str, range(100)))
    used = [piece.value for word in common for piece in base.model.tokenize(SPACE + word)]
    kept = dict.fromkeys((START, STOP, UNKNOWN, CAPITALS, PATTERN, *MARKS, "'", *ascii_lowercase, *digits, *LETTERS))
    kept |= dict.fromkeys(used)
    # A single letter is one piece, though the base model makes two of it.
    alone = {piece: scores[SPACE] + scores[piece[1]] + 1e-3 for piece in LETTERS}
    vocabulary = [(piece, max(scores.get(piece, -99.0), alone.get(piece, -99.0))) for piece in kept]
    Tokenizer(models.Unigram(vocabulary, unk_id=2)).save(str(folder / FILE), pretty=False)
    return list(dict.fromkeys((*kept, *symbols())))


def first_rows(vocabulary: list[str], base: Tokenizer, table: torch.Tensor) -> torch.Tensor:
    """A row for each piece, from a table of the base model. A symbol starts near the words of its name."""
    known = base.get_vocab()

    def row(piece: str) -> torch.Tensor:
        if piece in known:
            return table[known[piece]]
        if piece in LETTERS:
            return table[
                next(known[like] for like in (piece.upper().replace("▁A", "a"), piece[1].upper()) if like in known)
            ]
        name = {CAPITALS: "*"}.get(piece) or piece[1:-1].removeprefix(".").removesuffix("(") or "("
        words = _READ_AS.get(name, name.upper() if len(name) == 1 else name).replace("_", " ")
        rows = table[[at for at in base.encode(words, add_special_tokens=False).ids if at != known[SPACE]] or [0]]
        return rows.sum(0) / len(rows) ** 0.5 * 0.9 + torch.randn(table.shape[1]) * table.std() * 0.3

    return torch.stack([row(piece) for piece in vocabulary])
