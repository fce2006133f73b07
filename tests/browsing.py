"""What a person does on the workbench's page."""

from urllib.parse import urlencode

from playwright.sync_api import expect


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


def retype(control, text):
    control.fill(text)
    control.press("Enter")


def soon_shows(page, *answer):
    """Wait for these terms to come first."""
    expect(page.locator(".answer .terms").first).to_have_text(" · ".join(answer), ignore_case=True)
    expect(page.locator(".summary")).not_to_be_empty()


def assert_usable(page):
    """The page fits a phone, and a narrow window at 200% zoom, and each of its controls has a label."""
    usual = page.viewport_size
    for width, zoom in ((340, 100), (680, 200)):
        page.set_viewport_size({"width": width, "height": 700})
        page.evaluate(f"document.documentElement.style.fontSize = '{zoom}%'")
        assert page.evaluate("document.documentElement.scrollWidth") <= width, page.url
    page.evaluate("document.documentElement.style.fontSize = ''")
    page.set_viewport_size(usual)
    unlabelled = "all => all.filter(each => !each.labels.length && !each.ariaLabel).map(each => each.outerHTML)"
    assert page.locator("input:not([type=hidden]), select, textarea").evaluate_all(unlabelled) == []
