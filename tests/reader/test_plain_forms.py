"""What code makes of a plain form, whatever model wrote it."""

import pytest

from wordlathe import engine
from wordlathe.language.parser import parse
from wordlathe.reader.coverage import left_out, things_in
from wordlathe.reader.plain import are_tied, is_circular, parse_plain, with_conditions_of
from wordlathe.reader.queries import readings_of
from wordlathe.reader.words import words_of


def readings(lexicon, plain):
    return sorted(readings_of(parse_plain(plain), lexicon), key=lambda reading: -reading.weight)


def found(lexicon, plain, limit=10):
    solutions = engine.search(readings(lexicon, plain)[0].tree(), lexicon, limit, explain=False).solutions
    return [" ".join(solution.terms) for solution in solutions]


def test_a_person_is_also_tried_by_surname_at_a_lower_weight(lexicon):
    first, second, *_ = readings(lexicon, 'a: "famous poet"(5); b: "tree"; drop(a, any) = b')
    assert first.query == 'a: "famous poet"(5)\nb: tree\ndrop(a, any) = b'
    assert second.query == 'a: "famous poet"\nlen(last_name(a)) = 5\nb: tree\ndrop(last_name(a), any) = b'
    assert second.weight < first.weight


def test_a_category_is_also_tried_as_a_clue_and_as_a_composed_phrase_and_that_is_owned(lexicon):
    own, *wider = readings(lexicon, 'a: "tree"; b: "tool"; reverse(a) = b')
    assert not own.loosened
    for domain in ('b: entry means "tool"', 'b: composed(2..3) means "tool"'):
        assert next(each for each in wider if domain in each.query).loosened == ("let “tool” be anything like it",)


@pytest.mark.parametrize(
    ("description", "declared"),
    [
        ("word meaning wealthy", 'word means "wealthy"'),
        ("common word", '"common word"'),
        ("familiar two-word phrase", "phrase"),
        ("adjective describing soup", 'adjective means "soup"'),
        ("how a winner feels", 'entry means "how a winner feels"'),
    ],
)
def test_a_description_gives_its_domain(lexicon, description, declared):
    assert readings(lexicon, f'a: "{description}"; palindrome(a)')[0].query.splitlines()[0] == f"a: {declared}"


def test_a_reading_is_summed_up_in_plain_words(lexicon):
    reading = readings(lexicon, 'a: "tree"(5); b: "fish"; reverse(drop(a, 2nd)) ~ b')[0]
    assert reading.summary == (
        "a: tree, 5 letters",
        "b: fish",
        "a without its 2nd letter reversed, rearranged, gives b",
    )


def test_a_description_cannot_add_statements_to_a_query(lexicon):
    for reading in readings(lexicon, 'a: "word meaning x\\"; y: word; $z {0}"; b: "fish"; reverse(a) = b'):
        assert len(reading.tree().statements) == len(reading.query.splitlines())


@pytest.mark.parametrize(
    ("plain", "first"),
    [
        ('a: "planet"; lacks(a, "EAO")', None),
        ('a: "fabric"; pattern(a, "D_N_M")', "denim"),
        ('a: "word"; rack(a, "quiz", 0)', "quiz"),
        ('a: "word"; bee(a, "AHMNOY", "R")', "harmony"),
        ('a: "word"; wordle(a); guess(a, "SPEED", "GBGYB"); guess(a, "SENSE", "GYYBG"); contains(a, "C")', "scene"),
        ('a: "phrase"; spoonerize("belly jeans") = sound(a)', "jelly beans"),
    ],
)
def test_shorthand_is_written_out(lexicon, plain, first):
    assert next(iter(found(lexicon, plain)), None) == first


@pytest.mark.parametrize(
    ("text", "plain", "ignored"),
    [
        ("Name a five-letter tree. Drop the T to get a fish.", 'a: "tree"(5); b: "fish"; drop(a, "T") = b', ()),
        ("Name a five-letter tree with a Q.", 'a: "tree"; contains(a, "Q")', ("five-letter",)),
        ("Name a tree that has a Q and a Z.", 'a: "tree"; contains(a, "Q")', ("Z",)),
        ("Name a tree with three consecutive double letters.", 'a: "tree"; doubles(a) = 3', ("consecutive",)),
        ("Add a T to a tree, and rearrange it into a fish.", 'a: "tree"; b: "fish"; a + "T" = b', ("rearrange",)),
        ("Name a tree. Say it backward. It is a fish.", 'a: "tree"; b: "fish"; a = b', ("Say it backward.",)),
        ("Add a T to a tree, without rearranging, for a fish.", 'a: "tree"; b: "fish"; a + "T" = b', ()),
    ],
)
def test_what_a_plain_form_leaves_out_is_named_and_charged(text, plain, ignored):
    cost, stretches = left_out(parse_plain(plain), text, words_of(text))
    assert (stretches, cost > 0) == (ignored, bool(ignored))


def test_what_is_hidden_in_two_things_together_lies_across_the_join(lexicon):
    solutions = engine.search(
        readings(lexicon, 'a: "planet"; b: "month"; c: "body part"; contains(a + b, c)')[0].tree(), lexicon, 1
    ).solutions
    planet, month, part = (term.lower() for term in solutions[0].terms)
    assert part in planet + month
    assert part not in planet
    assert part not in month


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("Name a poet with a last name. Reverse it for a tool.", 'a: "poet"; b: "tool"; reverse(last_name(a)) = b'),
        ("Move each letter of a tool two places on for a hat.", 'a: "tool"; b: "hat"; shift(a, all, 2) = b'),
        ("Rearrange a trade into another trade. What are the two jobs?", 'a, b: "trade"; a ~ b'),
        ("Add a T to CAMEL. Rearrange the six letters into a tool.", 'a: "tool"; "CAMEL" + "T" ~ a'),
        ("Name a state whose postal abbreviation is a pronoun.", 'a: "state"; b: "pronoun"; abbreviation(a) = b'),
    ],
)
def test_words_for_parts_steps_and_totals_are_not_reported_as_ignored(lexicon, text, plain):
    words = words_of(text)
    assert left_out(parse_plain(plain), text, words, things_in(words, lexicon)) == (0, ())


def test_a_size_inside_a_description_is_no_part_of_it(lexicon):
    [plain, interrupted] = (f'a: "tool {size}that cuts"(3); palindrome(a)' for size in ("", "of three letters "))
    assert readings(lexicon, interrupted) == readings(lexicon, plain)


@pytest.mark.parametrize(
    ("step", "circular"),
    [
        ("a + b ~ b + a", True),
        ("a ~ a + b", True),
        ("a + any + b = a", True),
        ("subsequence(a, a)", True),
        ("related(b, b)", True),
        ("a + b = b + a", False),
        ("a + a = a + b", False),
    ],
)
def test_a_thing_compared_with_itself_is_noticed(step, circular):
    assert is_circular(parse_plain(f'a, b: "words"; {step}')) == circular


def test_a_size_one_less_than_the_one_used_is_still_left_out():
    text = "Name a tree in five letters and a fish in four letters that start alike."
    plain = parse_plain('a: "tree"(5); b: "fish"; starts(a, take(b, first))')
    assert left_out(plain, text, words_of(text))[1] == ("four letters",)


def test_a_form_borrows_only_conditions_on_one_thing_that_both_describe_alike():
    own = parse_plain('a: "tree"; b: "fish"(4); c: "bird"; a ~ b + c')
    other = 'a: "tree"; b: "fish"(4); c: "hat"; starts(a, "P"); len(b) > 5; ends(c, "T"); a = b + c'
    wanted = 'a: "tree"; starts(a, "P"); b: "fish"(4); c: "bird"; a ~ b + c'
    assert with_conditions_of(own, parse_plain(other)) == parse_plain(wanted)


def test_a_rack_that_a_short_question_gives_and_its_reading_lacks_is_named(lexicon):
    text = "words from the tiles vlorem and a blank"
    words = words_of(text)
    plain = parse_plain('a: "word"; rack(a, "a", 1)')
    assert "vlorem" in " ".join(left_out(plain, text, words, things_in(words, lexicon))[1])


def test_a_description_that_breaks_off_is_charged():
    text = "Name a tree, and rearrange it into a part of the roof."
    whole, broken = (parse_plain(f'a: "tree"; b: "part of the{end}"; a ~ b') for end in (" roof", ""))
    assert left_out(broken, text, words_of(text))[0] > left_out(whole, text, words_of(text))[0] == 0


@pytest.mark.parametrize(("last", "tied"), [("t = b", True), ("t = reverse(a)", False)])
def test_things_are_tied_through_a_named_result(last, tied):
    assert are_tied(parse(f"a, b: word; let t = drop(a, any); {last}").statements) == tied
