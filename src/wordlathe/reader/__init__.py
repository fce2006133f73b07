"""English to weighted queries. docs/reader.md says how a puzzle is read."""

from wordlathe.reader.reading import Cues, Domain, Reading, Thing, Understanding
from wordlathe.reader.understanding import understand

__all__ = ["Cues", "Domain", "Reading", "Thing", "Understanding", "understand"]
