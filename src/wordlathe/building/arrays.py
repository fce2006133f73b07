"""Building the built-in store: entries first, then the arrays that describe them. Searches never import this."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import numpy as np

from wordlathe.building.answers import add_answers
from wordlathe.building.categories import category_arrays
from wordlathe.building.classes import basic_arrays, form_rows
from wordlathe.building.draft import Draft
from wordlathe.building.fame import score_of
from wordlathe.building.listed import add_listed, add_places
from wordlathe.building.meanings import embedded_arrays, meaning_arrays
from wordlathe.building.names import add_bare_names, add_name_forms, mark_surnames
from wordlathe.building.offensive import offensive_rows
from wordlathe.building.phrases import add_phrase_inflections, add_phrases
from wordlathe.building.pronouncing import alignment_arrays, guess_arrays, spoken_arrays
from wordlathe.building.relations import lemma_rows, relation_arrays
from wordlathe.building.sources import Sources
from wordlathe.building.words import add_words
from wordlathe.lexicon.segment import Segment, make_segment
from wordlathe.lexicon.strings import Array


def build_arrays(progress: Callable[[str, float], None]) -> dict[str, Array]:
    """Every array of the store. The fractions reported are rough shares of the measured time."""
    with _no_cycle_collection():
        arrays = _from_sources(Sources(), progress)
    # The rest needs only arrays, so the memory of the sources is free for it.
    progress("Making vectors", 0.8)
    arrays = embedded_arrays(arrays)
    progress("Matching sounds to letters", 0.88)
    return arrays | alignment_arrays(Segment(arrays)) | guess_arrays(arrays)


def _from_sources(sources: Sources, progress: Callable[[str, float], None]) -> dict[str, Array]:
    arrays, rows = entry_arrays(sources, progress)
    progress("Gathering categories", 0.55)
    arrays |= category_arrays(sources, rows, Segment(arrays))
    progress("Indexing meanings", 0.63)
    return arrays | meaning_arrays(sources, rows, Segment(arrays))


def draft_entries(sources: Sources) -> Draft:
    draft = Draft()
    for step in (
        add_words,
        add_phrases,
        add_places,
        add_listed,
        add_phrase_inflections,
        add_name_forms,
        add_answers,
        add_bare_names,
    ):
        step(draft, sources)
    return draft


def entry_arrays(sources: Sources, progress: Callable[[str, float], None]) -> tuple[dict[str, Array], dict[str, int]]:
    """The segment with its sounds, links and basic categories; and the row of each display form."""
    progress("Reading the dictionaries", 0.0)
    draft = draft_entries(sources)
    sources.forget("foreign_zipf", "web2", "bigrams")
    progress("Indexing letters", 0.28)
    # Of equally familiar entries the earlier row is preferred, so the uncapitalised one comes first.
    texts = sorted(draft.entries, key=str.swapcase)
    fame = np.array([draft.entries[text].fame for text in texts])
    arrays = dict(make_segment(texts, fame, score_of(fame)).arrays)
    rows = {texts[source]: row for row, source in enumerate(arrays["source"].tolist())}
    mark_surnames(arrays, draft, rows)
    arrays |= {"lemma": lemma_rows(draft, sources, rows), "offensive": offensive_rows(draft, sources, rows)}
    arrays["form"] = form_rows(draft, rows)
    arrays |= basic_arrays(draft, sources, rows, arrays)
    sources.forget("game_words", "hunspell")
    progress("Working out pronunciations", 0.42)
    arrays |= spoken_arrays(draft, sources, rows)
    sources.forget("cmudict")
    progress("Linking related words", 0.5)
    return arrays | relation_arrays(draft, sources, rows), rows


@contextmanager
def _no_cycle_collection() -> Iterator[None]:
    """The build makes millions of small objects and no cycles, so looking for cycles only costs time."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()
