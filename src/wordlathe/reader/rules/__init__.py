"""A second opinion on the English, by rules. It stays only while it earns its place: see docs/reader.md."""
