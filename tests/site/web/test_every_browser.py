"""Pages, search, study, the board and the offline copy work in WebKit, Firefox and Chromium."""

import json
import shutil
import zlib
from base64 import urlsafe_b64encode

import pytest

from tests.needs import need
from tests.pocket_cards import stocked
from tests.pocket_rules import FIRST, SECOND
from tests.site import engines
from tests.site.browsing import served
from tests.site.conftest import PYODIDE
from tests.site.hosts import SlowStrings, StrippingHtml
from tests.site.partial_site import build_without

PAGES = """index.html 807.html rule/807.4d.html glossary.html search.html number.html compare.html
    bookmarks.html study.html exam.html scenarios/first-turn-ends.html play.html offline.html
    board.html?example=enters-with-counters"""


@pytest.fixture(scope="module", params=["webkit", "firefox", "chromium"])
def tab(request, browser, tmp_path_factory):
    """Each server has its own port, so no test meets what another has stored."""
    needed = browser if request.param == "chromium" else tmp_path_factory.mktemp(request.param)
    with getattr(engines, request.param)(needed) as tab:
        yield tab


@pytest.fixture(scope="module")
def site_with_cards(pocket_arbitre, tmp_path_factory):
    folder = tmp_path_factory.mktemp("cards")
    shutil.copytree(pocket_arbitre.library, folder / "library")
    stocked(folder / "library")
    build_without(folder / "library", folder / "site")
    return folder / "site"


def test_every_kind_of_page_starts_when_its_words_come_late(tab, primer_site):
    with served(primer_site, host=SlowStrings) as address:
        for page in PAGES.split():
            tab.open(f"{address}fr/{page}")
            tab.find(".menu button", "sombre")


def test_a_link_to_a_board_is_played(tab, primer_site):
    need(PYODIDE.is_dir(), "Pyodide is not installed: run `npm install`")
    ox = {"name": "Ox", "type": "Creature", "size": [2, 2], "seat": 1, "zone": "battlefield"}
    ox["text"] = "Creatures you control get +1/+1."
    packed = zlib.compress(json.dumps({"players": 2, "cards": [ox], "steps": []}).encode())
    with served(primer_site) as address:
        tab.open(f"{address}fr/board.html#1.{urlsafe_b64encode(packed).decode().rstrip('=')}")
        tab.find(".piece", "Ox")
        tab.find("#result", "3/3")


def test_the_bar_is_opaque_in_both_themes(tab, primer_site):
    colour = "getComputedStyle(document.querySelector('.bar')).backgroundColor"
    with served(primer_site) as address:
        tab.open(f"{address}fr/807.html")
        assert tab.evaluate(colour) == "rgb(253, 252, 249)"
        tab.click(".menu button", "sombre")
        assert tab.evaluate(colour) == "rgb(22, 24, 29)"


def test_the_search_box_finds_a_rule(tab, pocket_site):
    with served(pocket_site) as address:
        tab.open(f"{address}en/{FIRST}/index.html#100.1")
        tab.find("#reading", "velvet pouch")
        tab.open(f"{address}en/index.html")
        tab.click("#open-search")
        tab.evaluate(
            f"Object.assign({tab.find('dialog input')}, {{value: 'lanterns'}})"
            ".dispatchEvent(new Event('input'))"
        )
        tab.find(".hit", "100.1")


def test_a_studied_card_outlasts_the_page(tab, primer_site):
    with served(primer_site) as address:
        tab.open(f"{address}fr/study.html?topic=807")
        tab.click("#today button")
        tab.find("#round .card")
        answer = """document.querySelector('#round [data-grade]') ? true :
            void document.querySelector('.options button:enabled, .grades button')?.click()"""
        assert engines.eventually(lambda: tab.evaluate(answer))
        tab.click("#round [data-grade]")
        stored = """import('../assets/js/study/progress.js').then(async ({Progress}) => {
            const progress = new Progress(() => {});
            await progress.refresh();
            return progress.cards.size;
        })"""
        assert engines.eventually(lambda: tab.evaluate(stored)) == 1
        tab.open(f"{address}en/study.html")
        assert tab.evaluate(stored) == 1


@pytest.mark.parametrize("host", [None, StrippingHtml], ids=["plain", "stripping"])
def test_the_copy_works_with_its_server_stopped(tab, pocket_site, host):
    old_edition = f"fr/{SECOND}/index.html#100.2"
    with served(pocket_site, cached=False, host=host) as address:
        tab.open(f"{address}fr/offline.html")
        tab.click("main [data-offline=keep]")
        tab.find(".toast", "sans réseau")
        tab.open(address + old_edition)
        tab.find("#reading", "lantern keeper")
    for page in ("fr/100.html", "fr/100", "en/rule/100.2.html"):
        tab.open(address + page)
        tab.find("main", "five passengers")
    tab.open(f"{address}fr/search.html?q=rivière")
    tab.find(".hit", "100.2")
    tab.open(address + old_edition)
    tab.find("#reading", "three passengers")
    tab.open(f"{address}fr/study.html")
    tab.open(f"{address}en/{SECOND}/index.html")
    tab.find("#not-kept")


def test_the_rulings_of_cards_are_kept_when_asked(tab, site_with_cards):
    kept = """caches.keys().then((names) => Promise.all(names.map(async (name) =>
        (await (await caches.open(name)).keys()).some(({url}) => url.includes('/rulings/0')))))"""
    with served(site_with_cards, cached=False) as address:
        tab.open(f"{address}fr/offline.html")
        tab.click("main [data-offline=keep]")
        tab.find(".toast", "sans réseau")
        assert tab.evaluate(kept) == [False]
        tab.click("main input[type=checkbox]")
        tab.find("main [data-offline=forget]:not([hidden])")
        assert engines.eventually(lambda: tab.evaluate(kept) == [True])
    tab.open(f"{address}fr/offline.html")
    tab.find("main input[type=checkbox]:checked")
    tab.open(f"{address}fr/card.html?name=heron+des+marais")
    tab.find(".rulings li", "It is a bird.")
    tab.open(f"{address}en/search.html?q=Marsh+Heron")
    tab.find(".asked-card", "Marsh Heron")
    assert tab.evaluate("document.querySelector('.asked .warning a')") is None


def test_an_unreachable_server_is_named_as_the_cause(tab, pocket_site):
    with served(pocket_site, cached=False) as address:
        tab.open(f"{address}en/offline.html")
    tab.click("main [data-offline=keep]")
    tab.find(".toast", "server cannot be reached")
