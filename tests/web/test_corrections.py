from contextlib import suppress

import pytest

from wordlathe.errors import InputError
from wordlathe.language import reference
from wordlathe.language.parser import parse
from wordlathe.web.corrections import corrected, lines_of

THINGS = "a: fruit\nb: word\n"


def said(line):
    def words(piece):
        chosen = [words for value, words, _ in piece.get("options", ()) if value == piece["value"]]
        return (
            piece.get("words") or piece.get("variable") or (chosen[0] if chosen else piece["value"] or piece["blank"])
        )

    return " ".join(map(words, line["pieces"]))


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
        ("sound(a) = sound(b)", "a add a step sounds like b"),
        ("sound(b) = drop(sound(a), last)", "the sound of b is the same as the sound of a without its last sound"),
        ("b = take(a, any(3..))", "b is the same as a keeping only any 3 or more letters in a row"),
        ("prefer words(a) >= 2", "Preferably, the number of words in a is at least 2"),
        ("last_name(a) in bird", "a by last name is in bird any"),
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
        ("a[:-2] ~ b", "Link", "homophones", "sound(a[:-2]) = sound(b)"),
        ("sound(a) = sound(b)", "Link", "rhymes", "rhymes(a, b)"),
        ("sound(b) = drop(sound(a), last)", "Step", "replace", "sound(b) = replace(sound(a), last, any_sound)"),
        ("a = b", "Step", "move", "move(a, first, last) = b"),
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


def test_things_that_are_separated_stay_different():
    query = parse("a, b: fruit")
    separated = corrected(query, lines_of(query)[0]["actions"]["separate"], "")
    assert separated.source == "a: fruit\nb: fruit\ndifferent(a, b)"


@pytest.mark.parametrize(("label", "value", "advice"), [("Letters", "five", "5-7"), ("Link", "eats", "choices")])
def test_a_value_that_cannot_be_used_is_explained(label, value, advice):
    with pytest.raises(InputError, match=advice):
        after(THINGS + "a ~ b", label, value)


@pytest.mark.parametrize("control", ["", "9.1", "0.0", "0.remove", "-1.1"])
def test_a_control_that_is_not_there_is_refused(control):
    with pytest.raises(InputError, match="no such control"):
        corrected(parse(THINGS), control, "x")


def test_every_example_of_the_language_has_words_and_controls_that_accept_their_own_values():
    for text in reference.examples():
        query = parse(text)
        assert all(said(line) for line in lines_of(query))
        for control in controls(query):
            corrected(query, control["id"], control["value"])
            for value, _, _ in control["options"][::7]:
                with suppress(InputError):
                    corrected(query, control["id"], value)


def test_an_unknown_category_is_pointed_at(client):
    reply = client.post("/api/readings", json={"query": "a: fruit\nreverse(a) in frute"}).json()
    assert reply["offset"] == 23 and "fruit" in reply["error"]
