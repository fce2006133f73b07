"""The query language: its tree, grammar, operations, checks and printer, and the pattern dialects."""
