"""What the lexicon knows about terms. Each kind of fact is fetched for all the terms at once."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

import numpy as np

from wordlathe import phonemes
from wordlathe.errors import InputError
from wordlathe.folding import fold
from wordlathe.lexicon import categories
from wordlathe.lexicon.keys import bag_keys
from wordlathe.lexicon.lexicon import Lexicon
from wordlathe.lexicon.segment import MAX_LETTERS
from wordlathe.lexicon.stack import ROW_BITS, Members
from wordlathe.lexicon.strings import Array, Strings
from wordlathe.solver.jobs import Options, checked_text, lexicon_for
from wordlathe.solver.results import html_table, plain_data
from wordlathe.solver.rhymes import Said, rhymes_of

# These links lead to other forms of the term itself, which say nothing new.
_FORMS = ("form", "inflection")


@dataclass(frozen=True)
class Definition:
    source: str
    text: str


@dataclass(frozen=True)
class Entry:
    """A term, and all the entries that have its letters (`spellings`), the most like it first.

    `links` holds synonyms, antonyms and facts by name. `complete` is false if the limit cut any of the lists.
    `guessed` is true if the sounds were guessed from the spelling.
    """

    term: str
    known: bool
    spellings: tuple[str, ...]
    score: float | None
    sounds: tuple[str, ...]
    definitions: tuple[Definition, ...]
    categories: tuple[str, ...]
    links: dict[str, tuple[str, ...]]
    anagrams: tuple[str, ...]
    rhymes: tuple[str, ...]
    complete: bool
    near_rhymes: tuple[str, ...] = ()
    guessed: bool = False

    def to_dict(self) -> dict[str, Any]:
        """The object that `--json` prints."""
        return dict(plain_data(self))

    def facts(self) -> list[tuple[str, str]]:
        """(label, text) for all that there is to say."""
        lists = {"categories": self.categories, **self.links, "anagrams": self.anagrams, "rhymes": self.rhymes}
        lists["near rhymes"] = self.near_rhymes
        facts = [
            ("spellings", ", ".join(self.spellings) if self.known else "not in the lexicon"),
            ("score", "" if self.score is None else f"{self.score:g}"),
            ("sounds", ", ".join(self.sounds) + " (guessed from the spelling)" * self.guessed),
            *((definition.source, definition.text) for definition in self.definitions),
            *((label, ", ".join(texts)) for label, texts in lists.items()),
        ]
        return [(label, text) for label, text in facts if text]

    def _repr_html_(self) -> str:
        return html_table((self.term, ""), self.facts())


def lookup(terms: Iterable[str], options: Options) -> list[Entry]:
    """An entry for each term, in order. `options.limit` caps each of its lists."""
    # One blank among many terms is merely unknown.
    terms = [term if isinstance(term, str) and not term.strip() else checked_text(term, "term") for term in terms]
    if not "".join(terms).strip():
        raise InputError("There is no term to look up. Try: daymare")
    lexicon = lexicon_for(options)
    spellings = Strings.of([letters if len(letters := fold(term)) <= MAX_LETTERS else "" for term in terms])
    origin, ids = lexicon.find(spellings, own=True)
    texts = lexicon.texts(ids)
    unlike = [(text != terms[at]) + (text.lower() != terms[at].lower()) for at, text in zip(origin, texts, strict=True)]
    order = np.lexsort((-lexicon.column("fame", ids), np.array(unlike, int), origin))
    origin, ids = origin[order], ids[order]

    def by_term(which: Array, found: Array) -> list[list[str]]:
        return _grouped(len(terms), which, found, lexicon, options.limit)

    speaking, said = _said(lexicon, terms, spellings, origin, ids)
    heard = _split(len(terms), said.terms, map(phonemes.decode, said.sounds.tolist()))
    guessed = set(said.terms[said.guessed].tolist())
    followed = {name: lexicon.links(name, ids) for name in lexicon.link_names() if name not in _FORMS}
    links = {name: by_term(origin[which], found) for name, (which, found, _) in followed.items()}
    anagrams = by_term(*_anagrams(lexicon, spellings))
    rhymes, near_rhymes = (by_term(found.terms, found.ids) for found in rhymes_of(speaking, said))
    written, own_ids = (_split(len(terms), origin, values) for values in (lexicon.texts(ids), ids.tolist()))

    def entry(at: int, term: str) -> Entry:
        definitions = _distinct(Definition(*pair) for id_ in own_ids[at] for pair in lexicon.meanings.definitions(id_))
        kinds = _distinct(chain.from_iterable(categories.of_entry(lexicon, id_) for id_ in own_ids[at]))
        linked = {name: found[at] for name, found in links.items() if found[at]}
        lists: list[Sequence[object]] = [
            definitions,
            kinds,
            anagrams[at],
            rhymes[at],
            near_rhymes[at],
            *linked.values(),
        ]
        scores = lexicon.column("score", np.array(own_ids[at][:1], np.int64)) if own_ids[at] else np.zeros(0)
        cut = slice(options.limit)
        return Entry(
            term=term,
            known=bool(own_ids[at]),
            spellings=_distinct(written[at]),
            score=next((round(float(score), 1) for score in scores if np.isfinite(score)), None),
            sounds=_distinct(heard[at]),
            definitions=definitions[cut],
            categories=kinds[cut],
            links={name: tuple(found[cut]) for name, found in linked.items()},
            anagrams=tuple(anagrams[at][cut]),
            rhymes=tuple(rhymes[at][cut]),
            guessed=at in guessed,
            near_rhymes=tuple(near_rhymes[at][cut]),
            complete=options.limit is None or all(len(each) <= options.limit for each in lists),
        )

    return [entry(at, term) for at, term in enumerate(terms)]


def _said(lexicon: Lexicon, terms: list[str], spellings: Strings, origin: Array, ids: Array) -> tuple[Lexicon, Said]:
    """A lexicon that has the unknown terms too, and how all are said. A term has a guess only if it has no more."""
    unknown = np.delete(np.arange(len(terms)), origin)
    lexicon, added = lexicon.with_entries(terms[at] for at in unknown)
    asked, new = lexicon.find(spellings[unknown], added) if len(added) else (origin[:0], ids[:0])
    origin, ids = np.append(origin, unknown[asked]), np.append(ids, new)
    which, sounds, guessed = lexicon.sounds_or_guesses(ids)
    kept = ~guessed | ~np.isin(origin[which], origin[which[~guessed]])
    return lexicon, Said(origin[which[kept]], ids[which[kept]], sounds[kept], guessed[kept])


def _anagrams(lexicon: Lexicon, spellings: Strings) -> tuple[Array, Array]:
    """(which spelling, id) of the entries with the same letters in another order, best first."""
    keys = bag_keys(spellings)
    pairs = [lexicon.segment(number).index("bag").pairs(keys) for number in range(len(lexicon.openers))]
    asked = np.concatenate([asked for asked, _ in pairs])
    ids = np.concatenate([rows.astype(np.int64) + (number << ROW_BITS) for number, (_, rows) in enumerate(pairs)])
    same = lexicon.letters(ids).sorted().equals(spellings[asked].sorted())
    return _best_others(lexicon, lexicon.category("entry"), spellings, asked[same], ids[same])


def _best_others(lexicon: Lexicon, among: Members, spellings: Strings, asked: Array, ids: Array) -> tuple[Array, Array]:
    """The pairs whose entry is a member and is not the spelling itself, best first."""
    members, weights = among.locate(ids)
    asked, ids = asked[members], ids[members]
    order = np.lexsort((ids, -(weights + lexicon.column("fame", ids))))
    order = order[~lexicon.letters(ids[order]).equals(spellings[asked[order]])]
    return asked[order], ids[order]


def _grouped(count: int, which: Array, ids: Array, lexicon: Lexicon, limit: int | None) -> list[list[str]]:
    """Each term's entries as texts, in order and without repeats. One more than the limit shows that it was passed."""
    order = np.argsort(which, kind="stable")
    which, ids = which[order], ids[order]
    first = np.sort(np.unique(which * (int(ids.max(initial=0)) + 1) + ids, return_index=True)[1])
    which, ids = which[first], ids[first]
    if limit is not None:
        kept = np.arange(len(which)) - np.searchsorted(which, which) <= limit
        which, ids = which[kept], ids[kept]
    return _split(count, which, lexicon.texts(ids) if len(ids) else [])


def _split(count: int, which: Array, values: Iterable[Any]) -> list[list[Any]]:
    groups: list[list[Any]] = [[] for _ in range(count)]
    for at, value in zip(which.tolist(), values, strict=True):
        groups[at].append(value)
    return groups


def _distinct(values: Iterable[Any]) -> tuple[Any, ...]:
    return tuple(dict.fromkeys(values))
