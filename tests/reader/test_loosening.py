import pytest

from wordlathe import engine
from wordlathe.language.parser import parse
from wordlathe.reader.cleaning import sentences_of
from wordlathe.reader.loosening import BEST_WEIGHT, loosen, relaxed
from wordlathe.reader.loosening.spotting import spotted_things
from wordlathe.reader.loosening.usual import cues_in, usual_steps
from wordlathe.reader.reading import Cues, Domain, Reading, Thing, Understanding


def thing(variables, description, role, **more):
    return Thing(tuple(variables), description, role, (Domain(f'"{description}"'),), **more)


def guesses(lexicon, text, *things, letters=()):
    things = things or (thing("a", "country", "given"), thing("b", "animal", "result"))
    return loosen(Understanding(True, text, things, cues=Cues(letters=letters)), lexicon)


def answers(lexicon, reading):
    return [solution.terms for solution in engine.search(reading.tree(), lexicon, 50, explain=False).solutions]


@pytest.mark.parametrize("step", usual_steps(), ids=lambda step: step.name)
def test_every_usual_step_is_a_sound_query_with_cues_that_exist(step):
    blanks = {"gone": "x", "new": "y", "place": "2nd", "other": "4th", "count": 4, "steps": 3}
    blanks |= {name: name for name in ("a", "b", "a1", "a2", "b1", "b2")}
    for condition in filter(None, (step.condition, step.exact)):
        parse(f"a, b, a1, a2, b1, b2: word\n{condition.format(**blanks)}")
    every_cue = cues_in(
        "anagram reverse drop add change move swap aloud rhyme spoonerize in the alphabet hidden not consecutive "
        "inside initials consonants vowels every other pig latin opposite order first letter last letter each "
        "two letters three letters first name last name using letters"
    )
    assert {cue for need in (*step.needs, *step.covers) for cue in need.split("|")} <= every_cue


@pytest.mark.parametrize(
    ("text", "letters", "step"),
    [
        ("Jumble it well.", (), "rearrange"),
        ("Look at it from right to left.", (), "reverse"),
        ("Lop one letter off somewhere, then jumble what you have.", (), "drop a letter and rearrange"),
        ("Let a K take the place of a T: a substitution.", ("k",), "change a letter to K"),
        ("Throw in an R and shuffle.", ("r",), "add R and rearrange"),
        ("Spoken, it is something else.", (), "say it aloud"),
        ("Make a spoonerism of it.", (), "spoonerize"),
    ],
)
def test_the_words_of_the_text_choose_the_first_guess(lexicon, text, letters, step):
    assert guesses(lexicon, text, letters=letters)[0].loosened == (f"guessed the step: {step}",)


def test_guesses_come_likeliest_first_and_all_say_what_was_loosened(lexicon):
    readings = guesses(lexicon, "Do something to it.")
    assert [r.weight for r in readings] == sorted((r.weight for r in readings), reverse=True)
    assert all(r.loosened and r.weight <= BEST_WEIGHT and r.tree() for r in readings)


def test_known_lengths_rule_out_steps(lexicon):
    things = thing("a", "country", "given", lengths=(5,)), thing("b", "body part", "result", lengths=(4,))
    steps = {reading.loosened[0] for reading in guesses(lexicon, "Do something to it.", *things)}
    assert "guessed the step: drop a letter" in steps
    assert "guessed the step: rearrange" not in steps


def test_three_things_are_joined_and_a_stray_one_can_be_left_out(lexicon):
    things = thing("a", "fruit", "given"), thing("x", "planet", "given"), thing("bc", "fruit", "result")
    readings = guesses(lexicon, "Drop two letters and rearrange.", *things)
    fitting = ("guessed the step: drop two letters and rearrange", "left out “planet”")
    found = answers(lexicon, next(reading for reading in readings if reading.loosened == fitting))
    assert {"pomegranate", "mango", "pear"} in [set(terms) for terms in found]


def test_given_letters_stay_text(lexicon):
    given = Thing((), "a word", "given", literal='Le"mon')
    first = guesses(lexicon, "Rearrange it.", given, thing("b", "fruit", "result"))[0]
    assert ("melon",) in answers(lexicon, first)


@pytest.mark.parametrize(
    "text", ["Name a country. Then name an animal.", "Name a country and an animal. How many ways can you swap them?"]
)
def test_what_is_not_wordplay_is_not_loosened(lexicon, text):
    assert loosen(Understanding(False, text), lexicon) == []


def test_a_text_that_the_reader_could_not_follow_is_tried_from_the_things_spotted_in_it(lexicon):
    text = "Jumbled up, a six-letter bird of prey is what? Why, a famous painter! (Last name only.)"
    first = loosen(Understanding(False, text), lexicon)[0]
    assert first.query.splitlines()[:2] == ['thing1: "bird of prey"(6)', 'thing2: "famous painter"']
    assert first.loosened[0] == "guessed the step: rearrange"
    assert first.loosened[1].startswith("used only the kinds of thing")


@pytest.mark.parametrize(
    ("text", "things"),
    [
        (
            "Name two mammals. Trade a letter to get a world capital. What's the capital?",
            ["mammal 2", "world capital 1"],
        ),
        ("Take a gem. Move it four places on, for a fruit seen in the supermarket.", ["gem 1", "fruit 1"]),
        ("Jumble COASTLINE for something a sailor fears.", ["COASTLINE 0", "something a sailor fears 1"]),
        ("For example, a dog is a god. Take the last name of an actor.", ["actor 1"]),
    ],
)
def test_things_are_spotted_and_words_about_the_wordplay_are_not(lexicon, text, things):
    spotted = spotted_things(sentences_of(text), lexicon)
    assert [f"{thing.description} {len(thing.variables)}" for thing in spotted] == things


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
    looser = next(reading for reading in relaxed(Reading(query), lexicon) if reading.loosened[0].startswith(note))
    assert looser.weight <= BEST_WEIGHT
    assert answer in [terms[0] for terms in answers(lexicon, looser)]


def test_the_only_link_between_two_things_is_never_dropped(lexicon):
    readings = relaxed(Reading("a: fruit; b: animal; a ~ b; len(a) = len(b)"), lexicon)
    dropped = [note for reading in readings for note in reading.loosened if note.startswith("dropped")]
    assert dropped == ["dropped the condition len(a) = len(b)"]
