"""Clues, relatedness and composed phrases rank as a person would rank them."""

import numpy as np
import pytest

from wordlathe.errors import MachineError
from wordlathe.folding import fold
from wordlathe.lexicon.meanings import Meanings, reranker
from wordlathe.lexicon.meanings.vectors import tokens_of
from wordlathe.lexicon.strings import Strings

NONE = np.zeros(0, np.int64)


def without_reranker(lexicon):
    meanings = Meanings(lexicon)
    meanings.reranker = None
    return meanings


@pytest.fixture(scope="module")
def meanings(lexicon):
    return without_reranker(lexicon)


@pytest.fixture(scope="module")
def ids(lexicon):
    def ids(*texts):
        _, found = lexicon.find(Strings.of([fold(text) for text in texts]))
        by_text = dict(zip(lexicon.texts(found), found, strict=True))
        return np.array([by_text[text] for text in texts])

    return ids


def columns(ids, *phrases):
    return [ids(*words) for words in zip(*map(str.split, phrases), strict=True)]


@pytest.mark.parametrize(
    ("clue", "better", "worse"),
    [
        ("a word meaning freedom", "liberty", "spatula"),
        ("a deceitful person", "liar", "corpse"),
        ("TV show", "Seinfeld", "Toyota"),
        ("someone who sings on the radio", "Taylor Swift", "Isaac Newton"),
        ("something pleasant", "gift", "wound"),
        ("something unpleasant", "wound", "gift"),
        ("sang loudly", "bellowed", "bellow"),
        ("something that measures time", "clocks", "clocked"),
        ("a bad dream", "daymare", "daybook"),
        ("something that's generally welcome", "present", "rubbish"),
        ("a nasty version of the four-letter thing", "stench", "mailbox"),
        ("something nobody likes", "headache", "picnic"),
        ("what people do at an auction", "bid", "gavel"),
        ("a word describing a lion", "fierce", "tiger"),
        ("something a gardener uses", "trowel", "garden"),
    ],
)
def test_a_clue_prefers_what_it_describes(meanings, ids, clue, better, worse):
    high, low = meanings.clue_scores(clue, [ids(better, worse)])
    assert high > low + 0.3


def test_of_two_sure_fits_the_one_in_the_form_asked_for_has_better_odds(meanings, ids):
    plural, singular = meanings.clue_odds("tools for digging", [ids("spades", "spade")])
    assert plural > singular + 1


def test_a_clue_for_a_verb_favours_verbs_and_names_no_category(meanings, ids):
    verb, noun = meanings.clue_scores("to make music", [ids("sing", "melody")]) - meanings.clue_scores(
        "some music", [ids("sing", "melody")]
    )
    assert verb > noun + 2
    assert "category" not in meanings.clue_reason("to make music", ids("melody")[0])


def test_a_description_of_a_deed_names_a_category_only_if_a_list_has_that_name(meanings):
    assert meanings.category_named("something a dog does")
    assert not meanings.category_named("what a thief does")


def test_the_scale_runs_from_zero_to_about_minus_nine(lexicon, meanings, ids):
    anything = np.random.default_rng(0).choice(lexicon.category("composable").ids, (2, 2000))
    for scores in (
        meanings.clue_scores("a large boat", anything[:1]),
        meanings.relatedness(anything[:1], anything[1:]),
    ):
        assert -9.7 < np.median(scores) < -8
        assert scores.max() <= 0
    assert meanings.clue_scores("a large boat", [ids("ship")])[0] > -1
    assert meanings.relatedness([ids("sofa")], [ids("couch")])[0] > -1


def test_a_score_does_not_depend_on_the_other_rows(lexicon):
    entries = lexicon.category("entry").ids
    together = without_reranker(lexicon).clue_scores("a cold drink", [entries])
    alone = without_reranker(lexicon).clue_scores("a cold drink", [entries[::500]])
    np.testing.assert_allclose(alone, together[::500], atol=1e-3)


def test_a_composed_phrase_fits_a_clue_by_its_words(meanings, ids):
    apt, half, inapt = meanings.clue_scores(
        "a fish cooked over a fire", columns(ids, "grilled trout", "purple trout", "purple tax")
    )
    assert apt > half > inapt


def test_entries_of_other_segments_borrow_meanings(lexicon):
    wider, added = lexicon.with_entries(["OTTER", "grilled otter stew", "qzqzqzqzqzqzqzqzqzqz"])
    otter, stew, unknown = without_reranker(wider).clue_scores("a river animal", [added.ids])
    assert otter > stew > unknown
    assert wider.meanings.definitions(added.ids[2]) == []
    assert wider.meanings.chain(added.ids[2], added.ids[2]) == ""
    assert wider.meanings.relatedness([added.ids[2:]], [added.ids[2:]])[0] < -8


@pytest.mark.parametrize("clue", ["", "?!", "the", "日本語", "zzqx " * 2000, "a\ud800"], ids=range(6))
def test_any_clue_gives_finite_scores(meanings, ids, clue):
    assert np.isfinite(meanings.clue_scores(clue, [ids("cat", "Paris")])).all()
    assert meanings.clue_reason(clue, ids("Paris")[0]).partition(" ")[0] in ("", "Paris")


def test_no_rows_give_no_scores(meanings):
    assert len(meanings.clue_scores("cat", [NONE])) == 0
    assert len(meanings.relatedness([NONE], [NONE, NONE])) == 0
    assert len(meanings.naturalness([NONE, NONE])) == 0


def test_relatedness_orders_synonyms_companions_and_strangers(meanings, ids):
    a, b = ids("sofa", "gondola", "table"), ids("couch", "lagoon", "anger")
    synonyms, companions, strangers = scores = meanings.relatedness([a], [b])
    assert synonyms > companions > strangers + 2
    np.testing.assert_allclose(meanings.relatedness([b], [a]), scores, atol=1e-5)


def test_a_shared_stem_or_a_mismatched_form_weakens_a_relation(meanings, ids):
    matched, mismatched, by_stem = meanings.relatedness(
        [ids("purchased", "purchase", "time")], [ids("bought", "bought", "daytime")]
    )
    assert matched > mismatched + 1
    assert by_stem < -2


def test_a_word_is_hardly_related_to_what_merely_contains_it(meanings, ids):
    assert (
        meanings.relatedness([ids("timed", "arm", "pleases")], [ids("daytime", "arms race", "say please")]) < -4
    ).all()
    assert meanings.relatedness([ids("dried")], columns(ids, "dry idea"))[0] < -4
    assert meanings.relatedness([ids("cats")], [ids("cat")])[0] > -1


def test_definitions_link_a_very_rare_word_in_two_steps(meanings, ids):
    dream, armed, daymare = ids("dream", "armed", "daymare")
    linked, unlinked = meanings.relatedness([np.array([dream, armed])], [np.array([daymare, daymare])])
    assert linked > unlinked + 3
    chain = meanings.chain(dream, daymare)
    assert "daymare → nightmare (Webster 1913" in chain
    assert "nightmare → dream (" in chain
    assert meanings.chain(*ids("table", "anger")) == ""


def test_naturalness_orders_set_phrases_plausible_ones_and_salad(meanings, ids):
    set_phrase, plausible, salad = meanings.naturalness(columns(ids, "ice cream", "roast pigeon", "although the"))
    assert set_phrase > -1 > plausible > salad + 2
    forward, backward = meanings.naturalness(columns(ids, "rob a grave", "grave rob a"))
    assert forward > backward + 2


def test_reasons_and_definitions_name_their_sources(meanings, ids):
    assert meanings.clue_reason("to walk slowly", ids("amble")[0]).startswith("amble (WordNet: ")
    assert meanings.clue_reason("TV show", ids("Seinfeld")[0]) == "in the category “TV show”"
    assert meanings.definitions(ids("daymare")[0])[0][0] == "Webster 1913, noun"
    assert meanings.definitions(ids("otters")[0]) == meanings.definitions(ids("otter")[0])


def test_the_stored_tokens_are_those_that_a_clue_would_get(lexicon, meanings):
    glossary, table = meanings.glossary, meanings.glossary.table("tokens")
    headwords = np.random.default_rng(0).integers(1, len(glossary), 400)
    stored = [table["items"][table.span(headword)].tolist() for headword in headwords]
    assert list(tokens_of(lexicon.store, lexicon.texts(glossary["row"][headwords]))) == stored


def test_every_edge_is_found_and_no_other(meanings):
    glossary, edges = meanings.glossary, meanings.glossary.table("edges")
    starts = np.random.default_rng(0).integers(1, len(glossary), 300)
    origin, at = edges.places(starts)
    assert glossary.find_edges(starts[origin], edges["items"][at])[1].tolist() == at.tolist()
    joined = set(zip(starts[origin].tolist(), edges["items"][at].tolist(), strict=True))
    others = list(zip(starts[origin].tolist(), (edges["items"][at] + 1).tolist(), strict=True))
    found, _ = glossary.find_edges(*np.array(others).T)
    assert found.tolist() == [number for number, pair in enumerate(others) if pair in joined]


class LikesOtters:
    def __init__(self):
        self.read = []

    def cosines(self, clue, texts):
        self.read += texts
        return np.array([float(text.startswith("otter")) for text in texts])


def test_a_reranker_reads_each_thing_once_and_changes_the_order(lexicon, meanings, ids):
    reranking, thing = Meanings(lexicon), [ids("hammer", "otter", "hammer")]
    reranking.reranker = LikesOtters()
    assert meanings.clue_scores("it hits nails hard", thing).argmax() == 0
    first, again = (reranking.clue_scores("it hits nails hard", thing) for _ in range(2))
    assert first.argmax() == 1
    assert first[0] == first[2]
    assert (first == again).all()
    assert len(reranking.reranker.read) == 2


def test_a_reranker_reads_only_so_much_for_one_clue(lexicon):
    reranking = Meanings(lexicon)
    reranking.reranker = LikesOtters()
    for batch in np.array_split(lexicon.category("composable").ids[:1000], 10):
        reranking.clue_scores("it hits nails hard", [batch])
    assert len(reranking.reranker.read) == 200


def test_the_reranker_is_used_only_once_it_is_downloaded_whole(fresh_home, monkeypatch):
    def fetch(repository, name, local_dir, offline=False):
        if offline and name.endswith(".safetensors"):
            raise ConnectionError("no network")
        local_dir.mkdir(exist_ok=True)
        (local_dir / name).write_text("not a model")

    pytest.importorskip("safetensors")
    assert reranker.open_reranker() is None
    monkeypatch.setattr("huggingface_hub.hf_hub_download", lambda *given, **named: fetch(*given, **named, offline=True))
    with pytest.raises(MachineError, match="no network"):
        reranker.download_reranker()
    monkeypatch.setattr("huggingface_hub.hf_hub_download", fetch)
    with pytest.raises(MachineError, match="not that model"):
        reranker.download_reranker()
    assert not reranker.reranker_present()


def test_a_damaged_reranker_is_reported_until_it_is_removed(fresh_home):
    reranker.reranker_folder().mkdir(parents=True)
    for name in ("model.bin", "tokenizer.json"):
        (reranker.reranker_folder() / name).write_text("not a model")
    with pytest.raises(MachineError, match="damaged"):
        reranker.open_reranker()
    reranker.remove_reranker()
    assert reranker.open_reranker() is None
