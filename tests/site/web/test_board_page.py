"""The board in a browser, with the engine running in it."""

import pytest
from playwright.sync_api import expect

from arbitre_site.web.pages import annotations, assets, board, cards, data, notes, play
from tests.needs import need
from tests.pocket_cards import atomic, face, stocked
from tests.site.auditing import faults
from tests.site.browsing import PHONE, served
from tests.site.conftest import PYODIDE
from tests.site.partial_site import write_pages

_MIME = "{0}: Mime becomes a copy of target creature you don't control."
_GATE = "Gate Ox can block an additional creature each combat."
CARDS = [
    face("Fen Ox", "Creature — Ox", "Vigilance", ("Bœuf des fagnes",), power="2", toughness="2"),
    face("Spark", "Instant", "Spark deals 3 damage to any target.", ("Étincelle",), manaCost="{R}"),
    face("Swell", "Enchantment", "All creatures have base power and toughness 4/4."),
    face("Dwindle", "Enchantment", "All creatures have base power and toughness 1/1."),
    face("Mime", "Creature — Ox", _MIME, power="0", toughness="1"),
    face("Gate Ox", "Creature — Ox", _GATE, power="0", toughness="5"),
    face("Odd Totem", "Artifact", "Hum a <b>tune</b>."),
]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    need(PYODIDE.is_dir(), "Pyodide is not installed: run `npm install`")
    folder = tmp_path_factory.mktemp("board")
    stocked(folder / "library", atomic(CARDS))
    modules = (annotations, assets, board, cards, data, notes, play)
    write_pages(folder / "library", folder / "site", *modules, pyodide=PYODIDE)
    return folder / "site"


def settled(page):
    expect(page.locator("main")).to_have_attribute("aria-busy", "false", timeout=120_000)
    return page.locator("#result")


def piece(page, name):
    return page.locator(".piece > button", has_text=name)


def add(page, name, seat):
    page.select_option("#seat", seat)
    page.fill("[name=typed]", name)
    page.press("[name=typed]", "Enter")
    expect(piece(page, name).first).to_be_visible()


def test_a_judge_goes_from_a_card_to_a_ruling_and_shares_it(visit, site):
    visitor = visit(site, color_scheme="dark", **PHONE)
    page = visitor.open("fr/card.html?name=Fen+Ox&name=Swell")
    page.get_by_role("link", name="Les poser sur le plateau").tap()
    expect(piece(page, "Bœuf des fagnes")).to_be_visible()
    expect(page.locator("#news progress")).to_be_visible()
    add(page, "Dwindle", "2")
    expect(settled(page)).to_contain_text("Bœuf des fagnes 1/1")
    piece(page, "Dwindle").tap()
    page.tap("#before")
    expect(settled(page)).to_contain_text("Bœuf des fagnes 4/4")
    assert faults(page) == []
    piece(page, "Bœuf des fagnes").tap()
    expect(page.locator(".layers b")).to_have_text(["Dwindle", "Swell"])
    assert faults(page) == []

    add(page, "Odd Totem", "1")
    expect(settled(page).locator("blockquote")).to_have_text("Hum a <b>tune</b>.")
    page.get_by_role("button", name="Jouer sans ce texte").tap()
    add(page, "Étincelle", "2")
    settled(page)
    piece(page, "Étincelle").tap()
    page.get_by_role("button", name="Lancer").tap()
    expect(settled(page)).to_contain_text("Joueur 2 choisit une cible")
    assert faults(page) == []
    page.locator(".options button", has_text="Bœuf").tap()
    settled(page)
    page.tap("#resolve")
    expect(settled(page)).to_contain_text("Bœuf des fagnes blessures : 3")
    expect(settled(page)).to_contain_text("Odd Totem : joué sans une partie de son texte")
    page.locator("#result a[data-rule]").first.tap()
    expect(page.locator(".preview")).to_be_visible()
    page.keyboard.press("Escape")

    page.tap("#share")
    link = page.input_value("#link")
    assert "board.html#1." in link
    page.goto(link.replace("/fr/", "/en/"))
    expect(settled(page)).to_contain_text("Fen Ox 3 damage")
    page.tap("#undo")
    expect(page.locator(".stack")).to_contain_text("Spark → Fen Ox")


def test_combat_and_namesakes(visit, site):
    page = visit(site, **PHONE).open("en/board.html?card=Fen+Ox&card=Fen+Ox&card=Fen+Elk")
    expect(page.locator("#notice")).to_contain_text("left out: Fen Elk")
    settled(page)
    piece(page, "Fen Ox#2").tap()
    page.select_option("#kind", "+1/+1")
    settled(page)
    page.select_option("#owner", "2")
    settled(page)
    page.tap("#attack")
    page.check("#aim-0")
    page.tap("#declare")
    settled(page)
    page.tap("#block")
    page.check("#aim-0")
    page.tap("#declare")
    settled(page)
    page.tap("#fight")
    expect(settled(page).locator(".changes li")).to_have_text(
        ["Fen Ox → graveyard", "Fen Ox#2 2 damage"]
    )
    piece(page, "Fen Ox#2").tap()
    page.tap("#before")
    expect(settled(page).locator(".changes li")).to_have_text(
        ["Fen Ox 2 damage", "Fen Ox#2 → graveyard"]
    )


def test_cards_can_be_edited_while_the_engine_cannot_be_loaded(visit, site):
    visitor = visit(site)
    visitor.context.route("**/*.wasm", lambda route: route.abort())
    page = visitor.open("en/board.html?card=Fen+Ox&card=Swell")
    expect(page.locator("#news")).to_contain_text("could not be loaded")
    page.click("#clear")
    expect(page.locator(".piece")).to_have_count(0)
    page.click("#undo")
    expect(page.locator("#news")).to_contain_text("could not be loaded")
    visitor.context.unroute("**/*.wasm")
    visitor.forgive("net::ERR")
    page.get_by_role("button", name="Try again").click()
    expect(settled(page)).to_contain_text("Fen Ox 4/4")


def test_an_example_is_stepped_through_without_python(visit, site):
    visitor, asked = visit(site, **PHONE), []
    visitor.context.on("request", lambda request: asked.append(request.url))
    page = visitor.open("en/board.html?example=enters-with-counters&step=2")
    expect(page.locator("h1")).to_contain_text("enters tapped and with counters")
    page.tap("#next")
    expect(page.locator(".changes")).to_contain_text("+1/+1 counters: 2")
    assert [url for url in asked if "pyodide" in url] == []


@pytest.mark.parametrize(
    ("address", "told"),
    [
        ("#1.eJyrVkpOLEopVrKKjq0FABk", "damaged"),
        ("#2.AAAA", "newer"),
        ("?example=toString", "no such"),
    ],
)
def test_an_address_that_holds_no_board_says_so(visit, site, address, told):
    page = visit(site).open(f"en/board.html{address}")
    expect(page.locator("#notice")).to_contain_text(told)


def test_described_cards_play_offline_on_a_site_without_cards(visit, primer_site):
    need(PYODIDE.is_dir(), "Pyodide is not installed: run `npm install`")
    with served(primer_site, cached=False) as address:
        page = visit(primer_site, address, **PHONE).open("en/board.html")
        page.tap("main [data-offline=keep]")
        expect(page.locator("#offline-state")).to_contain_text("now works", timeout=120_000)
    page.reload()
    page.wait_for_selector("html[data-ready]", state="attached")
    page.tap("#describe summary")
    described = {
        "name": "Ox",
        "type": "Creature",
        "size": "2/2",
        "text": "All creatures get +1/+2.",
    }
    for field, value in described.items():
        page.fill(f"#describing [name={field}]", value)
    page.tap("#describing button")
    expect(settled(page)).to_contain_text("Ox 3/4")


def test_a_copy_shows_what_it_copies_and_a_blocker_may_take_two_attackers(visit, site):
    page = visit(site, **PHONE).open("en/board.html?card=Fen+Ox&card=Fen+Ox&card=Gate+Ox&card=Mime")
    settled(page)
    piece(page, "Gate Ox").tap()
    page.select_option("#owner", "2")
    settled(page)
    page.tap("#attack")
    page.check("#aim-0")
    page.check("#aim-1")
    page.tap("#declare")
    settled(page)
    page.tap("#block")
    page.check("#aim-0-0")
    page.check("#aim-0-1")
    page.tap("#declare")
    expect(settled(page).locator(".changes li")).to_have_text(["Gate Ox blocks Fen Ox, Fen Ox#2"])
    piece(page, "Mime").tap()
    page.tap(".moves button")
    settled(page)
    page.tap("#resolve")
    settled(page)
    piece(page, "Mime").tap()
    expect(page.locator("#fold-copied")).to_contain_text(_GATE)
