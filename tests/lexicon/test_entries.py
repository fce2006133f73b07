"""What the built-in lexicon holds, and how familiar it takes each entry to be."""

import pytest
from lookups import ids_of, linked, standing

from wordlathe.errors import InputError
from wordlathe.lexicon.basic import BASIC


@pytest.mark.parametrize(
    ("category", "members", "others"),
    [
        ("word", "daymare, box, boxes, Polish, polish, don't, x-ray, selfie", "ice cream, etc, mg"),
        ("common word", "polish, ghouls", "Polish, NASA"),
        ("playable", "qi, aalii, polish, ghouls, emoji, vaping", "Polish, NASA, etc, approx, x-ray, don't"),
        ("phrase", "ice cream, hot dogs, gave up, Abraham Lincoln", "dream, x-ray, A. Lincoln"),
        ("name", "Ford, Abraham Lincoln, Beatles", "ford"),
        ("composable", "a, I, of, the, one's, don't, roast, chickens, Paris, Susan", "qi, ae, hes, eds, daymare, Ford"),
        ("noun", "dream, dreams, oxen", "quickly, went"),
        ("verb", "sing, sang, singing, texted", "oxen"),
        ("adjective", "big, bigger, happiest", "teacher"),
        ("adverb", "quickly", "dog"),
        ("plural", "mice, dogs, sheep, firemen, Italians", "dog, has, gas, Adams"),
        ("singular", "mouse, sheep", "mice"),
        ("past tense", "went, stopped, put, gave up", "seed, bed, going"),
    ],
)
def test_basic_categories_hold_what_their_names_say(lexicon, category, members, others):
    assert [text for text in members.split(", ") if standing(lexicon, category, text) is None] == []
    assert [text for text in others.split(", ") if standing(lexicon, category, text) is not None] == []


@pytest.mark.parametrize("name", BASIC)
def test_members_ascend_and_no_weight_is_above_zero(lexicon, name):
    members = lexicon.category(name)
    assert len(members) > 5000 and (members.ids[1:] > members.ids[:-1]).all()
    assert members.weights.min() > -15 and members.weights.max() <= 0


@pytest.mark.parametrize("text", ["recieve", "definately", "teh", "dont", "seperate", "Recieve", "machines gun"])
def test_misspellings_are_not_entries(lexicon, text):
    assert not len(ids_of(lexicon, text))


def test_fame_falls_from_everyday_words_to_dictionary_curiosities(lexicon):
    fames = [standing(lexicon, "word", word) for word in ("house", "portent", "daymare", "inappendiculate")]
    assert fames[0] == 0 and fames == sorted(set(fames), reverse=True) and fames[-1] <= -5.5


@pytest.mark.parametrize("word", ["paris", "york", "jones", "lewis", "las", "de", "al", "ami", "seis"])
def test_a_rare_word_does_not_inherit_the_fame_of_a_name_or_foreign_word(lexicon, word):
    assert standing(lexicon, "word", word) < -3


@pytest.mark.parametrize("word", ["will", "in", "apple", "rose", "bill", "die", "pain", "son", "hat"])
def test_an_everyday_word_keeps_its_fame_beside_such_a_twin(lexicon, word):
    assert standing(lexicon, "word", word) > -0.5


def test_playable_puts_every_everyday_word_before_the_words_that_only_players_know(lexicon):
    everyday = min(standing(lexicon, "playable", word) for word in ("loll", "tattletale", "acacia", "toothily"))
    assert everyday > max(standing(lexicon, "playable", word) for word in ("tain", "aalii", "anna", "mano"))


def test_a_part_of_speech_that_a_word_seldom_has_costs_more(lexicon):
    assert standing(lexicon, "noun", "sang") < standing(lexicon, "verb", "sang") - 2
    assert standing(lexicon, "verb", "dog") < standing(lexicon, "noun", "dog") - 0.5


def test_slurs_are_left_out_unless_asked_for_and_names_are_spared(lexicon):
    assert standing(lexicon, "word", "shit") is None
    assert "shit" not in linked(lexicon, "synonym", "crap")
    assert standing(lexicon.with_options(offensive=True), "word", "shit") is not None
    assert standing(lexicon, "name", "Dick Van Dyke") is not None


def test_a_minimum_score_leaves_out_rare_words(lexicon):
    fair = lexicon.with_options(min_score=50)
    assert standing(fair, "word", "portent") is not None and standing(fair, "word", "inappendiculate") is None


@pytest.mark.parametrize(
    ("name", "surname"),
    [("Abraham Lincoln", "lincoln"), ("Martin Luther King Jr.", "king"), ("Olivia de Havilland", "dehavilland")],
)
def test_a_surname_is_not_always_the_last_word(lexicon, name, surname):
    ids = ids_of(lexicon, name)
    span = (lexicon.column(column, ids).astype(int) for column in ("surname_start", "surname_stop"))
    assert lexicon.letters(ids).cut(*span).tolist() == [surname]


@pytest.mark.parametrize(
    ("link", "text", "best"),
    [
        ("synonym", "big", "large"),
        ("synonym", "sofas", "couches"),
        ("antonym", "hot", "cold"),
        ("antonym", "won", "lost"),
        ("kind", "poodle", "dog"),
        ("whole", "finger", "hand"),
        ("plural", "child", "children"),
        ("plural", "brother", "brothers"),
        ("plural", "sheep", "sheep"),
        ("plural", "mother-in-law", "mothers-in-law"),
        ("plural", "attorney general", "attorneys general"),
        ("singular", "hot dogs", "hot dog"),
        ("past", "sing", "sang"),
        ("past", "see", "saw"),
        ("past", "kick the bucket", "kicked the bucket"),
        ("base", "running", "run"),
        ("nickname", "Robert", "Bob"),
        ("capital", "Texas", "Austin"),
        ("state", "Kalamazoo", "Michigan"),
        ("symbol", "gold", "Au"),
    ],
)
def test_the_usual_target_of_a_link_has_the_best_weight(lexicon, link, text, best):
    targets = linked(lexicon, link, text)
    assert targets[best] == max(targets.values())


def test_an_indirect_antonym_ranks_lower(lexicon):
    assert linked(lexicon, "antonym", "huge")["small"] <= -1.5


def test_the_forms_of_a_name_start_with_the_name_itself(lexicon):
    forms = list(linked(lexicon, "form", "Abraham Lincoln"))
    assert forms[0] == "Abraham Lincoln" and {"Abe Lincoln", "Lincoln", "A. Lincoln"} < set(forms)


def test_an_unknown_link_lists_the_known_ones(lexicon):
    with pytest.raises(InputError, match=r"antonym.*capital"):
        linked(lexicon, "opposite of", "hot")


@pytest.mark.parametrize(
    ("a", "b", "same"),
    [
        ("dream", "dreams", True),
        ("mouse", "mice", True),
        ("go", "went", True),
        ("The Beatles", "Beatles", True),
        ("rose", "rise", False),
        ("doe", "does", False),
        ("see", "seed", False),
    ],
)
def test_forms_of_one_thing_share_a_lemma(lexicon, a, b, same):
    assert (lexicon.lemmas(ids_of(lexicon, a))[0] == lexicon.lemmas(ids_of(lexicon, b))[0]) == same


def test_derived_forms_of_slurs_are_hidden_and_innocent_words_that_contain_one_are_not(lexicon):
    def hidden(texts):
        return {text: bool(lexicon.store["offensive"][ids_of(lexicon, text)[0]]) for text in texts.split(", ")}

    offensive = hidden("niggerish, faggotry, whoredom, sluttier, Negroes, Negro, jewed, half-caste, Mongoloid race")
    innocent = hidden("snigger, niggardly, Scunthorpe, mishit, spicy, squawk, retardant, Jew, doo-wop, Homo erectus")
    assert [text for text, is_hidden in offensive.items() if not is_hidden] == []
    assert [text for text, is_hidden in innocent.items() if is_hidden] == []
