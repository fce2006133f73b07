"""English to weighted queries. docs/reader.md says how a puzzle is read."""

from wordlathe.reader.reading import Understanding, WeightedReading
from wordlathe.reader.understanding import understand

__all__ = ["Understanding", "WeightedReading", "understand"]
