"""Words and symbols as the pieces of the model's vocabulary, and back."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from tokenizers import Tokenizer

from wordlathe.reader.notation import is_symbol
from wordlathe.reader.words import CAPITALS, PATTERN, Word

FILE = "tokenizer.json"
# Begins the first piece of a word.
SPACE = "▁"
STOP = "</s>"


class Pieces:
    """A word is cut alike wherever it stands, so that the model can copy it piece by piece."""

    def __init__(self, folder: Path) -> None:
        self.tokenizer = Tokenizer.from_file(str(folder / FILE))

    def of_text(self, words: Sequence[Word]) -> list[str]:
        pieces: list[str] = []
        for word in words:
            pieces += [CAPITALS] * word.capitals + ([word.text] if word.is_mark else self._cut(word.text))
        return [*pieces, STOP]

    def of_notation(self, tokens: Iterable[str]) -> list[str]:
        return [*(piece for token in tokens for piece in self._cut(token)), STOP]

    def _cut(self, word: str) -> list[str]:
        if word.startswith("<"):
            return [word]
        return [piece.value for piece in self.tokenizer.model.tokenize(word if word[0] == "'" else SPACE + word)]


def joined(pieces: Iterable[str]) -> list[str]:
    """The words and symbols that some pieces spell."""
    tokens: list[str] = []
    for piece in pieces:
        if tokens and piece[0] not in f"<'{SPACE}" and not is_symbol(tokens[-1]) and tokens[-1] != PATTERN:
            tokens[-1] += piece
        else:
            tokens.append(piece.removeprefix(SPACE))
    return [token for token in tokens if token]
