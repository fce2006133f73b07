"""Every operation of the language, by topic. Importing a topic enters its operations in the table."""

from wordlathe.language.operations import edits, letters, logic, meanings, places, sounds, structure
from wordlathe.language.operations.table import OPERATIONS, Entry, Kind, Operation, World

TOPICS = (logic, edits, places, structure, letters, sounds, meanings)
# The operations that are written without brackets. Their names cannot be those of variables.
KEYWORDS = frozenset(
    name for name, op in OPERATIONS.items() if name.isidentifier() and all(p.optional for p in op.parameters)
)

__all__ = ["KEYWORDS", "OPERATIONS", "TOPICS", "Entry", "Kind", "Operation", "World"]
