"""English to weighted queries. docs/reader.md says how a puzzle is read."""

from wordlathe.reader.reading import Reading, Understanding
from wordlathe.reader.understanding import understand

__all__ = ["Reading", "Understanding", "understand"]
