"""The parts of a pattern that the lexicon must vouch for: embedded words, and Qat's qategories."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from wordlathe.engine.table import Run
from wordlathe.errors import InputError
from wordlathe.folding import fold
from wordlathe.language.pattern import is_description, parse_pattern
from wordlathe.language.shapes import ENTRY, Listed
from wordlathe.language.tree import Pattern
from wordlathe.lexicon.basic import union
from wordlathe.lexicon.ragged import Ragged
from wordlathe.lexicon.stack import Members
from wordlathe.lexicon.strings import Array, Strings, distinct

# The rows of a flat buffer's spans, given as (letters, start, stop), that match the qategory's argument.
Matcher: TypeAlias = Callable[[Array, Array, Array], Array]


def listed_rows(run: Run, listed: Listed, text: Strings, matcher: Matcher) -> Array:
    """The rows that spell an entry, or a member of the qategory."""
    name = Pattern(str(Listed(listed.source, listed.argument)))
    if name not in run.domains:
        run.domains[name] = _members(run, listed, matcher)
    asked, ids = run.lexicon.find(text, run.domains[name])
    return distinct(asked[run.domains[name].locate(ids)[0]])


def _members(run: Run, listed: Listed, matcher: Matcher) -> Members:
    lexicon = run.lexicon
    if listed.source == ENTRY:
        return lexicon.category(ENTRY)
    if listed.source == "cat":
        return lexicon.category(listed.argument) if is_description(listed.argument) else _in_lists(run, listed.argument)
    if listed.source == "def":
        rows = _defined_with(run, matcher)
    else:
        store = lexicon.store
        named = matcher(store["letters"], store["start"], store["start"] + store["length"])
        related = listed.source == "thes"
        rows = lexicon.links("synonym", named)[1] if related else _kin(run, named, listed.source == "hyper")
    return Members.best_of(rows, np.zeros(len(rows)))


def _in_lists(run: Run, pattern: str) -> Members:
    """The members of every category that has a word in its name, or a whole name, that matches."""
    from wordlathe.lexicon import categories

    shape, found = parse_pattern(pattern), []
    for info in categories.search(run.lexicon, ""):
        run.tick()
        if info.group != "basic" and any(shape.matches(fold(word)) for word in (info.name, *info.name.split())):
            found.append(run.lexicon.category(info.name))
    if not found:
        raise InputError(f"No category has a name like {pattern}. `wordlathe categories` lists them.")
    return union(found)


def _kin(run: Run, named: Array, wider: bool) -> Array:
    """The more general, or more specific, terms: at any distance for nouns, and by the `kind` link for verbs."""
    store = run.lexicon.store
    lemmas, steps = Ragged(store, "category_lemmas"), Ragged(store, "category_wider" if wider else "category_kinds")
    reached = np.zeros(len(lemmas), bool)
    synsets = lemmas.first.searchsorted(np.isin(lemmas["rows"], named).nonzero()[0], side="right") - 1
    while len(synsets):
        synsets = distinct(steps["items"][steps.places(synsets)[1]])
        synsets = synsets[~reached[synsets]]
        reached[synsets] = True
    start, end = (store[f"link_kind_{side}"] for side in (("from", "to") if wider else ("to", "from")))
    verbs = end[np.isin(start, named)]
    verbs = verbs[run.lexicon.category("verb").locate(verbs)[0]]
    return np.concatenate([lemmas["rows"][lemmas.places(reached.nonzero()[0])[1]], verbs])


def _defined_with(run: Run, matcher: Matcher) -> Array:
    """The entries that have a WordNet definition in which some word matches."""
    from wordlathe.lexicon.meanings.glossary import WORDNET, Glossary

    glossary = Glossary(run.lexicon.store)
    senses, ours = glossary.table("senses"), (glossary["sense_source"] == WORDNET).nonzero()[0]
    lines = b"\n".join([b"", *glossary.definitions(int(ours[0]), int(ours[-1]) + 1)])
    letters = np.frombuffer(lines.lower() + bytes(256), np.uint8)
    edges = np.diff(letters - np.uint8(ord("a")) < 26).nonzero()[0] + 1
    found = edges[::2][matcher(letters, edges[::2], edges[1::2])]
    wanted = np.zeros(len(glossary["sense_source"]), bool)
    wanted[(letters == ord("\n")).nonzero()[0].searchsorted(found) - 1 + ours[0]] = True
    places = (wanted & (glossary["sense_source"] == WORDNET))[senses["items"]].nonzero()[0]
    return np.asarray(glossary["row"][senses.first.searchsorted(places, side="right") - 1])
