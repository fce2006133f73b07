"""How familiar a word is. Frequencies ignore case and language, so a word gets only the share that is its own.

The constants were set by reading samples of each tier, not fitted.
"""

import math
from collections import Counter
from collections.abc import Iterable

import numpy as np

from wordlathe.building.sources import Sources
from wordlathe.lexicon.strings import Array

EVERYDAY_ZIPF, FAME_PER_ZIPF = 4.3, 1.2
# The fame of a word that has no frequency, by the best source that has it.
COMMON, RARE, GAME_ONLY, DEFINED, OBSCURE, OBSOLETE = -4.0, -4.4, -5.0, -5.6, -6.0, -6.5
# No name is as frequent as this, so such a token is a word even if it is also a name: IN, WILL, MAY.
_ABOVE_ALL_NAMES = 5.5
# One use in WordNet's tagged corpus is Zipf 3.4, but a single use overstates; a base is about this much above a form.
_ONE_TAG_ZIPF, _BASE_OVER_FORM = 3.2, 0.4


def fame_of(zipf: float) -> float:
    return min(0.0, FAME_PER_ZIPF * (zipf - EVERYDAY_ZIPF))


def score_of(fame: Array) -> Array:
    """Fame on the crossword makers' scale of 0 to 100, where 50 is a fair word."""
    return np.asarray(np.interp(fame, [-7, -6, -3, 0], [0, 10, 50, 100]).round())


class Familiarity:
    """The evidence on single words."""

    def __init__(self, sources: Sources, names: Iterable[str]) -> None:
        self.sources = sources
        lemmas = sources.wordnet.lemmas
        self.tags = Counter(dict.fromkeys(lemmas.text, 0))
        for at in np.flatnonzero(lemmas.uses).tolist():
            self.tags[lemmas.text[at]] += int(lemmas.uses[at])
        self.lookalikes = {word.lower() for word in sources.hunspell if word.istitle()}
        # CANT is mostly CAN'T, typed in haste.
        self.lookalikes |= {word.replace("'", "") for word in sources.hunspell if "'" in word}
        capitalised = (text for text in (*sources.hunspell, *self.tags, *names) if not text.islower())
        self.names = {word for text in capitalised for word in text.lower().split()}

    def of_word(self, word: str, forms: Iterable[str] = ()) -> float:
        """The fame of an uncapitalised word that has these inflections."""
        floor = self._floor(word)
        return max(floor, fame_of(self._own_zipf(word, forms))) if word in self.sources.zipf else floor

    def of_name(self, name: str, word_fame: float) -> float:
        """The fame of a capitalised word, given that of the uncapitalised one with its letters."""
        token, usual = name.lower(), name in self.sources.hunspell
        fame = fame_of(self.sources.zipf.get(token, 0))
        if word_fame >= fame - 0.3 and word_fame > RARE:
            fame = min(fame, max(-2.5 if usual else -4.0, fame_of(self._tagged_zipf(name))))
        elif token in self.sources.foreign and not self.tags.get(name):
            fame = min(fame, -3.0 if usual else -3.5)
        elif not usual:
            fame = min(fame, -3.5 if len(name) <= 3 else -2.0 if name in self.tags else -3.0)
        return max(min(fame, -0.3), COMMON if usual else GAME_ONLY if name in self.tags else OBSOLETE)

    def _floor(self, word: str) -> float:
        if word in self.sources.hunspell:
            return COMMON
        if word in self.tags:
            return RARE if word in self.sources.game_words else GAME_ONLY
        if word in self.sources.game_words:
            return GAME_ONLY
        return DEFINED if word in self.sources.webster_words else OBSCURE

    def _own_zipf(self, word: str, forms: Iterable[str]) -> float:
        zipf = self.sources.zipf
        shared = len(word) <= 3 or word in self.sources.foreign
        if word in self.sources.hunspell:
            shared = word in self.lookalikes or word in self.sources.foreign
            if not shared or zipf[word] >= _ABOVE_ALL_NAMES:
                return zipf[word]
            ceiling = 3.0
        elif word in self.tags:
            ceiling = 2.0 if shared or word in self.names else 3.2
        # A rare word that a pronouncing dictionary has is mostly there as a surname.
        elif word in self.sources.game_words:
            ceiling = 1.0 if shared or word in self.names else 2.0 if word in self.sources.cmudict else 2.7
        else:
            ceiling = -math.inf if shared or word in self.names or word in self.sources.cmudict else 0.2
        usual = [form for form in forms if form in self.sources.hunspell and form not in self.lookalikes]
        evidence = [zipf.get(form, 0) + _BASE_OVER_FORM for form in usual if len(word) > 3 or len(form) > 4]
        return min(zipf[word], max(ceiling, self._tagged_zipf(word), *evidence))

    def _tagged_zipf(self, text: str) -> float:
        return _ONE_TAG_ZIPF + math.log10(count) if (count := self.tags.get(text)) else -math.inf
