"""Clues are understood as a crossword solver understands them, and so are synonyms, opposites and abbreviations."""

import pytest

import wordlathe
from wordlathe.building.sources.clues import CLUES, read_clues
from wordlathe.folding import fold
from wordlathe.lexicon.forms import Form
from wordlathe.lexicon.meanings.idiom import abbreviation_signs, blanks_in, forms_asked, without_markers

pytestmark = pytest.mark.usefixtures("lexicon")


def answers(query, limit=10):
    return [solution.terms[-1] for solution in wordlathe.query(query, limit=limit)]


@pytest.mark.parametrize(
    ("clue", "answer"),
    [
        ("baby swan", "cygnet"),
        ("needle case", "etui"),
        ("male sheep", "ram"),
    ],
)
def test_a_word_that_fits_beyond_doubt_is_first_however_rare(clue, answer):
    assert answers(f'x: word means "{clue}"')[0] == answer


@pytest.mark.parametrize(
    ("clue", "answer"),
    [
        ("___ Grande", "rio"),
        ("Buenos ___", "aires"),
        ("Gone With the ___", "wind"),
        ("Actress Thurman", "uma"),
        ("Novelist Hemingway", "ernest"),
        ("Summer, in France", "ete"),
        ("Halloween month: Abbr.", "oct"),
        ("Shrek, for one", "ogre"),
        ("Cried", "wept"),
        ("Birds that honk", "geese"),
    ],
)
def test_the_kinds_of_crossword_clue(clue, answer):
    assert answer in map(fold, answers(f'x: entry({len(answer)}) means "{clue}"', 3))


def test_a_limit_does_not_hide_a_rare_word_that_fits():
    query = 'x: word(4) means "needle case"'
    first, every = wordlathe.query(query, limit=3), wordlathe.query(query, limit=None)
    assert [each.terms for each in first] == [each.terms for each in every][:3]
    assert first[0].terms[0] == "etui" and first[0].score <= 0


def test_a_filled_blank_is_explained_by_its_phrase():
    assert "as in “Buenos Aires”" in wordlathe.query('x: entry(5) means "Buenos ___"')[0].explanation


@pytest.mark.parametrize(
    ("clue", "blanks"),
    [
        ('Shelley\'s "Queen ___"', [(["queen"], [])]),
        ("Big ___ (burger)", [(["big"], [])]),
        ("___ and cheese", [([], ["and", "cheese"])]),
        ("Word before fly or place", [([], ["fly"]), ([], ["place"])]),
        ("Suffix with kitchen", [(["kitchen"], [])]),
        ("snake_case", []),
    ],
)
def test_blanks_are_found_written_or_implied(clue, blanks):
    assert blanks_in(clue) == blanks


def test_markers_are_no_part_of_a_clues_meaning():
    assert without_markers("Poodle, for one")[0].strip(", ") == "Poodle"
    assert without_markers("Seat for one rider") == ("Seat for one rider", "")
    assert abbreviation_signs("Helper: Abbr.") == (True, False)
    assert abbreviation_signs("Dentist's deg.") == (False, True)
    assert abbreviation_signs("Dr. Seuss creature, e.g.") == (False, False)


@pytest.mark.parametrize(
    ("clue", "forms"),
    [
        ("took a risk", Form.PAST),
        ("places to eat", Form.PLURAL),
        ("Rowers' tools", Form.PLURAL),
        ("something that measures time", Form.PLAIN),
        ("Less wild", Form.COMPARATIVE | Form.PLAIN),
        ("Lake ___", 0),
    ],
)
def test_tense_and_number_match_the_answers(clue, forms):
    known = {"took": Form.PAST, "places": Form.PLURAL, "tools": Form.PLURAL, "rowers": Form.PLURAL}
    assert forms_asked(clue, lambda word: known.get(word, Form.PLAIN)) == forms


def test_crossword_fill_is_known_but_ranks_below_the_lists(lexicon):
    assert all(wordlathe.lookup(term).known for term in ("atad", "notso"))
    fill = wordlathe.query('x: entry; x = "atad"')[0]
    assert fill.score < wordlathe.query('x: entry; x = "icecream"')[0].score - 1


def test_the_bank_has_no_flawed_line():
    lines = [line for path in CLUES.glob("*.txt") for line in path.read_text("utf-8").splitlines()]
    assert [line for line in lines if not all(cell.strip() for cell in line.split("|")) or "|" not in line] == []
    assert len(read_clues()) > 15_000


def test_a_narrowing_word_narrows(lexicon):
    capitals = set(lexicon.texts(lexicon.category("European capital").ids))
    assert {"Rome", "Oslo"} <= capitals and not {"Lima", "Tokyo"} & capitals


def test_a_wider_verb_is_a_synonym_only_if_it_defines_the_word():
    found = answers('x: entry; x = synonym("prohibit")', None)
    assert {"forbid", "bar"} <= set(found) and not {"require", "command"} & set(found)
    assert "walk" in answers('x: entry; x = synonym("amble")', None)


def test_a_clipped_word_and_its_full_form_are_synonyms():
    assert "ukulele" in answers('x: entry; x = synonym("uke")', None)
    assert "chute" in answers('x: entry; x = synonym("parachute")', None)


def test_opposites_do_not_fall_back_on_words_of_the_same_side():
    found = answers('x: ["humongous", "whopping", "teeny", "spatula"]; antonyms("huge", x)')
    assert found[0] == "teeny"


@pytest.mark.parametrize(("word", "short"), [("sailor", "AB"), ("right", "R"), ("church", "CE"), ("Idaho", "ID")])
def test_abbreviations_include_those_of_cryptic_crosswords(word, short):
    assert wordlathe.query(f'x: ["{word}"]; abbreviation(x) = "{short}"')
