"""Each job has its place on the page, and every search treats its input and its results alike."""

import re
from pathlib import Path

import pytest
from browsing import assert_usable, best, go, press, solve, terms
from playwright.sync_api import expect


def words(page):
    expect(page.locator(".summary")).not_to_be_empty()
    return page.locator(".found li")


def test_the_one_box_takes_a_question_or_a_pattern(page):
    solve(page, "anagram of listen")
    expect(page.locator(".answer .terms", has_text="silent")).to_be_visible()
    for pattern in ("Z?BR?", "5:z*bra"):
        solve(page, pattern)
        expect(words(page).first).to_have_text("zebra")


def test_a_round_is_a_table(page):
    go(page, "round")
    page.get_by_label("Round", exact=True).fill("a: animal; item ~ a\n\nPAROLED\nQQQ\nTOGA")
    press(page, "Play")
    expect(page.locator(".summary")).to_contain_text("3 items")
    expect(page.locator(".items tbody td:nth-child(2) > span")).to_have_text(["leopard", "no answer", "goat"])


def test_a_round_in_english_is_played_and_shows_its_rule(page):
    go(page, "round")
    press(page, "Animals, rearranged")
    expect(page.locator(".rule").first).to_contain_text("animal")
    expect(page.locator(".items .terms")).to_have_text(["leopard", "lion", "goat", "snake"])
    assert_usable(page)


def test_discover_drafts_a_puzzle_and_leads_to_its_answers(page):
    go(page, "discover")
    press(page, "country → body part")
    expect(best(page).locator(".draft")).to_contain_text("Name a")
    assert_usable(page)
    link = set(best(page).locator(".terms").inner_text().lower().split(" → "))
    page.get_by_role("link", name="See all its answers").click()
    expect(page.locator(".view.query")).to_be_visible()
    assert terms(page) == link


def test_a_ladder_and_a_square_are_drawn_as_tiles(page):
    go(page, "ladder", text="cold", second="warm")
    rungs = page.locator(".figures li").first
    expect(rungs.locator(".tile")).to_have_count(20)
    expect(rungs.locator(".tile.added")).to_have_count(4)
    page.get_by_role("link", name="Square").click()
    page.get_by_label("First rows").fill("cat")
    press(page, "Fill")
    tiles = page.locator(".figures .grid").first.locator(".tile")
    expect(tiles).to_have_count(9)
    letters = "".join(tiles.all_text_contents())
    assert letters[:3] == letters[::3] == "CAT"


def test_wordle_is_coloured_by_keyboard_and_the_link_restores_the_grid(page):
    go(page, "wordle")
    page.get_by_label("Guess 1", exact=True).press_sequentially("crane")
    for presses in (2, 2, 2, 0, 2):
        page.keyboard.press("Tab")
        for _ in range(presses):
            page.keyboard.press("Space")
    page.keyboard.press("Control+Enter")
    found = words(page).all_inner_texts()
    assert "crate" in found and all(re.fullmatch("cra[^n]e", word) for word in found)
    page.reload()
    expect(page.locator(".cell.green")).to_have_count(4)


def test_spelling_bee_marks_pangrams_and_a_rack_counts_points(page):
    go(page, "bee")
    page.get_by_label("Centre letter").fill("t")
    page.get_by_label("Other letters").fill("abilno")
    press(page, "Find")
    expect(words(page).first).to_contain_text("pangram")
    expect(words(page).filter(has_text="battalion")).to_have_text("battalion pangram")
    go(page, "rack", text="qui?")
    expect(words(page).filter(has_text="quiz")).to_have_text("quiz 12 points")


def test_a_shared_property_shows_its_working(page):
    go(page, "common")
    press(page, "chain, pure, rain, serial")
    expect(best(page)).to_contain_text("anagram of a country")
    expect(best(page).locator(".shared li").first).to_have_text("CHAIN → China")
    assert_usable(page)


def test_an_anagram_can_require_and_exclude_words(page):
    go(page, "anagram", text="dormitory", include="room", exclude="dirty")
    found = words(page).all_inner_texts()
    assert found and all("room" in each.split() and "dirty" not in each for each in found)


def test_results_are_sorted_filtered_and_copied_and_the_csv_holds_them_all(page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    go(page, "match", text="*ough", limit=8)
    found = words(page).all_inner_texts()
    page.get_by_label("Sort the results").select_option("alphabet")
    expect(words(page)).to_have_text(sorted(found, key=lambda text: text.replace(" ", "").lower()))
    page.get_by_label("Filter the results").fill("ENO")
    expect(words(page)).to_have_text(["enough"])
    press(page, "Copy results")
    expect(page.get_by_text("Results copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == "enough"
    with page.expect_download() as download:
        press(page, "Download CSV")
    assert "\nfurlough," in Path(download.value.path()).read_text(encoding="utf-8") and "furlough" not in found


def test_a_mirrored_pair_is_shown_once(page):
    go(page, "match", text="A;~A;|A|=8")
    expect(words(page).filter(has_text="stressed")).to_have_count(1)


def test_earlier_results_are_put_away_while_the_input_differs(page):
    go(page, "match", text="z.br.")
    expect(words(page).first).to_be_visible()
    page.get_by_label("Pattern", exact=True).fill("c.t")
    expect(words(page).first).to_be_hidden()
    page.get_by_label("Pattern", exact=True).fill("z.br.")
    expect(words(page).first).to_be_visible()


@pytest.mark.parametrize(
    ("view", "values", "label"),
    [
        ("solve", {}, "Puzzle"),
        ("query", {"text": "a: planet"}, "Query"),
        ("match", {"text": "z.br."}, "Pattern"),
        ("lookup", {"term": "owl"}, "Word or name"),
    ],
)
def test_text_that_was_not_searched_for_outlasts_leaving_and_reloading(page, view, values, label):
    go(page, view, **values)
    box = page.get_by_label(label, exact=True)
    box.fill("half a tho")
    page.get_by_role("link", name="Saved").click()
    page.go_back()
    expect(box).to_have_value("half a tho")
    page.reload()
    expect(box).to_have_value("half a tho")


def test_a_completion_in_the_middle_of_a_word_replaces_the_whole_word(page):
    go(page, "query")
    expect(page.locator("#category-names option").first).to_be_attached()
    editor = page.get_by_label("Query", exact=True)
    editor.fill("a, b: fruit\nrevrse(a) = b")
    editor.evaluate("box => box.setSelectionRange(15, 15)")
    editor.press("Control+Space")
    editor.press("Enter")
    expect(editor).to_have_value("a, b: fruit\nreverse(a) = b")


def test_a_misspelt_keyword_is_named(page):
    go(page, "query", text="a, b: fruit\nprefr a ~ b")
    expect(page.locator(".editor mark")).to_have_text("prefr")
    expect(page.locator(".mistake")).to_contain_text("Did you mean prefer?")
    page.get_by_label("Query", exact=True).fill("a, b: fruit\na ~ b")
    press(page, "Run")
    assert terms(page) == {"lemon", "melon"}
