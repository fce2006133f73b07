"""Every format, however it was saved, gives the entries of the clean file; and a bad file is named for what it is."""

import codecs
import gzip
import io
import json
import math
import random
import unicodedata
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordlathe.errors import InputError
from wordlathe.lists import entries as limits
from wordlathe.lists.formats import content as unpacking
from wordlathe.lists.formats import read_entries
from wordlathe.lists.formats.choices import AmbiguousFile, Choices
from wordlathe.lists.listfile import plain_number

SCORED = [("null", 20), ("crème brûlée", 60), ("NA", 10), ("true", 40), ("O’Hare", 45), ("50 Cent", 35), ("yam", 5)]
PLAIN = [(text, None) for text, _ in SCORED]


def lines(pattern, head=""):
    return head + "".join(pattern.format(t=t, s=s, n=n) + "\n" for n, (t, s) in enumerate(SCORED, 1))


def read(content, shown="list", **choices):
    entries, report = read_entries(content.encode() if isinstance(content, str) else content, shown, Choices(**choices))
    return list(zip(entries.texts, map(plain_number, entries.scores.tolist()), strict=True)), report


def texts(content, **choices):
    return [text for text, _ in read(content, **choices)[0]]


def workbook(**sheets):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


FORMATS = {
    "plain": (lines("{t}"), PLAIN),
    "quoted": (lines('"{t}"'), PLAIN),
    "curly quotes": (lines("“{t}”"), PLAIN),
    "bullets": (lines("• {t}"), PLAIN),
    "dashes under a title": (lines("- {t}", "Things to try:\n"), PLAIN),
    "numbered": (lines("{n}. {t}"), PLAIN),
    "numbered with brackets": (lines("({n}) {t}"), PLAIN),
    "numbered with spaces": (lines("{n} {t}"), PLAIN),
    "numbered with tabs": (lines("{n}.\t{t}"), PLAIN),
    "lines of a program": (lines('    "{t}",'), PLAIN),
    "lines of a program, the last without its comma": (lines("'{t}',").removesuffix(",\n"), PLAIN),
    "lettered": ("".join(f"{letter}. {t}\n" for letter, (t, _) in zip("ABCDEFG", SCORED, strict=True)), PLAIN),
    "trailing commas": (lines("{t},"), PLAIN),
    "underlined title": (lines("{t}", "Favourites\n==========\n"), PLAIN),
    "comments": (lines("{t}", "# from the quiz, 2019\n"), PLAIN),
    "one line": (", ".join(text for text, _ in SCORED), PLAIN),
    "ukacd": (lines("{t}", f"Copyright (c) Someone\nAll rights reserved; use, copy, share.\n{'-' * 68}\n"), PLAIN),
    "scored": (lines("{t};{s}"), SCORED),
    "scored with comments": (lines('{t};{s};a 5" clue, long; and odd'), SCORED),
    "decimal point": (lines("{t};{s}.0"), SCORED),
    "decimal comma": (lines("{t};{s},0"), SCORED),
    "quoted decimal comma": (lines('"{t}","{s},0"'), SCORED),
    "stray spaces": (lines('  "{t}" ; {s} '), SCORED),
    "numbered and scored": (lines("{n}. {t};{s}"), SCORED),
    "csv": (lines("{t},{s}"), SCORED),
    "csv with a header": (lines("{n},{s},{t},x", "ID,Score,Word,Origin\n"), SCORED),
    "csv with a title": (lines("{t},{s}", "My words,\nSaved in May, 2020\n,\nentry,score\n"), SCORED),
    "title and no header": (lines("{t};{s}", "My best words\n"), SCORED),
    "foreign header": (lines("{t};{s}", "Begriff;Punkte\n"), SCORED),
    "excel hint": (lines("{t};{s}", "sep=;\nword;score\n"), SCORED),
    "total row": (lines("{t},{s}", "word,score\n") + "Total,215\n", SCORED),
    "total row and no header": (lines("{t};{s}") + "Total;215\n", SCORED),
    "year is no score": (lines("{t},19{s}", "name,year\n"), PLAIN),
    "tsv": (lines("{t}\t{s}"), SCORED),
    "markdown table": (lines("| {t} | {s} |", "| word | score |\n|---|---|\n"), SCORED),
    "code fence": (lines("{t},{s}", "```csv\n") + "```\n", SCORED),
    "word and count": (lines("{t} {s}"), SCORED),
    "count and word": (lines("   {s} {t}"), SCORED),
    "json": (json.dumps([text for text, _ in SCORED], ensure_ascii=False), PLAIN),
    "json pairs": (json.dumps(SCORED), SCORED),
    "json objects": ("// saved\n" + json.dumps([{"word": t, "score": s} for t, s in SCORED], indent=1), SCORED),
    "json mapping": (json.dumps(dict(SCORED)), SCORED),
    "json lines": (lines('{{"text": "{t}", "score": {s}}}'), SCORED),
}
SAVINGS = [
    str.encode,
    lambda text: text.encode("utf-8-sig"),
    lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    lambda text: text.encode("utf-16-le"),
    lambda text: text.encode("utf-16-be"),
    lambda text: text.replace("\n", "\r\n").encode("cp1252") + b"\x1a",
    lambda text: text.replace("\n", "\r").encode(),
    lambda text: f"\n\n{text}\n \n".replace("\nyam", "\n\nyam").encode(),
    lambda text: unicodedata.normalize("NFD", text).rstrip().encode(),
    lambda text: gzip.compress(text.encode("utf-16")),
]


@pytest.mark.parametrize("name", FORMATS)
def test_each_format_gives_the_same_entries_however_it_is_saved(name):
    text, expected = FORMATS[name]
    assert [read(save(text))[0] for save in SAVINGS] == [expected] * len(SAVINGS)


def test_a_guessed_encoding_is_reported_and_any_other_can_be_named():
    found, report = read("yam\npiñata\n".encode("cp1252"))
    assert found[1][0] == "piñata" and 'Windows-1252, as in "piñata"' in report.notes[0]
    found, report = read("café\rcrème\r".encode("mac-roman"))
    assert [text for text, _ in found] == ["café", "crème"] and "as Mac Roman" in report.notes[0]
    assert "such as mac-roman" in read("café\n".encode("mac-roman"))[1].notes[0]
    assert texts("café\n".encode("mac-roman"), encoding="mac-roman") == ["café"]
    assert texts("Dvořák\n".encode("cp1250"), encoding="windows-1250") == ["Dvořák"]
    assert texts("café\nyam\n".encode("utf-16-le"), encoding="UTF-16LE") == ["café", "yam"]
    with pytest.raises(InputError, match="no encoding 'hex'"):
        read(b"yam", encoding="hex")


def test_a_workbook_gives_its_cells_as_they_were_typed():
    rows = [["My words"], [], ["Word", "Score"], *([True if t == "true" else t, float(s)] for t, s in SCORED)]
    book = workbook(Notes=[["About this file"]], Words=rows, Empty=[])
    assert read(book)[0] == read(gzip.compress(book))[0] == SCORED
    assert read(workbook(One=[["yam", 1.234], ["pea", 2]]))[0] == [("yam", 1.234), ("pea", 2)]
    assert read(workbook(One=[[line] for line in lines("{t};{s}").splitlines()]))[0] == SCORED


def test_several_sheets_are_an_ambiguity():
    book = workbook(Birds=[["wren"]], Fish=[["cod"]])
    with pytest.raises(AmbiguousFile, match=r'"Birds", "Fish".*--sheet'):
        read(book)
    assert texts(book, sheet="fish") == texts(book, sheet="2") == ["cod"]


def test_several_columns_of_text_are_an_ambiguity_that_a_heading_or_number_settles():
    table = "country,capital\nPeru,Lima\nChad,N'Djamena\n"
    with pytest.raises(AmbiguousFile, match=r'"country".*"capital".*--column'):
        read(table)
    assert texts(table, column="Capital") == ["Lima", "N'Djamena"]
    assert texts("Peru,Lima\nMali,Bamako\n", column="2") == ["Lima", "Bamako"]
    assert read_entries(b"capital,size,country\nLima,9,Peru\n", "x", name="Capitals")[0].texts == ["Lima"]
    with pytest.raises(InputError, match=r'"town" is not one of its columns.*"capital"'):
        read(table, column="town")


def test_several_columns_of_scores_are_an_ambiguity():
    table = "word,old score,new score\nyam,1,2\n"
    with pytest.raises(AmbiguousFile, match="--score-column"):
        read(table)
    assert read(table, score_column="new score")[0] == [("yam", 2)]
    assert read(table, score_column="none")[0] == [("yam", None)]


@pytest.mark.parametrize(
    "entries",
    [
        ["Paris", "Washington, D.C.", "Earth, Wind & Fire"],
        ["yam", "to be; or not", "pea", "10,000 Maniacs"],
        ["Apollo 11", "Apollo 12", "Apollo 13"],
        ["2 Broke Girls", "30 Rock", "Cheers"],
        ["word", "sword", "name"],
        ["'tis", "-ology", '"Weird Al" Yankovic', "#hashtag", "[sic]"],
        ["A. A. Milne", "B. B. King", "C. S. Lewis"],
        ["A. Lincoln", "B. Franklin", "C. Darwin", "D. Boone"],
        ["rock", "'n'", "roll", "“Heroes”", "'a' or 'b'", '12" single'],
        ["uh oh", "vitamin B", "plan B"],
    ],
)
def test_entries_that_look_like_another_format_stay_whole(entries):
    assert texts("\n".join(entries)) == entries


def test_a_comma_in_every_line_is_an_ambiguity_that_whole_lines_settles():
    with pytest.raises(AmbiguousFile, match="--whole-lines"):
        read("Austin, Texas\nSalem, Oregon\n")
    assert texts("Austin, Texas\nSalem, Oregon\n", whole_lines=True) == ["Austin, Texas", "Salem, Oregon"]


def test_the_heading_of_a_single_column_needs_some_sign():
    assert texts("A report\n\nword\nyam\n", shown="a.csv") == texts("Word\nyam\n") == ["yam"]
    assert texts("root\nyam\n", column="root") == ["yam"]
    assert "--column" in read("word\nyam\n")[1].notes[0]


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("cheeses.csv", "Cheese\nBrie\nFeta"),
        ("/home/my-cherries.CSV", "cherry\nbing\nrainier"),
        ("data.csv", "Fruit name\nFig\nLime"),
        ("data.csv", "Animal\ncat\ndog"),
        ("data.tsv", "dog_breed\npug\nboxer"),
        ("data.csv", '"Nation"\nChad\nCuba\nFiji\nMali\nPeru\nTogo'),
    ],
)
def test_the_header_of_a_one_column_table_is_no_entry(file, text):
    assert texts(text, shown=file) == text.split("\n")[1:]


def test_a_lone_column_may_have_a_title_and_empty_columns_beside_it():
    assert texts("Dairy report\n\nCheese\nBrie\nFeta\n", shown="cheeses.csv") == ["Brie", "Feta"]
    assert texts("Cheese,,\nBrie,,\nFeta,,\n", shown="cheeses.csv") == ["Brie", "Feta"]


def test_a_missing_score_loses_no_entry():
    expected = [("hot dog", None), ("yam", 5), ("pea", 6)]
    assert read("hot dog;\nyam;5\npea;6\n")[0] == read('[["hot dog", NaN], ["yam", 5], ["pea", 6],]')[0] == expected
    assert texts('["a,]", "b",\n]') == ["a,]", "b"]


def test_a_first_cell_with_no_sign_of_a_header_is_kept_and_pointed_out():
    found, report = read("Brie\nFeta\n", "data.csv")
    assert len(found) == 2 and '"Brie", was kept' in report.notes[0]


def test_two_lines_of_a_program_or_of_names_are_enough():
    assert texts('"cat",\n"dog"') == texts('"cat",\n"dog",\n', shown="a.csv") == ["cat", "dog"]
    assert texts('"cat",') == ["cat"]
    assert texts("A. A. Milne\nB. B. King\n") == ["A. A. Milne", "B. B. King"]


def test_a_comment_needs_no_score_and_total_is_an_entry_of_a_crossword_list():
    for text in ("cat;;a pet\n", "cat;;a pet\ndog;;a friend\n", "dog\ncat;;a pet\n", "cat;;a pet\ndog;50\n"):
        assert read_entries(text.encode(), "x")[0].comments["cat"] == "a pet"
    assert texts("tot;10\ntote;20\ntoto;20\ntotal;50\n")[-1] == "total"


def test_a_column_of_pronunciations_is_read_if_it_is_arpabet():
    entries, report = read_entries(b'term,Pronunciation\nread,"r iy1 d,R EH1 D"\nyam,jam\nfig,F IH1 G\n', "x")
    assert entries.sounds == {"read": "R IY1 D, R EH1 D", "fig": "F IH1 G"} and '"jam"' in report.notes[0]


def test_quotes_may_span_lines_but_a_stray_one_swallows_nothing():
    assert texts('word,note\nyam,"two\nlines"\npea,x\n') == ["yam", "pea"]
    assert texts('yam;50;"open\npea;40\nfig;30;shut"\n') == ["yam", "pea", "fig"]


def test_counts_add_up_and_scores_keep_the_best():
    assert read("the\t23135851162\nThe\t8\nof\t1,234\n")[0] == [("the", 23135851170), ("of", 1234)]
    assert read("word;count\nthe;1.234.567\nof;1.234\n")[0] == [("the", 1234567), ("of", 1234)]
    assert read("Yam;20\nYAM;60\nyam\n")[0] == [("Yam", 60)]


def test_a_doubtful_number_is_reported():
    found, report = read("yam\t1.234\npea\t2.500\n")
    assert found == [("yam", 1.234), ("pea", 2.5)] and "1.234 was read as 1.234" in report.notes[0]


def test_a_bad_first_score_is_not_taken_for_a_header():
    found, report = read("yam;#DIV/0!;a\npea;about 5;b\nfig;5;c\nnut;6;d\n")
    assert found == [("yam", None), ("fig", 5), ("nut", 6)] and list(report.skipped) == [
        "with a score that is not a number"
    ]


@pytest.mark.parametrize(
    "text",
    [
        ";;; notice\nREAD  R IY1 D\nREAD(1)  R EH1 D\nNEW_YORK  N UW1 Y AO1 R K\n;SEMI  S EH1 M IY0\n",
        "read R IY1 D\nread(2) R EH1 D # past\nnew_york N UW1 Y AO1 R K\n;semi S EH1 M IY0\n",
    ],
)
def test_cmudict_gives_words_with_all_their_pronunciations(text):
    entries, _ = read_entries(text.encode(), "x")
    assert [text.lower() for text in entries.texts] == ["read", "new york", ";semi"]
    assert entries.sounds[entries.texts[0]] == "R IY1 D, R EH1 D"


def test_hunspell_gives_stems():
    assert texts("3\ncat/SM\nand\\/or\ndog/M po:noun\n") == ["cat", "and/or", "dog"]


def test_the_report_accounts_for_every_row():
    rows = ["yam", "YAM", "x" * 201, "y" * 200, "???", "b\x1b]0;ad", "caf\ufffd", "\x1b[1mpea\x1b[0m\0", "nu\x01l"]
    found, report = read("\n".join(rows))
    assert [text for text, _ in found] == ["yam", "y" * 200, "pea"]
    assert (report.read, report.kept, report.merged.count, report.skipped_count) == (9, 3, 1, 5)
    assert report.merged.examples == ["YAM"] and "\x1b" not in "".join(report.reasons())
    assert report.skipped["over 200 characters"].count == 1


def zipped():
    with zipfile.ZipFile(saved := io.BytesIO(), "w") as archive:
        archive.writestr("words.txt", "yam")
    return saved.getvalue()


BAD_FILES = {
    "empty": b" \n\n",
    "binary": random.Random(1).randbytes(2000),
    "PDF": b"%PDF-1.4\nyam\n",
    "Office": b"\xd0\xcf\x11\xe0\xa1",
    "zip archive": zipped(),
    "damaged": workbook(One=[["yam"]])[:900],
    "cut short": gzip.compress(b"yam\n" * 99)[:-9],
    "web page": b"<!DOCTYPE html><p>yam",
    "not valid JSON": b'["yam", "pea"',
    "nested too deeply": b"[" * 100_000,
    "as a header": b"word,score\n",
    "no entry": b"word,score,day\n,5,Monday\n",
    "no Latin letter": "слово\n".encode(),
}


@pytest.mark.parametrize("cause", BAD_FILES)
def test_a_file_that_yields_nothing_is_named_with_the_cause(cause):
    with pytest.raises(InputError, match=f"my-file.*{cause}"):
        read(BAD_FILES[cause], "my-file")


def test_the_limits_are_named(monkeypatch):
    monkeypatch.setattr(limits, "MOST_ENTRIES", 3)
    for content in ("a\nb\nc\nd\n", '["a", "b", "c", "d"]'):
        with pytest.raises(InputError, match="at most 3 entries"):
            read(content)
    monkeypatch.setattr(unpacking, "MOST_BYTES", 1000)
    with pytest.raises(InputError, match="the limit for one list"):
        read(gzip.compress(b"a" * 2000))


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from([*'\n\n\n,;\t|" -.#[]{}:/é²', "word", "score", "yam", "5", "1", "1,5", "AH0"])))
def test_any_text_gives_sound_entries_or_a_message(pieces):
    try:
        entries, report = read_entries("".join(pieces).encode(), "x.csv" if len(pieces) % 2 else "x")
    except InputError:
        return
    assert report.kept == len(entries) == len({text.lower() for text in entries.texts})
    assert all(text == limits.tidy(text) and not limits.flaw(text) for text in entries.texts)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('["yam", {"score": 50, "word": "pea"}, ["fig", 30], 1984]', {"yam": None, "pea": 50, "fig": 30, "1984": None}),
        ('[{"id": 1, "name": "pea"}, "yam", 2.5, null]', {"pea": None, "yam": None, "2.5": None}),
        ('["ice cream", "hot dog", ["fig", 30]]', {"ice cream": None, "hot dog": None, "fig": 30}),
        ('["word", {"word": "pea"}, {}, []]', {"word": None, "pea": None}),
        ('[[50, "pea"], "yam", [40, "fig"]]', {"pea": 50, "yam": None, "fig": 40}),
        ('[["word", "score"], ["pea", 1], "yam"]', {"pea": 1, "yam": None}),
        ('["yam", {"pea": 50}, {"fig": 20}]', {"yam": None, "pea": 50, "fig": 20}),
        ('[{"crop": "yam"}, {"crop": "pea"}]', {"yam": None, "pea": None}),
        ('{"yam": {"score": 5}, "pea": {"score": 6}}', {"yam": 5, "pea": 6}),
        ('{"word": "yam", "score": 5}', {"yam": 5}),
    ],
)
def test_each_kind_of_json_item_is_read_in_its_own_way(text, expected):
    entries, _ = read_entries(text.encode(), "mixed.json")
    scores = [None if math.isnan(score) else score for score in entries.scores]
    assert list(zip(entries.texts, scores, strict=True)) == list(expected.items())
