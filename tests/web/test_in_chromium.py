"""The page, used as a person would use it, in the system's Chromium."""

import re
from pathlib import Path
from urllib.parse import urlencode

import pytest
from commandline import ENDLESS_QUERY
from founding_puzzles import ANSWERS, DREAM, FRUIT, RHYME
from playwright.sync_api import expect
from services import bullets
from workbench import soon

HOSTILE = '<img src=x onerror="document.title=1"><script>document.title=1</script>'


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def go(page, view, **values):
    page.goto(f"/#{view}?{urlencode(values)}")


def solve(page, puzzle):
    page.get_by_label("Puzzle", exact=True).fill(puzzle)
    press(page, "Solve")


def best(page):
    """The first answer, once the search has ended."""
    expect(page.locator(".summary")).not_to_be_empty()
    return page.locator(".answer").first


def terms(page):
    return set(best(page).locator(".terms").inner_text().lower().split(" · "))


@pytest.mark.parametrize(
    ("puzzle", "drawn", "texts"),
    [
        (FRUIT, ".tile.dropped", ["T", "E"]),
        (RHYME, ".sound.marked b", ["ow", "l", "oh", "l", "oo", "l"]),
        (DREAM, ".definitions mark", ["nightmare", "dream"]),
    ],
    ids=["fruit", "rhyme", "dream"],
)
def test_a_founding_puzzle_is_solved_and_drawn(page, puzzle, drawn, texts):
    solve(page, puzzle)
    assert terms(page) == ANSWERS[puzzle]
    expect(best(page).locator(drawn)).to_have_text(texts)
    best(page).get_by_text("Why it ranks here").click()
    expect(best(page).get_by_text("How familiar the words are")).to_be_visible()
    expect(page.get_by_label("The reading as a query")).not_to_be_empty()


def test_the_other_example_puzzles_are_solved(page):
    examples = {
        "A wild country": {"tiger", "niger"},
        "Backward at the table": {"stressed", "desserts"},
        "Heard in the garden": {"carrot", "carat"},
    }
    expect(page.locator(".chip")).to_have_count(len(ANSWERS) + len(examples))
    for label, answer in examples.items():
        press(page, label)
        assert terms(page) == answer


@pytest.mark.parametrize("view", ["query", "match", "anagram", "discover"])
def test_every_example_of_the_other_views_finds_something(page, view):
    go(page, view)
    expect(page.locator(f".view.{view}")).to_be_visible()
    for example in page.locator(".chip").all():
        example.click()
        expect(page.locator(".summary")).to_have_text(re.compile(r"^[1-9]"))


def test_a_reading_is_corrected_with_its_controls_and_the_link_restores_it(page):
    def retype(control, text):
        control.fill(text)
        control.press("Enter")

    solve(page, "Name a country. Change its first letter to name an animal.")
    best(page)
    query = page.get_by_label("The reading as a query")
    retype(page.get_by_label("Category of").last, "body part")
    expect(query).to_have_value(re.compile('"body part"'))
    retype(page.get_by_label("Letters of").last, "4")
    expect(query).to_have_value(re.compile(r'"body part"\(4\)'))
    page.get_by_label("Step in step").select_option("drop")
    expect(query).to_have_value(re.compile("drop"))
    page.get_by_label("Position in step").select_option(label="its last letter")
    expect(query).to_have_value(re.compile("last"))
    assert terms(page) == {"china", "chin"}

    page.reload()
    assert terms(page) == {"china", "chin"}
    press(page, "Undo my corrections")
    assert terms(page) == {"niger", "tiger"}


def test_a_loosened_reading_is_flagged_and_the_one_as_written_can_be_chosen(page):
    def choose(**wording):
        readings = page.get_by_label("Which reading")
        readings.select_option(readings.locator("option").filter(**wording).first.get_attribute("value"))

    solve(page, "Name a fruit. Read it backward to get another fruit.")
    expect(best(page).locator(".badge")).to_have_text("Best guess")
    choose(has_not_text="As written")
    expect(page.get_by_text("This is not what the puzzle says")).to_be_visible()
    choose(has_text="As written")
    expect(page.get_by_text("This is not what the puzzle says")).to_be_hidden()
    expect(page.get_by_label("Step in step").first).to_have_value("reverse")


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
    go(page, "query", text=ENDLESS_QUERY, timeout=300)
    expect(page.locator(".answer").first).to_be_visible()
    assert client.searches == 1
    page.close()
    assert soon(lambda: client.searches == 0)


def test_no_spoilers_gives_hints_one_at_a_time(page):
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
    press(page, "Hide quux")
    expect(page.locator(".entries .grow")).to_have_text(["zorblat", "talbroz"])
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


def test_hostile_text_stays_text_wherever_it_is_shown(page, client, wikipedia):
    def shows_it(selector):
        expect(page.locator(selector).first).to_contain_text("<img src=x")
        assert page.locator("main img, main script").count() == 0 and page.title().endswith("Wordlathe")

    go(page, "lists")
    page.get_by_text("Paste", exact=True).click()
    page.get_by_label("Entries, one to a line").fill(f"wren\n{HOSTILE}\nowl")
    page.get_by_label("Name of the list").fill("odd")
    press(page, "Add the list")
    page.get_by_role("link", name="Open it").click()
    shows_it(".entries")

    wikipedia.says(bullets("Wren", "&lt;img src=x onerror=f&gt;", "Owl"))
    page.get_by_text("From Wikipedia").click()
    page.get_by_label("Title of the page").fill("List of birds")
    page.get_by_label("Name of the list").fill("fetched")
    press(page, "Add the list")
    page.get_by_role("link", name="fetched", exact=True).click()
    expect(page.locator(".list h2")).to_have_text("fetched")
    shows_it(".entries")

    client.put("/api/saved/odd", json={"kind": "query", "text": HOSTILE})
    for view, values, selector in [
        ("query", {"text": "a: odd; longest a"}, ".terms"),
        ("query", {"text": HOSTILE}, ".editor pre"),
        ("match", {"text": "*", "list": "odd"}, ".found"),
        ("lookup", {"term": HOSTILE}, ".entry h2"),
        ("categories", {"words": "odd"}, ".reply"),
        ("discover", {"text": "bird", "second": "bird", "list": HOSTILE}, ".error"),
        ("saved", {}, "section:first-child .lines"),
    ]:
        go(page, view, **values)
        shows_it(selector)
    go(page, "solve", text=HOSTILE)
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


def test_every_view_fits_a_phone_and_labels_its_controls(page, client):
    client.put("/api/lists/birds", content="wren\nowl")
    page.set_viewport_size({"width": 340, "height": 700})
    for view, values, ready in [
        ("solve", {"text": FRUIT}, ".sentences"),
        ("query", {"text": "a: bird; b: fruit; rhymes(a, b)"}, ".sound"),
        ("match", {"text": "*ough"}, ".found"),
        ("anagram", {"text": "astronomer"}, ".tiles"),
        ("lookup", {"term": "dream"}, ".entry"),
        ("categories", {}, ".answer"),
        ("discover", {"text": "country", "second": "body part", "limit": 2}, ".draft"),
        ("lists", {"name": "birds"}, ".entries"),
        ("saved", {}, ".lines"),
    ]:
        go(page, view, **values)
        expect(page.locator(ready).first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= 340, view
        unlabelled = "all => all.filter(each => !each.labels.length && !each.ariaLabel).map(each => each.outerHTML)"
        assert page.locator("input:not([type=hidden]), select, textarea").evaluate_all(unlabelled) == []
