"""Qat's and Umiaq's pattern languages, compiled to `Query` trees. docs/patterns.md describes them."""

from wordlathe.errors import InputError
from wordlathe.language.dialects.clauses import read_clauses
from wordlathe.language.dialects.compiler import compiled
from wordlathe.language.dialects.qat import qat_clause
from wordlathe.language.dialects.umiaq import umiaq_clause
from wordlathe.language.tree import Query

DIALECTS = {"qat": qat_clause, "umiaq": umiaq_clause}


def pattern_query(text: str, dialect: str = "qat") -> Query:
    """The query whose rows are the pattern's matches. Raises `QueryError`."""
    if not isinstance(dialect, str) or dialect not in DIALECTS:
        raise InputError(f"The dialect must be qat or umiaq, not {dialect!r}.")
    return compiled(read_clauses(text, DIALECTS[dialect]), text)
