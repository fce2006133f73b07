"""The model: English in, and its likeliest plain forms out."""

import math
import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from wordlathe.errors import InputError, MachineError
from wordlathe.reader import notation
from wordlathe.reader.plain import Plain
from wordlathe.reader.tokens import STOP, Pieces, joined
from wordlathe.reader.words import Word

SHIPPED = Path(__file__).with_name("model")
SETTING = "WORDLATHE_READER"
# The model has seen no longer texts than about this, in words and marks, nor longer plain forms, in pieces.
MOST_WORDS, _LONGEST = 170, 90
# A short text has few ways to be read.
_BEAM, _SHORT_BEAM, _SHORT = 12, 6, 20


@dataclass(frozen=True, slots=True)
class Translation:
    """`weight` is the log of the probability that the model gives it."""

    statements: Plain
    weight: float


class Translator:
    def __init__(self, folder: Path) -> None:
        import ctranslate2

        try:
            self.pieces = Pieces(folder)
            # More threads gain little, and stall each other when the cores are busy.
            self.model = ctranslate2.Translator(str(folder), compute_type="auto", intra_threads=1)
        except Exception as error:  # Both libraries raise plain exceptions.
            advice = "Install Wordlathe again." if folder == SHIPPED else f"Check {SETTING}, or unset it."
            raise MachineError(f"The reader's model in {folder} does not load: {error}. {advice}") from None

    def translate(self, text: str, words: Sequence[Word]) -> list[Translation]:
        """The plain forms that make sense, likeliest first. Two spellings of one count together."""
        beam = _BEAM if len(words) > _SHORT else _SHORT_BEAM
        [found] = self.model.translate_batch(
            [self.pieces.of_text(words)],
            beam_size=beam,
            num_hypotheses=beam,
            length_penalty=0,
            max_decoding_length=_LONGEST,
            use_vmap=True,
            return_scores=True,
            return_end_token=True,
        )
        weights: dict[Plain, float] = {}
        for (*pieces, last), score in zip(found.hypotheses, found.scores, strict=True):
            try:
                statements = notation.read(joined(pieces), text, words)
            except InputError:
                continue
            if last == STOP:
                weights[statements] = float(np.logaddexp(weights.get(statements, -math.inf), score))
        return sorted((Translation(*each) for each in weights.items()), key=lambda each: -each.weight)


def translator() -> Translator:
    """The shipped model, or the one in the folder that the setting names."""
    return _loaded(Path(os.environ.get(SETTING) or SHIPPED))


@cache
def _loaded(folder: Path) -> Translator:
    return Translator(folder)
