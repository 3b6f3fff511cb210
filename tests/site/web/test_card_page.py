"""Cards on the site: their page, the links to it, and their offline copy."""

import pytest
from playwright.sync_api import expect

from arbitre_corpus.cards.store import CardStore
from arbitre_site.web.pages import cards, data, rules
from tests.conftest import Arbitre
from tests.pocket_cards import FACES, atomic, stocked
from tests.pocket_rules import THIRD, edition_text
from tests.site.auditing import faults
from tests.site.browsing import PHONE, served
from tests.site.partial_site import build_without, write_pages

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    return stocked(tmp_path_factory.mktemp("cards") / "library").path.parent


@pytest.fixture(scope="module")
def site(library):
    """The primer's, with the pocket cards."""
    build_without(library, library.with_name("site"))
    return library.with_name("site")


def test_a_judge_opens_two_cards_and_reads_a_rule(visit, site):
    visitor = visit(site, **PHONE)
    page = visitor.open("fr/card.html")
    page.get_by_role("searchbox").fill("heron d")
    page.locator("#offers a").tap()
    expect(page.locator(".oracle-text")).to_contain_text("{T}: Add {U}.")
    expect(page.locator(".oracle-text .symbol")).to_have_count(4)
    expect(page.locator(".printed")).to_contain_text("pas le texte Oracle")
    expect(page.locator(".rulings li").last).to_contain_text("It may <b>wade</b>.")
    assert faults(page) == []
    page.locator(".grounds li", has_text="Vol (Flying)").get_by_role("link").tap()
    expect(page.locator(".preview [lang=fr]").first).to_be_visible()
    page.keyboard.press("Escape")
    page.get_by_role("searchbox").fill("crue")
    page.keyboard.press("Enter")
    expect(page.locator(".oracle-card h2")).to_have_text(
        ["Reflux Ebb", "Crue Flood", "Héron des marais Marsh Heron"]
    )
    page.get_by_role("button", name="Fermer Marsh Heron").tap()
    visitor.arrive("fr/card.html?name=Ebb+%2F%2F+Flood")
    page.go_back()
    expect(page.locator(".oracle-card")).to_have_count(2)


@pytest.mark.parametrize(
    ("typed", "said", "offers"),
    [("Marsh Hreon", "Did you mean", 1), ("Odile", "Which card", 2), ("constructor", "No card", 0)],
)
def test_a_name_in_doubt_opens_no_card(visit, site, typed, said, offers):
    page = visit(site).open(f"en/card.html?name={typed}")
    expect(page.locator(".oracle-card .warning")).to_contain_text(said)
    page.get_by_role("searchbox").fill(typed)
    page.keyboard.press("Enter")
    expect(page.locator("#status")).not_to_contain_text("Type another")
    expect(page.locator("#offers a")).to_have_count(offers)
    expect(page.locator(".oracle-text")).to_have_count(0)


def test_the_browser_files_names_as_python_does(visit, site, library):
    script = """async () => (await (await import('../assets/js/cards/names.js')).loadNames())
        .map((name) => [name.words, name.shown, name.language, name.card, name.isNovelty])"""
    expected = [[*name[:4], bool(name.is_novelty)] for name in CardStore(library).names()]
    assert sorted(visit(site).open("en/card.html").evaluate(script)) == sorted(expected)


def test_rulings_are_kept_offline_only_when_asked(visit, site):
    kept = """async () => (await (await caches.open((await caches.keys())[0])).keys())
        .some((request) => request.url.includes('/rulings/'))"""
    with served(site, cached=False) as address:
        visitor = visit(site, address, **PHONE)
        page = visitor.open("en/offline.html")
        button = page.locator("main [data-offline=keep]")
        button.tap()
        expect(button).to_have_text("Kept offline", timeout=90_000)
        assert not page.evaluate(kept)
        for wanted in (True, False, True):
            page.get_by_label("rulings too (0.1 MB more)").set_checked(wanted)
            expect(button).to_have_text("Kept offline", timeout=90_000)
            assert page.evaluate(kept) == wanted
    expect(visitor.open("en/offline.html").get_by_role("checkbox")).to_be_checked()
    visitor.open("fr/card.html?name=heron+des+marais")
    expect(page.locator(".rulings li")).to_have_count(2)


def test_a_keyword_s_rules_link_to_its_cards(visit, site):
    visitor = visit(site)
    for key in ("702.9", "702.9b"):
        links = visitor.open(f"fr/rule/{key}.html").locator("#cards + p a")
        expect(links).to_have_text(["Marsh Heron"])
        expect(links).to_have_attribute("href", "../card.html?name=Marsh+Heron")


def test_a_name_in_a_rule_is_a_link(tmp_path):
    library, text = tmp_path / "library", tmp_path / "rules.txt"
    text.write_text(edition_text(THIRD).replace("A ferry", "Marsh Heron"), "utf-8")
    Arbitre(library).succeed("add", text)
    stocked(library)
    write_pages(library, tmp_path, rules, data)
    assert 'Marsh+Heron">Marsh Heron</a> carries' in (tmp_path / "en/rule/100.2.html").read_text(
        "utf-8"
    )
    assert (
        b'["card","Marsh Heron","Marsh Heron"]'
        in (tmp_path / f"data/{THIRD}/en-1.json").read_bytes()
    )


def test_other_cards_make_another_site(arbitre, tmp_path):
    text, names = tmp_path / "rules.txt", tmp_path / "site/data/cards/names.json"
    text.write_text(edition_text(THIRD), "utf-8")
    arbitre.succeed("add", text)
    for faces in (FACES[:1], FACES[1:2]):
        stocked(arbitre.library, atomic(faces))
        build_without(arbitre.library, tmp_path / "site")
        assert faces[0]["name"] in names.read_text("utf-8")


def test_without_cards_the_page_says_how_to_get_them(tmp_path):
    write_pages(tmp_path / "library", tmp_path, cards)
    assert "arbitre fetch --cards" in (tmp_path / "fr/card.html").read_text("utf-8")
