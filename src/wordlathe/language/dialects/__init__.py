"""Qat's and Umiaq's pattern languages, compiled to `Query` trees. docs/patterns.md describes them."""

import re
from collections import Counter

from wordlathe.errors import InputError, QueryError
from wordlathe.language.dialects.clauses import read_clauses
from wordlathe.language.dialects.compiler import compiled
from wordlathe.language.dialects.qat import qat_clause
from wordlathe.language.dialects.umiaq import umiaq_clause
from wordlathe.language.tree import Query

DIALECTS = {"qat": qat_clause, "umiaq": umiaq_clause}
_CROSSWORD = re.compile(r"(?=.*[A-Z])[A-Z?.*_ -]{2,60}")


def pattern_query(text: str, dialect: str = "qat") -> Query:
    """The query whose rows are the pattern's matches. Raises `QueryError`."""
    if not isinstance(dialect, str) or dialect not in DIALECTS:
        raise InputError(f"The dialect must be qat or umiaq, not {dialect!r}.")
    try:
        return _compiled(text, dialect)
    except QueryError as error:
        if advice := capitals_advice(text):
            raise QueryError(f"{error.problem} {advice}", text, error.offset) from None
        if dialect != "qat" or not _compiles(text, "umiaq"):
            raise
        # What is wrong with it as Qat is no help to someone who wrote Umiaq.
        problem = (
            "This pattern runs only in the umiaq dialect, where /abc is an anagram in its place. Give --dialect umiaq."
        )
        raise QueryError(problem, text, error.offset) from None


def capitals_advice(text: str) -> str:
    """For a pattern such as C?T??N, the one that was probably meant. Otherwise nothing."""
    if not _CROSSWORD.fullmatch(text := text.strip()):
        return ""
    capitals = Counter(filter(str.isalpha, text))
    # A variable that is used once says nothing. A?A and AB*BA are meant as they are.
    if 1 not in capitals.values() and not re.search(r"\?\?|[_-]", text):
        return ""
    meant = re.sub("[_-]", "?", text.lower())
    return f"Capitals are variables, and each stands for any run of letters. For these very letters, write {meant}"


def _compiled(text: str, dialect: str) -> Query:
    return compiled(read_clauses(text, DIALECTS[dialect]), text)


def _compiles(text: str, dialect: str) -> bool:
    try:
        return bool(_compiled(text, dialect))
    except QueryError:
        return False
