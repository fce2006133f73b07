import json

import pytest

import wordlathe
from wordlathe.cli import main
from wordlathe.errors import InputError
from wordlathe.solver.rounds.sheet import Item, sheet_of

pytestmark = pytest.mark.usefixtures("lexicon")


def firsts(text, **options):
    return [
        " ".join(each.solutions[0].terms) if each.solutions else None for each in wordlathe.play_round(text, **options)
    ]


@pytest.mark.parametrize(
    ("line", "parts"),
    [
        ("OUST + T", ("OUST", "T", "", ())),
        ("3. USUAL – U (biblical king)", ("USUAL", "U", "biblical king", ())),
        ("Frozen treat (3,5)", ("Frozen treat", "", "", (3, 5))),
        ("MERRY-GO-ROUND", ("MERRY-GO-ROUND", "", "", ())),
    ],
)
def test_an_item_has_parts(line, parts):
    item = Item.of(line)
    assert (item.given, item.extra, item.hint, item.lengths) == parts


@pytest.mark.parametrize(
    "text",
    [
        "Do it.\nExample: AB -> Cd\n\nX\nY",
        "\ufeffDo it.\r\n\r\nex. AB → Cd\r\nX\r\n\r\nY\r\n",
        "Do it.\nAB => Cd\n\nX\nY",
    ],
)
def test_a_sheet_is_read_however_it_is_laid_out(text):
    sheet = sheet_of(text)
    assert (sheet.instruction, sheet.examples) == ("Do it.", ((Item.of("AB"), "Cd"),))
    assert [item.text for item in sheet.items] == ["X", "Y"]


def test_an_instruction_is_applied_to_each_item_and_one_without_an_answer_costs_nothing():
    assert firsts("Rearrange each word to name a fruit.\n\nCHEAP\nZZZZ\n!!\nLUMP") == ["peach", None, None, "plum"]


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("Example: MILE -> lime\n\nCHEAP\nAMONG\nLUMP", ["peach", "mango", "plum"]),
        ("Example: RAIN + D -> drain\n\nRAGON + D\nLOUD + C", ["dragon", "cloud"]),
        ("Example: SHOT SCOLD -> hot cold\n\nCOLD KNEW\nFLOW THIGH", ["old new", "low high"]),
    ],
)
def test_the_rule_is_worked_out_from_the_example(text, answers):
    assert firsts(text) == answers


def test_a_query_may_stand_in_place_of_the_instruction_and_is_given_back():
    result = wordlathe.play_round('a: country; item + extra ~ a; a != "item"\n\nRAN + I\nPER + U (Andes)')
    assert [each.solutions[0].terms for each in result] == [("Iran",), ("Peru",)]
    assert result.readings[0].query == 'a: country; item + extra ~ a; a != "item"'


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Anagram each word.", "no items"),
        ("a: country; item ~ b\n\nRAIN", "b"),
        ("a: zxqvw; item ~ a\n\nRAIN", "no category"),
        ("Anagram each word.\n\n" + "A\n" * 10_001, "limit is 10,000"),
        ("x" * 10_001 + "\n\nA", "limit is 10,000"),
    ],
    ids=range(5),
)
def test_bad_input_is_named(text, message):
    with pytest.raises(InputError, match=message):
        wordlathe.play_round(text)


def test_a_round_that_runs_out_of_time_says_so_and_keeps_every_item():
    result = wordlathe.play_round("a: word; item ~ a\n\n" + "".join(f"RAIN{n}\n" for n in range(5000)), timeout=0.2)
    assert (result.stopped, len(result.items), result.items[-1].complete) == ("timeout", 5000, False)


def test_the_command_prints_json_csv_and_a_table(capsys):
    text = "a: country; item ~ a\n\nRAIN\n=QQQ"
    assert main(["round", text, "--json"]) == 0
    items = json.loads(capsys.readouterr().out)["items"]
    assert [(each["item"], [row["terms"] for row in each["results"]]) for each in items] == [
        ("RAIN", [["Iran"]]),
        ("=QQQ", []),
    ]
    assert main(["round", text, "--csv"]) == 0
    assert capsys.readouterr().out.endswith("'=QQQ,,,\n")
    assert main(["round", "a: country; item ~ a\n\nQQQ"]) == 1
    assert "no answer" in capsys.readouterr().out
