"""Views, citations and bookmarks, on the pocket rulebook."""

import pytest
from playwright.sync_api import expect

from tests.pocket_rules import FIRST, HOSTILE, SECOND, THIRD


def test_the_french_view_never_hides_english_that_has_changed(visit, pocket_site):
    page = visit(pocket_site).open("fr/100.html")
    page.get_by_role("radio", name="français", exact=True).check()
    for number, shown in (("100.1", True), ("100.2", True), ("100.3", False)):
        expect(page.locator(f'[id="{number}"] .original')).to_be_visible(visible=shown)
    page.locator('[id="100.2"] summary').click()
    expect(page.locator('[id="100.2"] ins')).to_have_text("five")


def test_an_old_edition_shows_its_french_through_lineage(visit, pocket_site):
    page = visit(pocket_site).open(f"fr/{SECOND}/index.html#100.4")
    expect(page.locator(".chosen .translation.current")).to_contain_text("pièce de cuivre")
    cited = page.locator(".chosen .translation a").get_attribute("href")
    assert cited.endswith(f"{FIRST}/index.html#100.2")
    page.click("#go-latest")
    expect(page.locator(":target .original")).to_contain_text("copper coin")


def test_a_number_that_an_edition_lacks_is_said_to_be_absent(visit, pocket_site):
    page = visit(pocket_site).open(f"en/{FIRST}/index.html#100.9")
    expect(page.locator("#reading .notice")).to_contain_text("100.9")


def test_a_citation_is_dated_and_flags_an_outdated_translation(visit, pocket_site):
    visitor = visit(pocket_site, permissions=["clipboard-read", "clipboard-write"])
    page = visitor.open("fr/rule/100.2.html")
    page.get_by_role("button", name="Copier la citation").click()
    expect(page.locator("#actions [role=status]")).to_have_text("Copié.")
    french, english, source, link = page.evaluate("navigator.clipboard.readText()").split("\n")
    assert french.startswith("100.2 [traduction PÉRIMÉE du 10 janvier 2031] Un bac")
    assert english.startswith("100.2 A ferry carries at most five")
    assert source.endswith("30 mars 2033")
    assert link == f"{visitor.address}fr/{THIRD}/index.html#100.2"


def test_a_bookmark_follows_its_rule_to_the_latest_edition(visit, pocket_site):
    visitor = visit(pocket_site)
    page = visitor.open(f"en/{SECOND}/index.html#100.3")
    page.get_by_role("button", name="Bookmark").click()
    expect(page.get_by_role("button", name="Bookmark")).to_have_attribute("aria-pressed", "true")
    visitor.open("en/bookmarks.html")
    page.get_by_role("link", name="100.2", exact=True).click()
    expect(page.get_by_role("button", name="Bookmark")).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize(
    ("stored", "shown"),
    [
        (f'{{"format":1,"items":[{{"edition":"{FIRST}","key":"100.3"}}]}}', "copper coin"),
        ('{"format":2,"items":[]}', "newer version"),
        ("{broken", "damaged"),
    ],
)
def test_stored_bookmarks_open_or_are_left_untouched(visit, pocket_site, stored, shown):
    visitor = visit(pocket_site)
    page = visitor.open("en/index.html")
    page.evaluate("text => localStorage.setItem('arbitre.bookmarks', text)", stored)
    visitor.open("en/bookmarks.html")
    expect(page.locator("#bookmarks")).to_contain_text(shown)
    assert page.evaluate("localStorage.getItem('arbitre.bookmarks')") == stored


@pytest.mark.parametrize(
    "path",
    ["100.html", "rule/100.4.html", f"{FIRST}/index.html#100.4", "search.html?q=sign+chalk"],
)
def test_markup_in_a_source_stays_text(visit, pocket_site, path):
    page = visit(pocket_site).open(f"en/{path}")
    expect(page.locator("main")).to_contain_text(HOSTILE)
    expect(page.locator("main :is(script, img)")).to_have_count(0)


def test_the_entrance_leads_to_the_browser_s_language(visit, pocket_site):
    visitor = visit(pocket_site, locale="fr-CA")
    visitor.page.goto(visitor.address)
    assert visitor.arrive("fr/index.html").get_attribute("html", "lang") == "fr"
