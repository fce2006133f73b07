import pytest

from wordlathe import engine
from wordlathe.reader.loosening import CHEAPEST, loosen, relaxed
from wordlathe.reader.reading import WeightedReading


def answers(lexicon, reading):
    return [solution.terms for solution in engine.search(reading.tree(), lexicon, 50, explain=False).solutions]


def test_looser_readings_come_likeliest_first_and_keep_what_was_ignored(lexicon):
    readings = loosen(
        [WeightedReading("a: fruit(5); b: bird; drop(a, first) = b", -1, ignored=("Be quick.",))], lexicon
    )
    assert [r.weight for r in readings] == sorted((r.weight for r in readings), reverse=True)
    assert {(len(r.loosened), r.ignored) for r in readings} == {(1, ("Be quick.",))}


@pytest.mark.parametrize(
    ("query", "note", "answer"),
    [
        ('a: songbird; a = "ostrich"', "widened “songbird” to “bird”", "ostrich"),
        ('a: fruit; a = reverse("loots")', "let “fruit” be any entry", "stool"),
        ('a: fruit; a = "bluespoon"', "let “fruit” be any two words", "blue spoon"),
        ('a: entry means "what a fruit is"; a ~ "nomel"', "took “what a fruit is” as “fruit”", "lemon"),
        ('a: fruit(6); a ~ "nomel"', "ignored the length of “fruit”", "lemon"),
        ('a: fruit & /z*/; a ~ "nomel"', "ignored the pattern /z*/", "lemon"),
        ('a: fruit; a ~ "nomel"; palindrome(a)', "dropped the condition palindrome(a)", "lemon"),
        ('a: country; drop(a, 2nd) = "chin"', "let the position 2nd be any", "China"),
        ('a: fruit; replace(a, first, "z") = "demon"', 'let the letter "z" be any', "lemon"),
        ('a: fruit; a = "nomel"', "let the letters come in any order", "lemon"),
        ('a: fruit; a = "pair"', "compared sounds, not spellings", "pear"),
        ('a: fruit; sound(a) = reverse(sound("nomel"))', "compared spellings, not sounds", "lemon"),
        ('a: "U.S. president"; a ~ "crater"', "used the last name", "Jimmy Carter"),
        ('a: "U.S. president"; last_name(a) = "jimmycarter"', "used the whole name", "Jimmy Carter"),
        ('a: movie; a = "wizardofoz"', "allowed other forms", "The Wizard of Oz"),
    ],
)
def test_each_relaxation_says_what_it_did_and_finds_the_answer(lexicon, query, note, answer):
    looser = next(
        reading for reading in relaxed(WeightedReading(query), lexicon) if reading.loosened[0].startswith(note)
    )
    assert looser.weight <= CHEAPEST
    assert answer in [terms[0] for terms in answers(lexicon, looser)]


def test_the_only_link_between_two_things_is_never_dropped(lexicon):
    readings = relaxed(WeightedReading("a: fruit; b: animal; a ~ b; len(a) = len(b)"), lexicon)
    dropped = [note for reading in readings for note in reading.loosened if note.startswith("dropped")]
    assert dropped == ["dropped the condition len(a) = len(b)"]


@pytest.mark.parametrize(
    "step", ['drop(last_name(a), first) = "jimmyarter"', 'reverse(word(a, first)) ~ "carter jimmy"']
)
def test_the_word_that_a_step_left_alone_may_be_part_of_the_result(lexicon, step):
    readings = relaxed(WeightedReading(f'a: "U.S. president"; {step}'), lexicon)
    [kept] = [reading for reading in readings if reading.loosened == ("kept the other word of the name",)]
    assert answers(lexicon, kept) == [("Jimmy Carter",)]
