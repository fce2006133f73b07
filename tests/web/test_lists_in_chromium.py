"""Lists and saved searches are edited without losing a key, a click or an entry."""

import pytest
from browsing import go, press, retype
from playwright.sync_api import expect
from workbench import soon


@pytest.fixture
def cheeses(page, client):
    """Opens a list, and gives a function that reads it back."""
    client.put("/api/lists/cheeses", content="Brie;50\nGruyere;40\nEdam;30")
    go(page, "lists", name="cheeses")
    expect(page.locator(".entries li")).to_have_count(3)
    return lambda: {each["text"]: each["score"] for each in client.get("/api/lists/cheeses").json()["entries"]}


def test_typing_in_one_field_survives_the_saving_of_another(page, cheeses):
    page.get_by_label("Score of Brie").fill("7")
    page.get_by_label("Score of Edam").fill("4")
    expect(page.get_by_text("Rescored Brie (7)")).to_be_visible()
    page.keyboard.type("5")
    press(page, "Remove Gruyere")
    expect(page.get_by_text("Hid Gruyere")).to_be_visible()
    assert cheeses() == {"Brie": 7, "Edam": 45}


def test_a_text_is_edited_and_a_score_cleared(page, cheeses):
    page.get_by_label("Text of Brie").fill("Blue Brie")
    page.keyboard.press("Tab")
    expect(page.get_by_label("Score of Blue Brie")).to_be_focused()
    retype(page.get_by_label("Score of Blue Brie"), "60")
    retype(page.get_by_label("Score of Edam"), "")
    expect(page.locator(".news")).to_contain_text("Saved “Edam”")
    assert cheeses() == {"Gruyere": 40, "Edam": None, "Blue Brie": 60}


def test_removing_one_spelling_keeps_the_other_and_undo_brings_an_added_entry_back(page, cheeses):
    for text in ("Gruyère", "Feta"):
        retype(page.get_by_label("New entry"), text)
    expect(page.locator(".entries li")).to_have_count(5)
    page.get_by_role("button", name="Remove Gruyere").dblclick()
    expect(page.locator(".entries li")).to_have_count(4)
    press(page, "Remove Feta")
    expect(page.locator(".entries li")).to_have_count(3)
    press(page, "Undo the last change")
    expect(page.locator(".entries li")).to_have_count(4)
    assert list(cheeses()) == ["Brie", "Edam", "Gruyère", "Feta"]


def test_a_double_click_deletes_nothing(page, client, cheeses):
    page.get_by_role("button", name="Delete the list").dblclick()
    press(page, "Cancel")
    assert len(cheeses()) == 3
    press(page, "Delete the list")
    press(page, "Yes, delete")
    expect(page.get_by_text("No lists yet")).to_be_visible()


def test_the_upload_form_forgets_the_last_upload(page):
    go(page, "lists")
    page.get_by_label("File", exact=True).set_input_files({"name": "a.txt", "mimeType": "text/plain", "buffer": b"owl"})
    page.get_by_label("Also add to a category").fill("bird")
    page.get_by_label("Replace my list").check()
    press(page, "Add the list")
    expect(page.get_by_role("link", name="Open it")).to_be_visible()
    expect(page.get_by_label("Replace my list")).not_to_be_checked()
    for label in ("Name of the list", "Also add to a category"):
        expect(page.get_by_label(label)).to_be_empty()


def test_a_member_is_added_on_its_category_page_and_patterns_find_it(page, client):
    go(page, "categories", words="fruit")
    retype(page.get_by_label("New member"), "zorblat")
    expect(page.get_by_text("Added “zorblat”")).to_be_visible()
    assert len(client.finish(kind="query", text="a: fruit(7)")["results"]) > 1
    go(page, "match", text="z.rbl.t")
    expect(page.locator(".found li")).to_have_text(["zorblat"])


def test_lists_and_saved_searches_are_renamed_and_a_slash_is_explained(page, client, cheeses):
    press(page, "Rename cheeses")
    retype(page.get_by_label("New name"), "soft/hard")
    expect(page.locator("dialog .error")).to_contain_text("cannot be a name")
    retype(page.get_by_label("New name"), "dairy")
    expect(page.locator(".list h2")).to_have_text("dairy")

    go(page, "rack", text="qui")
    press(page, "Save")
    retype(page.get_by_label("Name for this search"), "this/that")
    expect(page.locator(".error")).to_contain_text("cannot be a name")
    retype(page.get_by_label("Name for this search"), "first")
    page.locator(".keeping").get_by_role("link", name="Saved").click()
    press(page, "Rename first")
    retype(page.get_by_label("New name"), "second")
    expect(page.get_by_role("link", name="second")).to_be_visible()
    assert soon(lambda: [each["name"] for each in client.get("/api/saved").json()["saved"]] == ["second"])
