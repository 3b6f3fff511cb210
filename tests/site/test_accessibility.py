"""No axe violation, console error or sideways scroll on any kind of page."""

import pytest

from tests.needs import ROOT, need
from tests.site.browsing import DESKTOP, PHONE

AXE = ROOT / "node_modules/axe-core/axe.min.js"
PAGES = [
    "index.html",
    "introduction.html",
    "800.html#800.4a",
    "rule/807.4d.html",
    "rule/800.4a.html",
    "rule/107.4e.html",
    "2008-02-01/index.html",
    "2008-02-01/index.html#608.4c",
    "melee-prose/index.html#overview",
    "keywords.html",
    "editions.html",
    "sources.html",
    "translations.html",
    "search.html?q=trample",
    "bookmarks.html",
    "offline.html",
    "changes/index.html",
    "changes/2026-08-07.html",
    "grand-melee.html",
]
# Long lists repeat one pattern, which axe takes minutes to confirm.
LISTS = ["glossary.html", "terms-fr.html"]
SETTINGS = {
    "phone-french-dark": ("fr", PHONE | {"color_scheme": "dark"}),
    "desktop-english-light": ("en", DESKTOP),
}


def faults(page):
    need(AXE.is_file(), "axe-core is not installed: run `npm install`")
    page.evaluate(AXE.read_text("utf-8"))
    found = page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")["violations"]
    sideways = page.evaluate("document.documentElement.scrollWidth > innerWidth")
    return [(each["id"], each["nodes"][0]["html"]) for each in found] + ["sideways"] * sideways


@pytest.mark.parametrize(("language", "options"), SETTINGS.values(), ids=SETTINGS)
def test_every_kind_of_page(visit, real_site, language, options):
    visitor, found = visit(real_site, **options), {}
    for path in PAGES + LISTS:
        visitor.page.goto("about:blank")
        page = visitor.open(f"{language}/{path}")
        if path in LISTS:
            page.evaluate(
                "[...document.querySelectorAll('.letter')].slice(2).map((e) => e.remove())"
            )
        found[path] = faults(page)
    assert {path: each for path, each in found.items() if each} == {}


@pytest.mark.parametrize(("language", "options"), SETTINGS.values(), ids=SETTINGS)
@pytest.mark.parametrize(
    ("opener", "opened"),
    [
        (".menu summary", ".menu nav"),
        ("#edition-switch", "dialog"),
        ("#open-search", "dialog [role=combobox]"),
        (".texts a[data-rule]:visible", ".preview"),
    ],
)
def test_every_overlay(visit, primer_site, language, options, opener, opened):
    page = visit(primer_site, **options).open(f"{language}/807.html")
    page.locator(opener).first.press("Enter")
    page.wait_for_selector(opened)
    assert faults(page) == []
