"""The page, used as a person would use it, in the system's Chromium."""

import re
from pathlib import Path

import pytest
from browsing import assert_usable, best, go, press, solve, terms
from commandline import ENDLESS_QUERY
from founding_puzzles import ANSWERS, FRUIT
from playwright.sync_api import expect
from services import bullets
from workbench import soon

from wordlathe.reader.reading import WeightedReading

HOSTILE = '<img src=x onerror="document.title=1"><script>document.title=1</script>'


def test_a_puzzle_is_solved_and_drawn(page):
    press(page, "Three fruits")
    assert terms(page) == ANSWERS[FRUIT]
    expect(best(page).locator(".tile.dropped")).to_have_text(["T", "E"])
    best(page).get_by_text("Why it ranks here").click()
    expect(best(page).get_by_text("How familiar the words are")).to_be_visible()
    expect(page.get_by_label("The reading as a query")).not_to_be_empty()
    expect(page.locator(".sentences li").first).to_be_visible()
    assert_usable(page)


def test_sounds_and_definitions_are_drawn(page):
    go(page, "query", text='a: ["foul"]; b: ["soul"]; c: ["ghoul"]; no_rhyme(a, b, c)')
    expect(best(page).locator(".sound.marked b")).to_have_text(["ow", "l", "oh", "l", "oo", "l"])
    assert_usable(page)
    go(page, "query", text='a: ["dream"]; b: ["daymare"]; related(a, b)')
    expect(best(page).locator(".definitions mark")).to_have_text(["nightmare", "dream"])


def test_the_other_example_puzzles_are_solved(page):
    for label, answer in [
        ("A wild country", {"tiger", "niger"}),
        ("Backward at the table", {"stressed", "desserts"}),
        ("Heard in the garden", {"carrot", "carat"}),
    ]:
        press(page, label)
        assert terms(page) == answer


def test_every_example_of_the_quick_views_finds_something(page):
    for view in ("query", "match", "anagram", "wordle", "bee", "rack", "ladder", "square"):
        go(page, view)
        expect(page.locator(f".view.{view}")).to_be_visible()
        for example in page.locator(".chip").all():
            example.click()
            expect(page.locator(".summary"), page.url).to_have_text(re.compile(r"^[1-9]"))
        assert_usable(page)


def test_the_editor_completes_and_marks_a_mistake_in_place_by_keyboard_alone(page):
    go(page, "query")
    expect(page.locator("#category-names option").first).to_be_attached()
    editor = page.get_by_label("Query", exact=True)
    editor.press_sequentially("a, b: tropical_f")
    editor.press("Enter")
    editor.press_sequentially("\nrhimes(a, b)")
    expect(editor).to_have_value('a, b: "tropical fruit"\nrhimes(a, b)')
    expect(page.locator(".editor mark")).to_have_text("rhimes")
    expect(page.locator(".mistake")).to_contain_text("Line 2")
    editor.fill("a, b: fruit\na ~ b")
    editor.press("Control+Enter")
    assert terms(page) == {"lemon", "melon"}


@pytest.mark.parametrize("by_key", [False, True])
def test_cancel_stops_the_search_and_keeps_what_was_found(page, client, by_key):
    go(page, "query", text=ENDLESS_QUERY, timeout=300)
    expect(page.locator(".answer").first).to_be_visible()
    expect(page.locator(".doing b")).not_to_be_empty()
    page.keyboard.press("Escape") if by_key else press(page, "Cancel")
    expect(page.get_by_text("The search was cancelled")).to_be_visible()
    assert len(terms(page)) == 4 and soon(lambda: client.searches == 0)


def test_closing_the_tab_cancels(page, client):
    with page.context.new_page() as other:
        go(other, "query", text=ENDLESS_QUERY, timeout=300)
        assert soon(lambda: client.searches == 1)
    assert soon(lambda: client.searches == 0)


def test_no_spoilers_gives_hints_one_at_a_time(page, read_as):
    read_as(WeightedReading("big, a, b: fruit; words(big) = 1; big[:-2] ~ a + b"))
    page.get_by_label("No spoilers").check()
    solve(page, FRUIT)
    for count in (1, 2, 3):
        press(page, f"Hint {count} of 3")
        expect(page.locator(".hints li")).to_have_count(count)
        assert "pomegranate" not in page.locator("main").text_content().lower()
    press(page, "Show the answer")
    assert terms(page) == ANSWERS[FRUIT]


def test_an_upload_asks_for_its_column_and_can_then_be_edited_and_searched(page):
    go(page, "lists")
    content = b"owl,zorblat\nwren,quux\n"
    page.get_by_label("File", exact=True).set_input_files(
        {"name": "odd.csv", "mimeType": "text/csv", "buffer": content}
    )
    press(page, "Add the list")
    page.get_by_label("Column of entries").select_option("2")
    press(page, "Use this")
    page.get_by_role("link", name="Open it").click()
    page.get_by_label("New entry").fill("talbroz")
    press(page, "Add")
    expect(page.get_by_text("Added talbroz")).to_be_visible()
    press(page, "Remove quux")
    expect(page.locator(".entries li")).to_have_count(2)
    go(page, "query", text="a, b: odd; a ~ b")
    assert terms(page) == {"zorblat", "talbroz"}


def test_a_search_can_be_saved_found_in_the_history_and_downloaded(page):
    go(page, "match", text="z.br.")
    with page.expect_download() as download:
        press(page, "Download CSV")
    assert "zebra" in Path(download.value.path()).read_text(encoding="utf-8")
    press(page, "Save")
    page.get_by_label("Name for this search").fill("Stripes")
    press(page, "Save search")
    expect(page.get_by_text("Saved as")).to_be_visible()
    go(page, "saved")
    page.reload()
    expect(page.get_by_role("link", name="z.br.")).to_be_visible()
    page.get_by_role("link", name="Stripes").click()
    page.get_by_role("link", name="zebra", exact=True).click()
    expect(page.locator(".senses")).to_contain_text("striped")


def test_hostile_text_stays_text_wherever_it_is_shown(page, client, wikipedia, read_as):
    def shows_it(selector):
        expect(page.locator(selector).first).to_contain_text("<img src=x")
        assert page.locator("main img, main script").count() == 0 and page.title().endswith("Wordlathe")

    go(page, "lists")
    page.get_by_text("Paste", exact=True).click()
    page.get_by_label("Entries, one to a line").fill(f"wren\n{HOSTILE}\nowl")
    page.get_by_label("Name of the list").fill("odd")
    press(page, "Add the list")
    page.get_by_role("link", name="Open it").click()
    expect(page.locator(".entries .grow").nth(1)).to_have_value(HOSTILE)
    press(page, f"Remove {HOSTILE}")
    shows_it(".news")
    press(page, "Undo the last change")
    expect(page.locator(".entries li")).to_have_count(3)

    wikipedia.says(bullets("Wren", "&lt;img src=x onerror=f&gt;", "Owl"))
    page.get_by_text("From Wikipedia").click()
    page.get_by_label("Title of the page").fill("List of birds")
    page.get_by_label("Name of the list").fill("fetched")
    press(page, "Add the list")
    page.get_by_role("link", name="fetched", exact=True).click()
    expect(page.locator(".list h2")).to_have_text("fetched")
    expect(page.locator(".entries .grow").nth(1)).to_have_value("<img src=x onerror=f>")

    client.put("/api/saved/odd", json={"kind": "query", "text": HOSTILE})
    for view, values, selector in [
        ("query", {"text": "a: odd; longest a"}, ".terms"),
        ("query", {"text": HOSTILE}, ".editor pre"),
        ("match", {"text": "*", "list": "odd"}, ".found"),
        ("lookup", {"term": HOSTILE}, ".entry h2"),
        ("categories", {"words": "odd"}, ".reply"),
        ("discover", {"text": "bird", "second": "bird", "list": HOSTILE}, ".error"),
        ("round", {"text": f"a: bird; item ~ a\n\n{HOSTILE}"}, ".items"),
        ("saved", {}, "section:first-child .lines"),
    ]:
        go(page, view, **values)
        shows_it(selector)
    read_as(understood=False)
    go(page, "solve", text=HOSTILE)
    shows_it(".said")
    expect(page.get_by_label("Puzzle", exact=True)).to_have_value(HOSTILE)
    expect(page.get_by_text("could not read this one")).to_be_visible()


def test_zoom_and_colours_are_remembered(page):
    background = "getComputedStyle(document.body).backgroundColor"
    light = page.evaluate(background)
    press(page, "Larger text")
    press(page, "Dark colours")
    page.reload()
    expect(page.locator("html")).to_have_css("font-size", "18.4px")
    assert page.evaluate(background) != light


def test_the_views_that_do_not_search_fit_a_phone_or_large_text(page, client):
    client.put("/api/lists/birds", content="wren\nowl")
    client.put("/api/saved/Stripes", json={"kind": "match", "text": "z.br."})
    for view, values, ready in [
        ("lookup", {"term": "dream"}, ".entry"),
        ("categories", {}, ".answer"),
        ("lists", {"name": "birds"}, ".entries"),
        ("saved", {}, ".lines"),
    ]:
        go(page, view, **values)
        expect(page.locator(ready).first).to_be_visible()
        assert_usable(page)
