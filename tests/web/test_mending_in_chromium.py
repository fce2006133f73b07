"""A reading is put right with the page's controls alone. The readings to mend are given, so no model decides them."""

import re

import pytest
from browsing import best, go, press, retype, solve, soon_shows, terms
from founding_puzzles import ANSWERS, FRUIT
from playwright.sync_api import expect

from wordlathe.reader.reading import WeightedReading

NIGER = "Name a country. Change its first letter to name an animal."
CHINA = "Name a five-letter country. Drop its last letter to name a body part."


@pytest.fixture(autouse=True)
def china(read_as):
    read_as(WeightedReading('a: country(5)\nb: "body part"\nb = drop(a, last)'), lengths=frozenset({5}))


def query(page):
    return page.get_by_label("The reading as a query")


def test_a_reading_is_corrected_with_its_controls_and_the_link_restores_it(page, read_as):
    read_as(WeightedReading("a: country\nb: animal\nb = replace(a, first, any)"))
    solve(page, NIGER)
    best(page)
    retype(page.get_by_label("Category of").last, "body part")
    expect(query(page)).to_have_value(re.compile('"body part"'))
    retype(page.get_by_label("Letters of").last, "4")
    expect(query(page)).to_have_value(re.compile(r'"body part"\(4\)'))
    page.get_by_label("Step in step 1", exact=True).select_option("drop")
    expect(query(page)).to_have_value(re.compile("drop"))
    page.get_by_label("Position in step").select_option(label="its last letter")
    soon_shows(page, "China", "chin")

    page.reload()
    assert terms(page) == {"china", "chin"}
    press(page, "Undo my corrections")
    assert terms(page) == {"niger", "tiger"}


def test_a_reading_is_built_from_nothing_by_keyboard_alone(page, read_as):
    def choose(label, key):
        page.get_by_label(label, exact=True).press(key)

    read_as(understood=False)
    solve(page, "qqq zzz xxx")
    expect(page.get_by_text("could not read this one")).to_be_visible()
    retype(page.get_by_label("Category of a"), "fruit")
    retype(page.get_by_label("Category of b"), "fruit")
    expect(page.get_by_text("No step uses a or b yet")).to_be_visible()
    choose("Add a step or a condition", "r")
    expect(query(page)).to_have_value("a: fruit\nb: fruit\na ~ b")
    assert terms(page) == {"lemon", "melon"}


def test_things_and_steps_are_added_moved_and_removed_and_the_query_keeps_in_step(page):
    go(page, "solve", text=CHINA, reading="a: country(5)")
    best(page)
    press(page, "+ Add a thing")
    expect(page.get_by_text("No step uses")).to_be_visible()
    retype(page.get_by_label("Category of b"), "body part")
    page.get_by_label("Add a step or a condition").select_option("step take")
    page.get_by_label("Position in step").select_option("first(4)")
    soon_shows(page, "China", "chin")
    press(page, "Move up b")
    soon_shows(page, "chin", "China")
    expect(page.get_by_role("button", name="Move down b")).to_be_focused()
    query(page).fill("a: country(5)\nb: word\nb = a[1:]\npalindrome(b)")
    expect(page.get_by_label("Link in step 2")).to_have_value("palindrome")
    page.get_by_role("button", name="Remove step 2").dblclick()
    expect(query(page)).to_have_value("a: country(5)\nb: word\nb = a[1:]")


def test_a_warning_stays_until_it_is_mended_and_the_standing_follows(page):
    def score():
        return float(best(page).locator(".total .points").text_content().replace("−", "-"))

    go(page, "solve", text=CHINA, reading='a: country(5)\nb: "body part"\ncontains(a, b)')
    expect(page.locator(".said mark")).to_have_text(["Drop"])
    expect(best(page)).to_contain_text("takes no account of")
    doubtful = score()
    retype(page.get_by_label("Clue of b"), "on the face")
    expect(query(page)).to_have_value(re.compile("on the face"))
    expect(page.locator(".summary")).not_to_be_empty()
    expect(page.locator(".remarks")).to_contain_text("Drop")
    retype(page.get_by_label("Clue of b"), "")
    page.get_by_label("Link in step").select_option("=")
    expect(query(page)).to_have_value(re.compile("a = b"))
    page.get_by_label("New step in step 1").first.select_option("drop")
    page.get_by_label("Position in step").select_option("last")
    soon_shows(page, "China", "chin")
    expect(page.locator(".said mark")).to_have_count(0)
    expect(best(page).locator(".badge")).to_have_text(re.compile("Likely|Possible"))
    assert score() > doubtful


def test_a_loosened_reading_is_flagged_and_another_is_one_click_away(page, read_as):
    read_as(WeightedReading("a, b: fruit\nreverse(a) = b"))
    solve(page, "Name a fruit. Read it backward to get another fruit.")
    expect(best(page)).to_contain_text("To find this, Wordlathe")
    expect(page.get_by_text("This is not what the puzzle says")).to_be_visible()
    expect(page.locator(".results")).not_to_contain_text("No results")
    page.locator(".others button").first.click()
    expect(page.get_by_text("This is not what the puzzle says")).to_be_hidden()
    expect(query(page)).to_have_value(re.compile("reverse"))


def test_a_step_is_denied_made_optional_and_given_an_alternative(page):
    def shows(*planets):
        expect(page.locator(".answer .terms")).to_have_text(list(planets))
        expect(page.locator(".summary")).not_to_be_empty()

    go(page, "query", text='a: ["Mars", "Venus", "Earth"]\nstarts(a, "m")')
    press(page, "Or else…, step 1")
    expect(page.get_by_label("Letters in step 1")).to_have_count(2)
    retype(page.get_by_label("Letters in step 1").last, "v")
    shows(*[re.compile("Mars|Venus")] * 2)
    page.get_by_label("Not, step 1").press("Space")
    shows("Earth")
    expect(page.get_by_role("button", name="Not, step 1", pressed=True)).to_be_focused()
    press(page, "Optional, step 1")
    shows("Earth", *[re.compile("Mars|Venus")] * 2)


@pytest.mark.parametrize("corrected", [{}, {"reading": "a: country(4)"}], ids=["as read", "corrected"])
def test_a_query_that_was_typed_but_not_run_outlasts_a_reload(page, corrected):
    go(page, "solve", text=CHINA, **corrected)
    best(page)
    query(page).fill("a, b: fruit\na ~ b ")
    page.reload()
    expect(page.get_by_text("Press “Run this query”")).to_be_visible()
    expect(page.locator(".summary")).not_to_be_empty()
    expect(query(page)).to_have_value("a, b: fruit\na ~ b ")
    expect(page.get_by_label("Link in step 1")).to_have_value("~")
    press(page, "Undo my corrections")
    soon_shows(page, "China", "chin")
    page.reload()
    expect(query(page)).to_have_value(re.compile("drop"))


@pytest.mark.parametrize(("view", "text"), [("solve", CHINA), ("query", "a: planet")], ids=["solve", "query"])
def test_a_thing_that_no_step_uses_yet_outlasts_a_reload(page, view, text):
    go(page, view, text=text)
    best(page)
    press(page, "+ Add a thing")
    expect(page.get_by_text("No step uses")).to_be_visible()
    count = page.locator(".things li").count()
    page.reload()
    expect(page.locator(".summary")).not_to_be_empty()
    expect(page.locator(".things li")).to_have_count(count)


def test_a_field_is_not_redrawn_while_it_is_typed_in(page):
    go(page, "query", text="a: fruit\nb: word\na ~ b")
    page.get_by_label("Category of a").fill("bird")
    held = []
    page.route("**/api/readings", lambda route: held.append(route), times=1)
    with page.expect_request("**/api/readings"):
        page.keyboard.press("Tab")
    page.keyboard.type("1")
    held[0].continue_()
    expect(page.get_by_label("Query", exact=True)).to_have_value(re.compile("bird"))
    page.keyboard.type("0\n")
    expect(page.get_by_label("Query", exact=True)).to_have_value(re.compile(r"bird\(10\)"))


def test_with_no_spoilers_the_reading_can_be_mended_and_the_link_does_not_spoil(page, read_as):
    read_as(WeightedReading("big: fruit\na, b: fruit\nwords(big) = 1\nbig[:-2] ~ a + b"))
    page.get_by_label("No spoilers").check()
    solve(page, FRUIT)
    expect(page.get_by_text("face down")).to_be_visible()
    retype(page.get_by_label("Letters of").first, "11")
    expect(page).to_have_url(re.compile("reading="))
    page.evaluate("localStorage.clear()")
    page.reload()
    expect(page.get_by_text("face down")).to_be_visible()
    expect(page.get_by_label("Letters of").first).to_have_value("11")
    assert "pomegranate" not in (page.locator("main").text_content() + page.url).lower()
    press(page, "Show the answer")
    assert terms(page) == ANSWERS[FRUIT]
