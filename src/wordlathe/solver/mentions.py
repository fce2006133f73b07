"""What definitions say about another word or a clue. Only whole words count, in any inflection."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from wordlathe.folding import fold, plain
from wordlathe.lexicon.lexicon import Lexicon
from wordlathe.lexicon.meanings.glossary import STOP_WORDS
from wordlathe.lexicon.strings import Array, Strings

# Judgements, not measurements. A mention is nearly proof; one by way of a word that the lexicon relates closely
# is half as good; and anyone may write anything in Urban Dictionary.
_DIRECT, _INDIRECT, _CLOSE = 0.9, 0.45, -2.0
_TRUST = {"Urban Dictionary": 0.7}
# Later senses are rare ones, and the end of a long definition is an aside.
_MOST_SENSES, _MOST_CHARACTERS = 40, 600
_NEGATIONS = frozenset({"not", "no", "never", "without"})


@dataclass(frozen=True, slots=True)
class Definition:
    source: str
    term: str
    text: str


@dataclass(frozen=True, slots=True)
class Mention:
    """`strength` is from 0 to 1. `word` is the definition's own word that counted."""

    strength: float
    definition: Definition
    word: str


class Mentions:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.forms = cache(self._forms)

    def of_term(self, definitions: Sequence[Definition], term: str) -> Mention | None:
        """The best evidence that the defined word is related to a term. Being a form of it is none."""
        definitions = definitions[:_MOST_SENSES]
        if not definitions or fold(term) in STOP_WORDS or self._same_word(definitions[0].term, term):
            return None
        found = [_mention(_DIRECT, each, word) for each in definitions if (word := self._form_in(each.text, term))]
        return _best(found or self._by_way_of(definitions, term))

    def of_clue(self, definitions: Sequence[Definition], clue: str) -> Mention | None:
        """The definition that holds most of a clue's words, if it holds at least half, and negates none."""
        wanted = list(dict.fromkeys(word for word in _words(clue) if word not in STOP_WORDS))
        found = []
        for each in definitions[:_MOST_SENSES]:
            text = re.sub(rf"\b({'|'.join(_NEGATIONS - set(wanted))}) (an? )?\w+", "", each.text, flags=re.IGNORECASE)
            held = [form for word in wanted if (form := self._form_in(text, word))]
            if held and 2 * len(held) >= len(wanted):
                found.append(_mention(_DIRECT * len(held) / len(wanted), each, held[0]))
        return _best(found)

    def _same_word(self, one: str, other: str) -> bool:
        return bool(self.forms(one) & self.forms(other))

    def _form_in(self, text: str, term: str) -> str:
        spaced = f" {' '.join(_words(text))} "
        return next((form for form in sorted(self.forms(term)) if f" {form} " in spaced), "")

    def _forms(self, term: str) -> frozenset[str]:
        """The term, its inflections and its base, each as words with single spaces between."""
        _, ids = self._entries([term])
        linked = [self.lexicon.links(link, ids)[1] for link in ("inflection", "plural", "singular", "base")]
        texts = [term, *(text for found in linked if len(found) for text in self.lexicon.texts(found))]
        return frozenset(filter(None, (" ".join(_words(text)) for text in texts)))

    def _by_way_of(self, definitions: Sequence[Definition], term: str) -> list[Mention]:
        """Words of the definitions that the built-in meanings tie closely to the term."""
        own = self.forms(definitions[0].term) | STOP_WORDS
        where = {word: each for each in reversed(definitions) for word in _words(each.text) if word not in own}
        words = list(where)
        (origin, ids), (_, targets) = self._entries(words), self._entries([term])
        if not len(ids) or not len(targets):
            return []
        pairs = np.repeat(ids, len(targets)), np.tile(targets, len(ids))
        scores = self.lexicon.meanings.relatedness([pairs[0]], [pairs[1]])
        word = words[origin[int(scores.argmax()) // len(targets)]]
        return [_mention(_INDIRECT, where[word], word)] if scores.max() > _CLOSE else []

    def _entries(self, texts: list[str]) -> tuple[Array, Array]:
        """(which text, id) of the built-in entries written so, capitals aside: "a yes" is not "ayes"."""
        if not texts:
            return np.zeros(0, np.intp), np.zeros(0, np.int64)
        origin, ids = self.lexicon.segment(0).find(Strings.of([fold(text) for text in texts]))
        written = self.lexicon.segment(0).texts(ids)
        same = np.array([plain(text) == plain(texts[at]) for at, text in zip(origin, written, strict=True)], bool)
        return origin[same], ids[same].astype(np.int64)


def _words(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", plain(re.sub("[’‘“”…]", " ", text[:_MOST_CHARACTERS])))


def _mention(strength: float, definition: Definition, word: str) -> Mention:
    return Mention(strength * _TRUST.get(definition.source, 1.0), definition, word)


def _best(mentions: list[Mention]) -> Mention | None:
    return max(mentions, key=lambda mention: mention.strength, default=None)
