"""No axe violation, console error or sideways scroll on any kind of page."""

import pytest

from tests.site.auditing import faults
from tests.site.browsing import DESKTOP, PHONE

PAGES = [
    "index.html",
    "introduction.html",
    "800.html#800.4a",
    "rule/807.4d.html",
    "rule/800.4a.html",
    "rule/107.4e.html",
    "2008-02-01/index.html",
    "melee-prose/index.html#overview",
    "2008-02-01/index.html#608.4c",
    "ipg/infractions.html",
    "ipg/2.1.html",
    "keywords.html",
    "card.html",
    "board.html",
    "board.html?example=enters-with-counters&step=3",
    "editions.html",
    "sources.html",
    "translations.html",
    "search.html?q=trample",
    "bookmarks.html",
    "offline.html",
    "changes/index.html",
    "changes/2026-08-07.html",
    "grand-melee.html",
    "glossary.html",
    "terms-fr.html",
]
OVERLAYS = {
    ".menu summary": ".menu nav",
    "#edition-switch": "dialog",
    "#open-search": "dialog [role=combobox]",
    ".texts a[data-rule]:visible": ".preview",
}
in_both_settings = pytest.mark.parametrize(
    ("language", "options"),
    [("fr", PHONE | {"color_scheme": "dark"}), ("en", DESKTOP)],
    ids=["phone-french-dark", "desktop-english-light"],
)


@in_both_settings
def test_every_kind_of_page(visit, real_site, language, options):
    visitor = visit(real_site, **options)
    found = {path: faults(visitor.open(f"{language}/{path}")) for path in PAGES}
    assert {path: each for path, each in found.items() if each} == {}


@in_both_settings
def test_every_overlay(visit, primer_site, language, options):
    page = visit(primer_site, **options).open(f"{language}/603.html")
    for opener, opened in OVERLAYS.items():
        page.locator(opener).first.press("Enter")
        page.wait_for_selector(opened)
        assert faults(page) == [], opened
        page.keyboard.press("Escape")
        page.wait_for_selector(opened, state="hidden")


def test_the_audit_notices_one_bad_item_in_a_long_list(visit, pocket_site):
    page = visit(pocket_site, **PHONE).open("en/offline.html")
    items = '<li><a href="#main">Top</a></li>' * 50 + '<li><a href="#main"></a></li>'
    page.eval_on_selector("main", "(main, html) => main.innerHTML += html", f"<ol>{items}</ol>")
    page.eval_on_selector("main > ol:last-child", "list => list.style.width = '200vw'")
    assert {fault.split(":")[0] for fault in faults(page)} >= {"link-name", "sideways"}
    assert page.locator("main > ol:last-child li").count() == 51
