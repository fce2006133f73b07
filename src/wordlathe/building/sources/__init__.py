"""The data that the lexicon is built from, one module to a source. Only the build imports this package."""

from functools import cached_property
from itertools import compress

from wordlathe.building.sources import (
    bigrams,
    clues,
    cmudict,
    frequencies,
    hunspell,
    knowledge,
    places,
    webster,
    wordlists,
    wordnet,
)
from wordlathe.building.sources.webster import Headword


class Sources:
    """Each source, read once, when it is first needed."""

    def read(self, *names: str) -> None:
        """Read these sources now."""
        for name in names:
            getattr(self, name)

    def forget(self, *names: str) -> None:
        """Free the memory of these sources. One that is needed again is read again."""
        for name in names:
            vars(self).pop(name, None)

    @cached_property
    def wordnet(self) -> wordnet.WordNet:
        return wordnet.read_wordnet()

    @cached_property
    def counted(self) -> set[str]:
        """The lemmas that WordNet's corpus uses."""
        return set(compress(self.wordnet.lemmas.text, self.wordnet.lemmas.uses.tolist()))

    @cached_property
    def places(self) -> places.Places:
        return places.read_places()

    @cached_property
    def knowledge(self) -> dict[str, knowledge.KnowledgeList]:
        return knowledge.read_knowledge()

    @cached_property
    def clues(self) -> dict[str, list[str]]:
        return clues.read_clues()

    @cached_property
    def zipf(self) -> dict[str, float]:
        return frequencies.read_zipf()

    @cached_property
    def hunspell(self) -> dict[str, str]:
        return hunspell.read_hunspell()

    @cached_property
    def web2(self) -> list[str]:
        return wordlists.read_web2()

    @cached_property
    def game_words(self) -> set[str]:
        return wordlists.read_game_words() | knowledge.read_words("playable")

    @cached_property
    def webster(self) -> dict[str, list[webster.Definition]]:
        return webster.read_webster()

    @cached_property
    def webster_words(self) -> dict[str, Headword]:
        return webster.headwords(self.webster)

    @cached_property
    def webster_verbs(self) -> list[tuple[str, str, float]]:
        return webster.glossed_verbs(self.webster)

    @cached_property
    def bigrams(self) -> dict[str, int]:
        return bigrams.read_bigrams()

    @cached_property
    def cmudict(self) -> dict[str, list[str]]:
        return cmudict.read_cmudict()

    @cached_property
    def foreign(self) -> set[str]:
        return frequencies.read_foreign()
