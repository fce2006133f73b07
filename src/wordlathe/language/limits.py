"""The limits on a text and its query."""

MAX_CHARACTERS = 10_000
MAX_DEPTH = 32
MAX_VARIABLES = 26
