"""Back, a reload, a link and the printer all find what is filtered, folded or drawn late."""

import pypdfium2
import pytest
from playwright.sync_api import expect

from tests.site.browsing import PHONE

LONG_COMPARISON = "en/compare.html?old=2020-01-24&new=2025-04-04"


def follow_and_return(visitor, link):
    """The link is where it was on the screen after Back, and again after a reload."""
    page = visitor.page
    link.evaluate("link => link.scrollIntoView({block: 'center'})")
    assert page.evaluate("scrollY") > 300
    top, here = link.bounding_box()["y"], page.url
    link.click()
    expect(page).not_to_have_url(here)
    for come_back in (page.go_back, page.reload):
        visitor.ready()
        come_back()
        visitor.ready()
        assert link.bounding_box()["y"] == pytest.approx(top, abs=2)


def test_search_results_keep_their_place(visit, primer_site):
    visitor = visit(primer_site, **PHONE)
    page = visitor.open("en/search.html")
    page.fill("[name=q]", "player")
    expect(page.locator(".hit").nth(20)).to_be_visible()
    expect(page.locator("#results")).not_to_contain_text("Loading tournament policy…")
    follow_and_return(visitor, page.locator(".hit").nth(20))
    expect(page.locator("[name=q]")).to_have_value("player")


def test_back_from_a_hit_opens_the_search_box_again_once(visit, pocket_site):
    visitor = visit(pocket_site, **PHONE)
    page = visitor.open("en/index.html")
    page.tap("#open-search")
    page.fill("dialog input", "lantern")
    page.locator(".hit").first.tap()
    visitor.arrive("en/100.html#100.1")
    page.go_back()
    expect(page.locator("dialog .hit")).to_contain_text("lantern")
    page.reload()
    expect(visitor.ready().locator("dialog")).to_have_count(0)


def test_the_keyword_filter_keeps_its_place(visit, real_site):
    visitor = visit(real_site, **PHONE)
    page = visitor.open("fr/keywords.html")
    page.fill("#filter", "en")
    count = page.locator(".entry:visible").count()
    follow_and_return(visitor, page.locator(".entry:visible").nth(30))
    expect(page.locator("#filter")).to_have_value("en")
    expect(page.locator(".entry:visible")).to_have_count(count)


def test_a_link_to_a_hidden_entry_lifts_the_filter_until_back(visit, real_site):
    page = visit(real_site, **PHONE).open("en/glossary.html")
    page.fill("#filter", "trample")
    expect(page.locator("#deathtouch")).to_be_hidden()
    page.evaluate("location.hash = 'deathtouch'")
    expect(page.locator("#deathtouch")).to_be_in_viewport()
    expect(page.locator("#filter")).to_have_value("")
    page.go_back()
    expect(page.locator("#filter")).to_have_value("trample")
    expect(page.locator("#deathtouch")).to_be_hidden()


def test_a_comparison_opens_at_a_linked_rule_and_keeps_its_place(visit, real_site):
    visitor = visit(real_site, **PHONE)
    page = visitor.open(f"{LONG_COMPARISON}#702.140a")
    expect(page.locator('[id="702.140a"]')).to_be_in_viewport()
    page.evaluate("location.hash = 'glossary-mutate'")
    expect(page.locator("#glossary-mutate")).to_be_in_viewport()
    expect(page.locator("#findings details[open]")).to_have_count(2)
    follow_and_return(visitor, page.locator('[id="702.150a"] .what a').last)


@pytest.mark.parametrize(
    ("path", "folded"),
    [
        ("en/compare.html?old=2025-04-04", "#findings details .passage"),
        ("en/grand-melee.html", "main details p"),
    ],
)
def test_what_is_folded_prints(visit, real_site, path, folded):
    def letters(text):
        return "".join(filter(str.isalpha, text))

    page = visit(real_site).open(path)
    closed = page.locator("main details:not([open])")
    count = closed.count()
    paper = "".join(
        each.get_textpage().get_text_range() for each in pypdfium2.PdfDocument(page.pdf())
    )
    assert closed.count() == count > 3
    for passage in (page.locator(folded).first, page.locator(folded).last):
        assert letters(passage.text_content())[:40] in letters(paper)


def test_a_link_lands_below_the_bar_once_the_english_is_hidden(visit, primer_site):
    page = visit(primer_site, **PHONE).open("fr/903.html#903.9a")
    bar = page.locator(".bar").bounding_box()["height"]
    assert bar <= page.locator(":target").bounding_box()["y"] < 2 * bar
    expect(page.locator("main .notice")).to_have_count(1)
