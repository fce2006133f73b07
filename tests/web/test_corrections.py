from contextlib import suppress

import pytest

from wordlathe.errors import InputError
from wordlathe.language import reference
from wordlathe.language.operations import OPERATIONS
from wordlathe.language.parser import parse
from wordlathe.web.corrections import NEW_LINES, corrected, lines_of, unused_things
from wordlathe.web.links import GROUPS, SIZES

THINGS = "a: fruit\nb: word\n"


def said(line):
    def words(piece):
        chosen = [words for value, words, _ in piece.get("options", ()) if value == piece["value"]]
        return (
            piece.get("words") or piece.get("variable") or (chosen[0] if chosen else piece["value"] or piece["blank"])
        )

    return " ".join(words(piece) for piece in line["pieces"] if not (piece.get("options") and piece["blank"]))


def controls(query):
    return [piece for line in lines_of(query) for piece in line["pieces"] if "id" in piece]


def after(text, label, value):
    """The text once the last control with this label is set."""
    query = parse(text)
    return corrected(query, [each["id"] for each in controls(query) if each["label"] == label][-1], value).source


@pytest.mark.parametrize(
    ("statement", "words"),
    [
        ("a[:-2] ~ b", "a without its last 2 letters rearranges to b"),
        ("a[1:-1] = b", "a without its first letter without its last letter is the same as b"),
        ("b = a[-3:]", "b is the same as a keeping only its last 3 letters"),
        ('b = reverse(replace(a, 3rd, "p"))', "b is the same as a changing its 3rd letter to p reversed"),
        ("b = insert(a, middle, any)", "b is the same as a adding any letter in the middle"),
        ("b = move(a, 2nd_last, first)", "b is the same as a moving its 2nd-to-last letter to the start"),
        ("sound(a) = sound(b)", "a said aloud sounds like b said aloud"),
        ("sound(b) = drop(sound(a), last)", "b said aloud sounds like a said aloud without its last sound"),
        ("b = take(a, any(3..))", "b is the same as a keeping only any 3 or more letters in a row"),
        ("prefer words(a) >= 2", "Preferably, the number of words in a is at least 2"),
        ("last_name(a) in bird", "a by last name is in the category bird any"),
    ],
)
def test_a_step_is_put_in_plain_words(statement, words):
    assert said(lines_of(parse(THINGS + statement))[-1]) == words


@pytest.mark.parametrize(
    ("before", "label", "value", "expected"),
    [
        ("a[:-2] ~ b", "Position", "first(3)", "drop(a, first(3)) ~ b"),
        ("a[:-2] ~ b", "Step", "take", "take(a, last(2)) ~ b"),
        ("a[:-2] ~ b", "Step", "none", "a ~ b"),
        ("a[:-2] ~ b", "Step", "then reverse", "reverse(drop(a, last(2))) ~ b"),
        ("a[:-2] ~ b", "Link", "sounds", "sound(a[:-2]) = sound(b)"),
        ("sound(a) = sound(b)", "Link", "rhymes", "rhymes(a, b)"),
        ("sound(b) = drop(sound(a), last)", "Step", "replace", "sound(b) = replace(sound(a), last, any_sound)"),
        ("b = a", "New step", "move", "b = move(a, first, last)"),
        ("b = a", "New step", "sound", "sound(b) = sound(a)"),
        ("b = a", "New step", "capital", "b = capital(a)"),
        ("b = a", "New step", "+", 'b = a + ""'),
        ("sound(b) = sound(a)", "Step", "none", "b = a"),
        ("b = reverse(a[1:])", "Step", "earlier", "b = drop(reverse(a), first)"),
        ("b = reverse(a)", "Thing", "then last_name", "b = reverse(last_name(a))"),
        ("b = reverse(a)", "Thing", "b", "b = reverse(b)"),
        ("b = drop(a, any)", "Position", '""', 'b = drop(a, "")'),
        ('b = replace(a, "c", any)', "Thing", "vowel", 'b = replace(a, "c", vowel)'),
        ('b = a + "s"', "Join", "turn", 'b = "s" + a'),
        ('b = a + "s"', "Join", "right", "b = a"),
        ("b = a or b ~ a", "Join", "left", "b ~ a"),
        ("b = a or b ~ a", "Link", "rhymes", "b = a or rhymes(b, a)"),
        ("not b ~ a", "Link", "contains", "not contains(b, a)"),
        ("b = word(a, first)", "Which word", "last", "b = word(a, last)"),
        ("b = shift(a, all, 1)", "Number", "1 to 25", "b = shift(a, all, 1..25)"),
        ("len(a) = 5", "Count", "len", "len(a) = len(b)"),
        ("a ~ b", "Link", "palindrome", "palindrome(a)"),
        ("a in bird", "Link", "matches", "a in /*/"),
        ("a in /*/", "Pattern", "c?t", "a in /c.t/"),
        ("b = move(a, first, last)", "Where", "middle", "b = move(a, first, middle)"),
        ('b = replace(a, any, "p")', "Letters", "", "b = replace(a, any, any)"),
        ('b ~ a + "ay"', "Letters", "ee", 'b ~ a + "ee"'),
        ("words(a) = 1", "Number", "2", "words(a) = 2"),
        ("c: bird(5) & /r*/", "Category", "body part", 'c: "body part"(5) & /r*/'),
        ("c: bird(5)", "Letters", "4 to 6", "c: bird(4..6)"),
        ("c: bird(5)", "Letters", "4, 3+", "c: bird(4, 3..)"),
        ("c: bird(5)", "Letters", "", "c: bird"),
        ("c: bird", "Clue", 'says "hoo"\nc = a', 'c: bird means "says \\"hoo\\" c = a"'),
    ],
)
def test_a_control_changes_its_own_node_and_nothing_else(before, label, value, expected):
    assert after(THINGS + before, label, value) == THINGS + expected


def test_one_link_of_a_chain_can_be_left_out():
    query = parse("a, b, c: word\na[0] = b[0] = c[0]")
    assert corrected(query, lines_of(query)[1]["actions"]["remove"], "").source == "a, b, c: word\nb[0] = c[0]"


def acted(text, line, action):
    query = parse(text)
    return corrected(query, lines_of(query)[line]["actions"][action], "").source


def test_a_thing_that_is_removed_leaves_its_sums_and_takes_its_other_steps_along():
    assert acted(THINGS + "c: bird\na + c ~ b\nlen(c) = 4", 2, "remove") == THINGS + "a ~ b"


@pytest.mark.parametrize(
    ("before", "action", "expected", "switched_on"),
    [
        ("a ~ b", "not", "not a ~ b", ["not"]),
        ("not a ~ b", "not", "a ~ b", []),
        ("a not in bird", "not", "a in bird", []),
        ("not a ~ b", "prefer", "prefer not a ~ b", ["not", "prefer"]),
        ("prefer a ~ b", "prefer", "a ~ b", []),
        ("prefer a = b or a ~ b", "or", "prefer a = b or a ~ b or a ~ b", ["prefer"]),
    ],
)
def test_a_step_is_denied_made_optional_or_given_an_alternative(before, action, expected, switched_on):
    assert acted(THINGS + before, 2, action) == THINGS + expected
    assert lines_of(parse(THINGS + expected))[2]["switched_on"] == switched_on


def test_a_thing_that_is_removed_takes_only_its_own_alternative():
    assert acted(THINGS + "c: bird\na ~ c or a ~ b", 2, "remove") == THINGS + "a ~ b"


def test_a_named_result_comes_before_the_steps_so_that_any_of_them_can_use_it():
    named = corrected(parse(THINGS + "b ~ a"), "new.line", "let").source
    assert after(named, "Thing", "c") == THINGS + "let c = a\nb ~ c"


def test_things_move_among_things_and_steps_among_steps():
    text = "a: fruit\nlen(a) = 4\nb: word\na ~ b"
    assert acted(text, 2, "up") == "b: word\nlen(a) = 4\na: fruit\na ~ b"
    assert acted(text, 1, "down") == "a: fruit\na ~ b\nb: word\nlen(a) = 4"


def test_a_new_thing_is_unused_until_a_new_step_leads_to_it():
    query = corrected(parse(THINGS + "a ~ b"), "new.thing", "")
    assert unused_things(query) == ["c"]
    query = corrected(query, "new.line", "step reverse")
    assert query.source == THINGS + "c: entry\na ~ b\nreverse(a) = c" and not unused_things(query)


def test_every_new_line_fits_and_can_be_told():
    for value, words, _ in NEW_LINES:
        assert words and said(lines_of(corrected(parse(THINGS), "new.line", value))[-1])


def test_every_operation_on_things_can_be_picked():
    offered = {value.removeprefix("step ") for value, _, _ in NEW_LINES} | set(SIZES) | set(GROUPS)
    blanks = {name for name, operation in OPERATIONS.items() if operation.topic == "places"} | {"phones"}
    assert set(OPERATIONS) - offered - blanks - set(lines_of(parse("1 = 1"))[0]["actions"]) == {
        "*",
        "and",
        "chain",
        "capitals",
    }


def test_things_that_are_separated_stay_different():
    query = parse("a, b: fruit")
    separated = corrected(query, lines_of(query)[0]["actions"]["separate"], "")
    assert separated.source == "a: fruit\nb: fruit\ndifferent(a, b)"


@pytest.mark.parametrize(("label", "value", "advice"), [("Letters", "five", "5-7"), ("Link", "eats", "choices")])
def test_a_value_that_cannot_be_used_is_explained(label, value, advice):
    with pytest.raises(InputError, match=advice):
        after(THINGS + "a ~ b", label, value)


@pytest.mark.parametrize("control", ["", "9.1", "0.0", "0.up", "-1.1"])
def test_a_control_that_is_not_there_is_refused(control):
    with pytest.raises(InputError, match="no such control"):
        corrected(parse(THINGS), control, "x")


def test_every_example_of_the_language_has_words_and_controls_that_accept_their_own_values():
    for text in reference.examples():
        query = parse(text)
        assert all(said(line) for line in lines_of(query))
        for control in controls(query):
            corrected(query, control["id"], control["value"])
            for value, _, _ in control["options"][::29]:
                with suppress(InputError):
                    corrected(query, control["id"], value)


def test_an_unknown_category_is_pointed_at(client):
    reply = client.post("/api/readings", json={"query": "a: fruit\nreverse(a) in frute"}).json()
    assert reply["offset"] == 23 and "fruit" in reply["error"]
