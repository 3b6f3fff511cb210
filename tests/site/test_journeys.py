"""What a judge does on the site of the real corpus, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from tests.site.browsing import DESKTOP, PHONE

on_both_screens = pytest.mark.parametrize("screen", [PHONE, DESKTOP], ids=["phone", "desktop"])


@on_both_screens
@pytest.mark.parametrize("language", ["en", "fr"])
def test_from_a_search_to_history_code_and_french(visit, real_site, screen, language):
    visitor = visit(real_site, **screen)
    page = visitor.open(f"{language}/index.html")
    page.fill(".hero input", "turn marker")
    page.keyboard.press("Enter")
    visitor.arrive(f"{language}/search.html?q=turn+marker")
    page.locator(".hit", has_text="807.4d").click()
    visitor.arrive(f"{language}/807.html#807.4d")
    page.locator(":target .number").click()
    visitor.arrive(f"{language}/rule/807.4d.html")
    expect(page.locator(".alone .original")).to_contain_text("three seats")

    page.locator(".timeline li", has_text="608.4c").get_by_role("link", name="2008").click()
    visitor.arrive(f"{language}/2008-02-01/index.html#608.4c")
    expect(page.locator(".chosen .original")).to_contain_text("his or her")
    expect(page.locator(".notice.warning")).to_have_count(1)
    page.locator("#panel a:has(code)").first.click()
    expect(page).to_have_url(re.compile("/code/.*#"))
    expect(page.locator("main")).to_contain_text("608.4c")

    visitor.open("fr/800.html#800.4a")
    rule = page.locator('[id="800.4a"]')
    expect(rule.locator(".translation[lang=fr]")).to_contain_text("Quand un joueur quitte")
    expect(rule.locator(".caution")).to_be_visible()
    expect(rule.locator(".original")).to_be_visible()


@pytest.mark.parametrize(
    ("language", "query", "place"),
    [("en", "CR 702,19 B", "702.html#702.19b"), ("fr", "piétinement", "702.html#702.19")],
)
def test_the_keyboard_alone_finds_a_rule(visit, real_site, language, query, place):
    visitor = visit(real_site)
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


@pytest.mark.parametrize("gesture", ["hover", "tap", "keyboard"])
def test_a_reference_opens_in_place(visit, real_site, gesture):
    visitor = visit(real_site, **(PHONE if gesture == "tap" else DESKTOP))
    page = visitor.open("en/807.html")
    link = page.locator('[id="807.2b"] a[data-rule="803"]').first
    link.press("Enter") if gesture == "keyboard" else getattr(link, gesture)()
    expect(page.locator(".preview")).to_contain_text("Attack Left")
    assert page.url.endswith("807.html")
    page.keyboard.press("Escape")
    expect(page.locator(".preview")).to_have_count(0)
    if gesture == "keyboard":
        expect(link).to_be_focused()


def test_an_untranslated_rule_gives_the_french_of_its_terms(visit, real_site):
    page = visit(real_site, **PHONE).open("fr/702.html#702.19b")
    rule = page.locator('[id="702.19b"]')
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


@on_both_screens
def test_the_language_switch_keeps_the_place(visit, real_site, screen):
    visitor = visit(real_site, **screen)
    page = visitor.open("en/702.html")
    page.evaluate("document.getElementById('702.90').scrollIntoView()")
    page.click("#language-switch")
    visitor.arrive("fr/702.html#702.90")
    expect(page.locator('[id="702.90"]')).to_be_in_viewport()


def test_the_contents_panel_follows_the_reader(visit, real_site):
    page = visit(real_site).open("en/702.html")
    page.evaluate("document.getElementById('702.90b').scrollIntoView()")
    current = page.locator(".contents [aria-current=location]")
    expect(current).to_contain_text("702.90")
    expect(current).to_be_in_viewport()


def test_the_latest_rules_read_from_disk_and_with_scripts_off(visit, real_site):
    for options in ({"address": real_site.as_uri() + "/"}, {"java_script_enabled": False}):
        visitor = visit(real_site, **options)
        page = visitor.page
        page.goto(visitor.address + "fr/index.html")
        page.locator('.chapters a[href="807.html"]').click()
        page.locator('[id="807.4d"] .number').click()
        expect(page.locator(".timeline")).to_contain_text("608.4c")
        expect(page.locator(".bar")).to_have_css("position", "sticky")
