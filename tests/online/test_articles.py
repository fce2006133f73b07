# ruff: noqa: E501
import pytest

from wordlathe.errors import InputError
from wordlathe.online.articles import read_article


def table(*rows):
    return '<table class="wikitable sortable">' + "".join(f"<tr>{row}</tr>" for row in rows) + "</table>"


def heading(level, text):
    edit = '<span class="mw-editsection">[edit]</span>'
    return f'<div class="mw-heading mw-heading{level}"><h{level} id="x">{text}</h{level}>{edit}</div>'


FIG, LIME, JUNK = "<ul><li>Fig</li></ul>", "<ul><li>Lime</li></ul>", "<ul><li>Junk</li></ul>"
# Each of these pages lists just the fig and the lime.
PAGES = {
    "first column": table("<th>Common name<th>Species name", "<td>Fig<td>Ficus", "<td>Lime<td>Citrus"),
    "later column": table("<th>No.<th>Image<th>Scientific name<th>Fruit", "<td>1<td><td>Ficus<td>Fig", "<td>2<td><td>Citrus<td>Lime"),
    "named for the subject": table("<th>Country<th>Fruit", "<td>Malta<td>Fig", "<td>Peru<td>Lime"),
    "no header": table("<td>1<td>Fig", "<td>2<td>Lime"),
    "row headers": table("<th>Name<th>Colour", '<th scope="row">Fig<td>green', "<th>Lime<td>green"),
    "two header rows": table('<th rowspan="2">Family<th colspan="2">Name', "<th>Latin<th>Common", '<td rowspan="2">Any<td>Ficus<td>Fig', "<td>Citrus<td>Lime"),
    "bad spans": table("<th>Name<th>Notes", '<td rowspan="x" colspan="0">Fig<td colspan="999999999">a', '<td rowspan="-2">Lime<td rowspan="9999">b'),
    "dividers": table("<th>Name<th>Notes", '<td colspan="2">Soft', "<td>Fig<td>", "<th>Name<th>Notes", "<td>Lime<td>"),
    "line break": table("<th>Name", "<td>Fig<br>Lime"),
    "two links": table("<th>Name", "<td><a>Fig</a> / <a>Lime</a>"),
    "bullets in another column": table("<th>Name<th>Kinds", f"<td>Fig<td>{JUNK}", "<td>Lime<td>"),
    "footnotes": table("<th>Name", '<td>Fig<sup class="reference"><a>[1]</a></sup> †', '<td>Lime<sup class="noprint">why</sup>[2]'),
    "sort key": table("<th>Name", '<td><span style="display: none">zz</span>Fig<style>.a{}</style>', "<td>Lime&nbsp;"),
    "glosses": '<ul><li><a title="Common fig">Fig</a> (<i>Ficus</i>), sweet<li>Lime – sour, like <a>lemon</a></ul>',
    "red link": '<ul><li><a class="new" title="Fig (page does not exist)">Fig</a><li>Lime: see <a>Citrus</a></ul>',
    "nested": f'<div class="div-col"><ul><li>Fig{LIME}</li></ul></div>',
    "layout table": f"<table><tr><td>{FIG}<td>{LIME}</table>",
    "repeats": f"{FIG}{LIME}<ul><li>FIG<li>Lime (fruit)<li><li><a>List of limes</a></ul>",
    "contents": f'<ul><li><a href="#A">A</a></ul>{FIG}{LIME}',
    "clutter": FIG + "".join(f'<div class="x {name}">{JUNK}<div class="navbox">{JUNK}</div></div>' for name in ("navbox", "hatnote", "infobox", "reflist", "sidebar", "gallery", "toc", "ambox")) + LIME,
    "back matter": FIG + heading(2, "See also") + JUNK + heading(3, "More") + JUNK + heading(2, "Citrus") + LIME + heading(2, "Notes and references") + JUNK,
    "old headings": f'{FIG}{LIME}<h2><span class="mw-headline">External links</span><span class="mw-editsection">edit</span></h2>{JUNK}',
    "parsoid": f'<section><h2>F</h2><ul><li><a rel="mw:WikiLink" href="./Fig">Fig</a><sup class="mw-ref">1</sup></ul><section>{LIME}</section></section><section><h2>References</h2>{JUNK}</section>',
    "whole page": f'<html><body><div>{JUNK}</div><div id="mw-content-text">{FIG}{LIME}</div><div id="catlinks">{JUNK}</div>',
    "deep": "<div>" * 3000 + FIG + LIME,
}  # fmt: skip


@pytest.mark.parametrize("habit", PAGES)
def test_every_habit_of_editors_gives_the_same_names(habit):
    assert read_article(PAGES[habit], "List of fruits").names == ["Fig", "Lime"]


@pytest.mark.parametrize(
    ("item", "name"),
    [
        ("<a>Earth, Wind &amp; Fire</a>, a band", "Earth, Wind & Fire"),
        ("<a>Black</a> cherry (wild)", "Black cherry"),
        ('"<a>Stand by Me</a>" by somebody', "Stand by Me"),
        ("<i><a>Alien: Romulus</a></i> (2024)", "Alien: Romulus"),
        ("<a>M*A*S*H</a>*", "M*A*S*H"),
        ("Açaí&nbsp;palm", "Açaí palm"),
        ("Jack-in-the-box - a toy", "Jack-in-the-box"),
    ],
)
def test_a_name_keeps_its_own_punctuation(item, name):
    assert read_article(f"<ul><li>{item}</ul>").names == [name]


@pytest.mark.parametrize("column", ["species", "2", "Species Name"])
def test_a_column_can_be_chosen(column):
    assert read_article(PAGES["first column"] + JUNK, column=column).names == ["Ficus", "Citrus"]


def test_an_unknown_column_is_met_with_the_known_ones():
    with pytest.raises(InputError, match="Common name, Species name"):
        read_article(PAGES["first column"], column="price")
