"""English to weighted queries. docs/reader.md says how a puzzle is read."""

from wordlathe.lexicon.lexicon import Lexicon
from wordlathe.reader.reading import Cues, Domain, Reading, Thing, Understanding

__all__ = ["Cues", "Domain", "Reading", "Thing", "Understanding", "understand"]


def understand(text: str, lexicon: Lexicon) -> Understanding:
    """What can be made of a puzzle's text."""
    return Understanding(False, text)
