"""A whole question, in the search page and in the box."""

import pytest
from playwright.sync_api import expect

from arbitre_site.web.pages import assets, cards, data, search
from tests.pocket_cards import atomic, stocked
from tests.pocket_questions import ASKED_FACES
from tests.site.auditing import faults
from tests.site.browsing import PHONE
from tests.site.partial_site import write_pages

pytestmark = pytest.mark.slow
QUESTION = "Je peux sacrifier l'Anneau des tourbières à Odile ?"


def site_of(folder):
    write_pages(folder / "library", folder / "site", assets, cards, data, search)
    return folder / "site"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("asking")
    stocked(folder / "library", atomic(ASKED_FACES))
    return site_of(folder)


def test_rules_come_first_and_cards_join_them(visit, site):
    visitor, held = visit(site, **PHONE), []
    visitor.page.route("**/asking.json", lambda route: held.append(route))
    page = visitor.open("fr/search.html")
    page.get_by_role("combobox").first.fill(QUESTION)
    expect(page.locator(".hit [lang=fr]").first).to_be_visible()
    expect(page.locator("#results [role=status]")).to_contain_text("noms de cartes")
    while not held:
        page.wait_for_timeout(50)
    held[0].continue_()
    expect(page.locator(".asked-card > summary")).to_contain_text(["Anneau des", "supposée"])
    expect(page.locator(".asked li")).to_contain_text("Sacrificing it")
    assert faults(page) == []


def test_enter_in_the_box_opens_a_card_named_alone(visit, site):
    visitor = visit(site)
    page = visitor.open("en/card.html")
    page.locator("h1").click()
    page.keyboard.press("/")
    page.locator(".search-box input").fill("marsh heron")
    expect(page.locator(".asked .oracle-text")).to_be_visible()
    page.keyboard.press("Enter")
    visitor.arrive("en/card.html?name=Marsh+Heron")


def test_a_site_without_cards_says_so(visit, pocket_site):
    page = visit(pocket_site).open("en/search.html?q=Can+Marsh+Heron+cross+the+river")
    expect(page.locator(".hit").first).to_contain_text("100.2")
    expect(page.locator(".asked")).to_contain_text("no cards")
