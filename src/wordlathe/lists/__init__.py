"""The user's own lists and saved queries. docs/lists.md describes the stored format."""
