"""Edits laid over an index give the segment that indexing the edited entries gives."""

import math

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from wordlathe.folding import fold
from wordlathe.lexicon.keys import bag_keys
from wordlathe.lexicon.sounds import stored_sounds
from wordlathe.lexicon.stack import Stack
from wordlathe.lexicon.strings import Strings
from wordlathe.lists.compiled import segment_of
from wordlathe.lists.edits import Edit, edited
from wordlathe.lists.entries import Report, gather
from wordlathe.lists.layers import effect_on, with_effect

WORDS = ["a", "tea", "Tea", "eat", "té a", "t-ea", "at", "ice cream", "ICECREAM", "a rather long entry"]
TEXTS, SCORES = st.sampled_from(WORDS), st.sampled_from([0.0, 20.0, 50.0, 90.5, 5000.0])
ROWS = st.lists(st.tuples(TEXTS, SCORES | st.just(math.nan), st.just(""), st.sampled_from(["", "", "T IY1, AH0"])))
EDITS = st.lists(
    st.builds(Edit, st.just("add"), TEXTS, SCORES | st.none())
    | st.builds(Edit, st.just("rescore"), TEXTS, SCORES)
    | st.builds(Edit, st.just("hide"), TEXTS),
    max_size=4,
)
COLUMNS = ("length", "words", "hyphens", "surname_start", "surname_stop", "capital", "bag_key", "bag_mask", "fame")


def described(segment):
    """All that a search can read of each entry, by its text."""
    arrays, rows = segment.arrays, np.arange(len(segment))
    texts, letters = segment.texts(rows), segment.letters(rows).tolist()
    facts = {text: [letters[row], str(arrays["score"][row])] for row, text in enumerate(texts)}
    for row, text in enumerate(texts):
        facts[text] += [arrays[name][row] for name in COLUMNS]
        facts[text].append(Stack([lambda: segment]).word_spans(rows[row : row + 1])[1].tolist())
        facts[text].append(stored_sounds(arrays, rows[row : row + 1])[1].tolist())
        facts[text].append({texts[at] for at in rows[arrays["spelling"] == arrays["spelling"][row]]})
    spellings = Strings.of([fold(word) for word in WORDS])
    for name, found in (("found", segment.find(spellings)), ("bags", segment.index("bag").pairs(bag_keys(spellings)))):
        facts[name] = {(asked, texts[row]) for asked, row in zip(*found, strict=True)}
    places = list(zip(arrays["length"].tolist(), (-arrays["fame"]).tolist(), strict=True))
    assert places == sorted(places)
    assert [bytes(row).decode() for length in range(1, 20) for row in segment.matrix(length)] == letters
    return facts


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(ROWS, EDITS)
def test_edits_over_an_index_equal_an_index_of_the_edited_entries(rows, edits):
    entries = gather(rows, Report())
    base = segment_of(entries)
    effect = effect_on(base, edits)
    expected = segment_of(edited(entries, edits))
    assert described(with_effect(base, effect, segment_of(effect.added))) == described(expected)
    assert len(base) + effect.growth == len(expected)
