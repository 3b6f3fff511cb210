"""What a judge does on the site of the real corpus, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from tests.site.browsing import DESKTOP, PHONE

# Far down a section, heights are guesses that the browser corrects over a few frames.
SCROLL_TO = """async key => {
  const rule = document.getElementById(key);
  for (let frame = 0; frame < 8; frame++) {
    rule.scrollIntoView();
    await new Promise(requestAnimationFrame);
  }
}"""
on_both_screens = pytest.mark.parametrize("screen", [PHONE, DESKTOP], ids=["phone", "desktop"])


def search_to_history_and_code(visitor, language):
    page = visitor.open(f"{language}/index.html")
    page.fill(".hero input", "turn marker")
    page.keyboard.press("Enter")
    visitor.arrive(f"{language}/search.html?q=turn+marker")
    page.locator('.hit[href$="#807.4d"]').click()
    visitor.arrive(f"{language}/807.html#807.4d")
    page.locator(":target .number").click()
    visitor.arrive(f"{language}/rule/807.4d.html")
    expect(page.locator(".alone .original")).to_contain_text("three seats")

    page.locator(".timeline li", has_text="608.4c").get_by_role("link", name="2008").click()
    visitor.arrive(f"{language}/2008-02-01/index.html#608.4c")
    expect(page.locator(".chosen .original")).to_contain_text("his or her")
    expect(page.locator(".chosen .warning")).to_contain_text("807.4d")
    page.locator("#panel a:has(code)").first.click()
    expect(page).to_have_url(re.compile("/code/.*#"))
    expect(page.locator("main")).to_contain_text("608.4c")


@on_both_screens
def test_from_a_search_to_history_code_and_french(visit, real_site, screen):
    visitor = visit(real_site, **screen)
    for language in ("en", "fr"):
        search_to_history_and_code(visitor, language)
    page = visitor.open("fr/800.html#800.4a")
    rule = page.locator('[id="800.4a"]')
    expect(rule.locator(".translation[lang=fr]")).to_contain_text("Quand un joueur quitte")
    expect(rule.locator(".caution")).to_be_visible()
    expect(rule.locator(".original")).to_be_visible()


def test_the_keyboard_alone_finds_a_rule(visit, real_site):
    visitor = visit(real_site)
    for language, query, place in [
        ("en", "CR 702,19 B", "702.html#702.19b"),
        ("fr", "piétinement", "702.html#702.19"),
    ]:
        page = visitor.open(f"{language}/100.html")
        page.keyboard.press("/")
        page.keyboard.type(query)
        expect(page.locator(".hit").first).to_contain_text("702.19")
        page.keyboard.press("ArrowDown")
        page.keyboard.press("ArrowUp")
        page.keyboard.press("Enter")
        expect(page).to_have_url(re.compile(re.escape(f"{language}/{place}")))


def test_a_search_of_all_history_dates_each_wording(visit, real_site):
    page = visit(real_site).open("en/search.html?q=spell+range&edition=history")
    expect(page.locator(".hit .tag.outdated").first).to_be_visible()
    page.locator(".hit", has_text="Draft of 2004").first.click()
    expect(page.locator("#reading")).to_contain_text(re.compile("spell range", re.IGNORECASE))


def test_a_citation_of_the_draft_says_that_it_was_never_the_rules(visit, real_site):
    visitor = visit(real_site, permissions=["clipboard-read", "clipboard-write"])
    page = visitor.open("en/2004-draft/index.html#607.7a")
    page.get_by_role("button", name="Copy citation").click()
    expect(page.locator("#panel [role=status]").first).to_have_text("Copied.")
    source = page.evaluate("navigator.clipboard.readText()").split("\n")[-2]
    assert source == "— Draft of 2004 (never part of the Comprehensive Rules)"
    page.locator(".turn .after a").click()
    expect(page.locator("#reading h1")).to_contain_text("608")


@pytest.mark.parametrize(
    ("screen", "gestures"), [(PHONE, ["tap"]), (DESKTOP, ["Enter", "hover"])], ids=["tap", "desk"]
)
def test_a_reference_opens_in_place(visit, real_site, screen, gestures):
    page = visit(real_site, **screen).open("en/807.html")
    link = page.locator('[id="807.2b"] a[data-rule="803"]').first
    for gesture in gestures:
        link.press(gesture) if gesture == "Enter" else getattr(link, gesture)()
        expect(page.locator(".preview")).to_contain_text(re.compile("Attack Left.*803.1"))
        assert page.url.endswith("807.html")
        page.keyboard.press("Escape")
        expect(page.locator(".preview")).to_have_count(0)
        if gesture == "Enter":
            expect(link).to_be_focused()


def test_an_untranslated_rule_gives_the_french_of_its_terms(visit, real_site):
    page = visit(real_site, **PHONE).open("fr/120.html#120.10")
    rule = page.locator('[id="120.10"]')
    expect(rule.locator(".untranslated")).to_have_attribute("lang", "en")
    rule.locator('[data-term="Lethal Damage"]').tap()
    expect(page.locator(".preview")).to_contain_text(re.compile("non officiel.*lessures mortelles"))


def test_the_edition_switch_follows_lineage(visit, real_site):
    visitor = visit(real_site)
    page = visitor.open("en/807.html#807.4i")
    page.click("#edition-switch")
    page.get_by_role("button", name="February 1, 2008").click()
    visitor.arrive("en/2008-02-01/index.html#608.4d")
    page.click("#edition-switch")
    page.get_by_role("button", name="April 23, 1999").click()
    expect(page.locator("dialog")).to_contain_text("no counterpart")
    page.keyboard.press("Escape")
    visitor.open("en/2008-02-01/index.html#608.4c")
    expect(page.locator('[id="608.4c"] #panel')).to_be_visible()
    page.click("#edition-switch")
    page.get_by_role("button", name="August 7, 2026").click()
    expect(page.locator("dialog .actions a")).to_have_text(["807.4c", "807.4d"])


def wait_until_under_the_bar(page, key):
    page.wait_for_function(
        "key => Math.abs(document.getElementById(key).getBoundingClientRect().top - 64) < 3",
        arg=key,
    )


@on_both_screens
def test_the_longest_section_keeps_the_reader_s_place(visit, real_site, screen):
    visitor = visit(real_site, **screen)
    page = visitor.open("en/702.html#702.19b")
    wait_until_under_the_bar(page, "702.19b")
    page.evaluate(SCROLL_TO, "702.90")
    if screen is DESKTOP:
        current = page.locator(".contents [aria-current=location]")
        expect(current).to_contain_text("702.90")
        expect(current).to_be_in_viewport()
    page.click("#language-switch")
    visitor.arrive("fr/702.html#702.90")
    wait_until_under_the_bar(page, "702.90")
    page.go_back()
    visitor.arrive("en/702.html#702.19b")
    wait_until_under_the_bar(page, "702.90")


def test_the_latest_rules_read_from_disk_and_with_scripts_off(visit, real_site):
    for options in ({"address": real_site.as_uri() + "/"}, {"java_script_enabled": False}):
        visitor = visit(real_site, **options)
        page = visitor.page
        page.goto(visitor.address + "fr/index.html")
        page.locator('.chapters a[href="807.html"]').click()
        page.locator('[id="807.4d"] .number').click()
        expect(page.locator(".timeline")).to_contain_text("608.4c")
        expect(page.locator(".bar")).to_have_css("position", "sticky")
