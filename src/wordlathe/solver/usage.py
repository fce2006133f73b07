"""How much of each thing a query's steps use: all its letters, or only a name, its initials or some of them."""

from collections import defaultdict
from collections.abc import Mapping

from wordlathe.folding import folded_words
from wordlathe.language.checks import FREE_DOMAINS, special_domain
from wordlathe.language.tree import Call, Declare, Node, Ordinal, Query, Require, Var

_COMPARING = ("=", "~", "contains", "subsequence", "rhymes", "homophones", "fits", "starts", "ends")
_COUNTING = ("len", "words", "syllables", "count")
_WHOLE, _FIRST, _LAST, _SOME = "whole", "first", "last", "some"
_VIEWS = {"first_name": _FIRST, "last_name": _LAST, "form": "form", "initials": "initials"}
_VIEWS |= dict.fromkeys(("take", "rhymes", "abbreviation", "state", "capital", "vowels", "consonants"), _SOME)
# About how many letters a rhyme or a slice pins down.
_SOME_LETTERS = 3


class Usage:
    def __init__(self, query: Query) -> None:
        self._views: dict[str, set[str]] = defaultdict(set)
        self._free: set[str] = set()
        for statement in query.statements:
            if isinstance(statement, Declare) and getattr(special_domain(statement.domain), "name", "") in FREE_DOMAINS:
                self._free.update(statement.names)
            elif isinstance(statement, Require) and getattr(statement.condition, "name", "") in _COMPARING:
                self._note(statement.condition, _WHOLE)

    @property
    def is_half(self) -> bool:
        """Whether the steps take first words and no later ones, or the reverse."""
        views = set().union(*self._views.values())
        return (_FIRST in views) != (_LAST in views)

    def fewest_letters(self, bindings: Mapping[str, str]) -> int:
        """The least that any thing of a solution lends to the steps."""
        return min((self._letters(name, text) for name, text in bindings.items() if name not in self._free), default=0)

    def _letters(self, name: str, text: str) -> int:
        sizes = list(map(len, folded_words(text))) or [0]
        lent = {_WHOLE: sum(sizes), _FIRST: sizes[0], _LAST: sizes[-1], "form": sizes[-1], "initials": len(sizes)}
        return min(sum(sizes), sum(lent.get(view, _SOME_LETTERS) for view in self._views.get(name, (_WHOLE,))))

    def _note(self, node: Node, view: str) -> None:
        match node:
            case Var(name):
                self._views[name].add(view)
            case Call("word", (value, place)):
                self._note(value, _FIRST if place == Ordinal(1) else _LAST)
            case Call(name, args) if name not in _COUNTING:
                for at, arg in enumerate(args):
                    self._note(arg, _VIEWS.get(name, view) if not at or name == "rhymes" else view)
