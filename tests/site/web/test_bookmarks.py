"""Bookmarks in a real browser: none is lost to another rule, another tab or a slip."""

from playwright.sync_api import expect

from tests.pocket_rules import FIRST, THIRD

ANCESTOR, HEIR = f"en/{FIRST}/index.html#100.3", "en/rule/100.3.html"


def star(page):
    return page.get_by_role("button", name="Bookmark")


def stored(page):
    items = page.evaluate("JSON.parse(localStorage.getItem('arbitre.bookmarks')).items")
    return [(item["edition"], item["key"]) for item in items]


def test_a_rule_and_its_ancestor_are_both_kept_and_a_removal_is_undone(visit, pocket_site):
    visitor, both = visit(pocket_site), [(FIRST, "100.3"), (THIRD, "100.3")]
    for path in (ANCESTOR, HEIR):
        star(page := visitor.open(path)).click()
    assert stored(page) == both
    star(page).click()
    assert stored(page) == both[:1]
    page.get_by_role("button", name="Undo").click()
    expect(star(page)).to_have_attribute("aria-pressed", "true")
    visitor.open("en/bookmarks.html")
    for _ in both:
        page.get_by_role("button", name="Remove").first.click()
    assert stored(page) == []
    for _ in both:
        page.get_by_role("button", name="Undo").last.click()
    assert stored(page) == both


def test_a_star_that_another_tab_has_set_is_not_removed_by_setting_it_again(visit, pocket_site):
    visitor = visit(pocket_site)
    first = visitor.open(HEIR)
    visitor.page = visitor.context.new_page()
    for path in (HEIR, ANCESTOR):
        star(visitor.open(path)).click()
    star(first).click()
    assert stored(first) == [(THIRD, "100.3"), (FIRST, "100.3")]
