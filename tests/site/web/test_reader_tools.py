"""The reader's tools, on the pocket rulebook."""

import re
from pathlib import Path

from playwright.sync_api import expect

import arbitre_site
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
    expect(page.locator(".chosen .credit")).to_have_text(re.compile("^Traduction non officielle"))
    cited = page.locator(".chosen .translation a").get_attribute("href")
    assert cited.endswith(f"{FIRST}/index.html#100.2")
    page.click("#go-latest")
    expect(page.locator(":target .original")).to_contain_text("copper coin")


def test_a_number_that_an_edition_lacks_is_said_to_be_absent(visit, pocket_site):
    visitor = visit(pocket_site)
    page = visitor.open(f"en/{FIRST}/index.html#100.5")
    page.locator("#reading .notice", has_text="nothing numbered 100.5").get_by_role("link").click()
    visitor.arrive("en/number.html#100.5")
    expect(page.locator("#status .notice")).to_contain_text("latest edition has nothing")
    expect(page.locator("#meanings h3")).to_have_text("Edition of February 20, 2032")


def test_a_citation_is_dated_and_flags_an_outdated_translation(visit, pocket_site):
    visitor = visit(pocket_site, permissions=["clipboard-read", "clipboard-write"])
    page = visitor.open("fr/rule/100.2.html")
    page.get_by_role("button", name="Copier la citation").click()
    expect(page.locator("#actions [role=status]").first).to_have_text("Copié.")
    french, english, source, link = page.evaluate("navigator.clipboard.readText()").split("\n")
    assert french.startswith("100.2 [traduction non officielle PÉRIMÉE du 10 janvier 2031, french")
    assert english.startswith("100.2 A ferry carries at most five")
    assert source.endswith("30 mars 2033. Seul l’anglais est officiel.")
    assert link == f"{visitor.address}fr/{THIRD}/index.html#100.2"


def test_a_bookmark_follows_its_rule_to_the_latest_edition(visit, pocket_site):
    visitor = visit(pocket_site)
    page = visitor.open(f"en/{SECOND}/index.html#100.3")
    page.get_by_role("button", name="Bookmark").click()
    expect(page.get_by_role("button", name="Bookmark")).to_have_attribute("aria-pressed", "true")
    visitor.open("en/bookmarks.html")
    page.get_by_role("link", name="100.2", exact=True).click()
    expect(page.get_by_role("link", name="Bookmarked as 100.3")).to_be_visible()


def test_stored_bookmarks_open_or_are_left_untouched(visit, pocket_site):
    visitor = visit(pocket_site)
    page = visitor.open("fr/bookmarks.html")
    for stored, shown in [
        (f'{{"format":1,"items":[{{"edition":"{FIRST}","key":"100.3"}}]}}', "pièce de cuivre"),
        ('{"format":2,"items":[]}', "version plus récente"),
        ("{broken", "endommagés"),
    ]:
        page.evaluate("text => localStorage.setItem('arbitre.bookmarks', text)", stored)
        visitor.open("fr/bookmarks.html")
        expect(page.locator("#bookmarks")).to_contain_text(shown)
        assert page.evaluate("localStorage.getItem('arbitre.bookmarks')") == stored


def test_a_bookmark_that_cannot_load_gets_a_sentence(visit, pocket_site):
    visitor = visit(pocket_site)
    page = visitor.open("en/rule/100.2.html")
    page.get_by_role("button", name="Bookmark").click()
    expect(page.get_by_role("button", name="Bookmark")).to_have_attribute("aria-pressed", "true")
    page.route("**/en-1.json", lambda route: route.abort())
    expect(visitor.open("en/bookmarks.html").locator("#bookmarks")).to_contain_text("be offline")
    visitor.forgive("net::ERR")


def test_markup_in_a_source_stays_text(visit, pocket_site):
    visitor = visit(pocket_site)
    for path in [
        "100.html",
        "rule/100.4.html",
        f"{FIRST}/index.html#100.4",
        "search.html?q=sign+chalk",
        "number.html#100.4",
    ]:
        page = visitor.open(f"en/{path}")
        expect(page.locator("main")).to_contain_text(HOSTILE)
        expect(page.locator("main :is(script, img)")).to_have_count(0)


def test_no_script_turns_a_string_into_markup():
    sinks = re.compile(r"(inner|outer|Adjacent|set|parse)HTML|document\.write|DOMParser|srcdoc")
    scripts = list(Path(arbitre_site.__file__).parent.rglob("*.js"))
    assert scripts
    assert [path.name for path in scripts if sinks.search(path.read_text("utf-8"))] == []


def test_the_lexicon_is_filtered_by_its_terms_alone(visit, pocket_site):
    page = visit(pocket_site).open("fr/terms-fr.html")
    page.fill("#filter", "PIETINEMENT")
    expect(page.locator(".entry:visible").first).to_contain_text("rample")
    page.fill("#filter", "rédigé par")
    expect(page.locator("main [role=status]")).to_have_text("Aucun résultat.")


def test_the_entrance_leads_to_the_browser_s_language(visit, pocket_site):
    visitor = visit(pocket_site, locale="fr-CA")
    visitor.page.goto(visitor.address)
    assert visitor.arrive("fr/index.html").get_attribute("html", "lang") == "fr"
