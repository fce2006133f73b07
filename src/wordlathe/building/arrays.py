"""Building the built-in store. Searches never import this.

    first worker     sources ─► draft ─► rows, classes ───┬─► pronunciations ──────────────┐
    second worker    what needs no rows ─┐                │                                ├─► the arrays
    this process                         └─► its vectors ─┴─► links, categories, meanings ─┘

The steps that make millions of small objects run in workers, since Python gives such memory back only when it ends.
"""

import numpy as np

from wordlathe.building.answers import add_answers
from wordlathe.building.categories import Gathered, category_arrays
from wordlathe.building.classes import basic_arrays, form_rows
from wordlathe.building.draft import Draft
from wordlathe.building.listed import add_listed, add_places
from wordlathe.building.meanings import Prose, embedded_arrays, meaning_arrays
from wordlathe.building.names import add_bare_names, add_name_forms, mark_surnames
from wordlathe.building.numbered import Numbered, all_texts, rows_of
from wordlathe.building.offensive import offensive_rows
from wordlathe.building.phrases import add_phrase_inflections, add_phrases
from wordlathe.building.pronouncing import Wordstock, pronunciation_arrays
from wordlathe.building.relations import Drafted, Related, lemma_rows, relation_arrays
from wordlathe.building.sources import Sources
from wordlathe.building.sources.webster import Headword
from wordlathe.building.words import add_words
from wordlathe.building.worker import Worker, report
from wordlathe.folders import cache_folder
from wordlathe.lexicon.segment import Segment
from wordlathe.lexicon.store import Progress
from wordlathe.lexicon.strings import Array


def build_arrays(progress: Progress) -> dict[str, Array]:
    """Every array of the store. The fractions reported are rough shares of the measured time."""
    progress("Reading the dictionaries", 0.0)
    with Worker(cache_folder(), progress) as first, Worker(cache_folder(), progress) as second:
        entries, prepared = first.start(_entry_arrays), second.start(_prepared)
        related, gathered, prose = prepared()
        progress("Making vectors of definitions", 0.38)
        prose.embed()
        arrays, drafted, stock = entries()
        pronunciations = first.start(pronunciation_arrays, stock)
        del stock
        progress("Linking related words", 0.62)
        arrays |= _described(drafted, related, gathered, prose, Segment(arrays))
        del drafted, related, gathered, prose
        progress("Making vectors of words", 0.85)
        return embedded_arrays(arrays) | pronunciations()


def _prepared() -> tuple[Related, Gathered, Prose]:
    """What can be made of links, categories and meanings before the entries have rows."""
    sources = Sources()
    related = Related(sources.wordnet)
    report("Gathering categories", 0.08)
    gathered = Gathered(sources)
    report("Reading definitions", 0.2)
    return related, gathered, Prose(sources)


def _entry_arrays() -> tuple[dict[str, Array], Drafted, Wordstock]:
    """The segment with its basic categories; and what linking and pronouncing it take."""
    sources = Sources()
    with Worker(cache_folder(), report) as worker:
        slow = worker.start(_slow_sources)
        sources.read("wordnet", "knowledge", "zipf", "hunspell")
        sources.webster_words, sources.webster_verbs, sources.cmudict, sources.foreign = slow()
    draft = _drafted(sources)
    report("Indexing letters", 0.45)
    numbered = Numbered(draft)
    arrays = numbered.arrays
    mark_surnames(arrays, draft, numbered.rows)
    report("Sorting words into classes", 0.53)
    arrays["lemma"], arrays["form"] = lemma_rows(draft, sources, numbered), form_rows(draft, numbered)
    arrays["offensive"] = offensive_rows(draft, sources, numbered)
    arrays |= basic_arrays(draft, sources, numbered)
    return arrays, Drafted(draft, sources, numbered), Wordstock(draft, numbered, sources.cmudict)


def _slow_sources() -> tuple[dict[str, Headword], list[tuple[str, str, float]], dict[str, list[str]], set[str]]:
    """The sources that are slow to read and quick to hand over."""
    sources = Sources()
    from_webster = sources.webster_words, sources.webster_verbs
    sources.forget("webster")
    return *from_webster, sources.cmudict, sources.foreign


def _drafted(sources: Sources) -> Draft:
    draft = Draft()
    add_words(draft, sources)
    sources.forget("foreign", "web2", "webster_words")
    add_phrases(draft, sources)
    sources.forget("bigrams")
    for step in (add_places, add_listed, add_phrase_inflections, add_name_forms, add_answers, add_bare_names):
        step(draft, sources)
    sources.read("counted")
    sources.forget("clues", "wordnet")
    return draft


def _described(
    drafted: Drafted, related: Related, gathered: Gathered, prose: Prose, segment: Segment
) -> dict[str, Array]:
    rows = dict(zip(all_texts(segment, np.arange(len(segment))), range(len(segment)), strict=True))
    lemmas = rows_of(related.lemmas.text, rows)
    arrays = relation_arrays(drafted, related, lemmas, segment) | category_arrays(gathered, rows, lemmas, segment)
    return arrays | meaning_arrays(prose, rows, lemmas, Segment({**segment.arrays, **arrays}))
