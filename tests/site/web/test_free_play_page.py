"""Whole games at the free-play table, with the engine running in the browser."""

import json

import pytest
from playwright.sync_api import expect

from arbitre import open_graph
from arbitre_site.browser.game_link import SavedGame, write_link
from arbitre_site.web.pages import play
from arbitre_site.web.site import Site
from tests.needs import need
from tests.site.auditing import faults
from tests.site.browsing import PHONE, served
from tests.site.conftest import PYODIDE


def test_a_folder_that_is_not_pyodide_is_refused(arbitre, tmp_path):
    result = arbitre("build", "--out", tmp_path / "site", "--pyodide", tmp_path)
    assert result.returncode == 1
    assert "is not a copy of Pyodide" in " ".join(result.stderr.split())
    assert not (tmp_path / "site").exists()


@pytest.fixture
def with_pyodide(primer_site):
    need(PYODIDE.is_dir(), "Pyodide is not installed: run `npm install`")
    return primer_site


def test_the_cdn_and_the_copy_are_the_tested_version(with_pyodide):
    version = json.loads((PYODIDE / "package.json").read_bytes())["version"]
    assert f"/v{version}/" in play.PYODIDE_CDN
    assert {path.name for path in (with_pyodide / "pyodide").iterdir()} == {*play.PYODIDE_FILES}


def wait_for_the_engine(page):
    expect(page.locator("#game")).to_have_attribute("aria-busy", "false", timeout=90_000)


def test_a_judge_runs_forty_players_from_a_phone_then_offline(visit, with_pyodide):
    with served(with_pyodide, cached=False) as address:
        visitor, asked = visit(with_pyodide, address, color_scheme="dark", **PHONE), []
        visitor.context.on("request", lambda request: asked.append(request.url))
        page = visitor.open("fr/play.html")
        assert faults(visitor.page) == []
        assert [url for url in asked if "pyodide" in url] == []
        page.fill("[name=players]", "40")
        page.fill("[name=names]", "<b>Zoë</b>\n\nNoé\n")
        page.tap("#start")
        wait_for_the_engine(page)
        expect(page.locator("#turns button.taking-turn")).to_have_count(10)
        expect(page.locator("#turn-1 b")).to_have_text("<b>Zoë</b>")
        page.dblclick("#turn-1")
        expect(page.locator("#turn-1")).to_contain_text("Joueur 2 en attente")
        expect(page.locator("#news a").first).to_have_text("807.4c")
        page.tap('[data-seat="3"]')
        page.tap("#extra_turn")
        expect(page.locator('[data-seat="3"]')).to_contain_text("1 tour supplémentaire")
        for seat in (7, 20):
            page.tap(f'[data-seat="{seat}"]')
        assert faults(visitor.page) == []
        page.tap("#leave")
        expect(page.locator("#standing")).to_contain_text("38 sur 40")
        page.tap("#turn-1")
        expect(page.locator("#news .illegal")).to_contain_text("807.4d")
        page.tap("#share")
        expect(page.locator("#link")).to_have_value(page.url)
        page.keyboard.press("Escape")
        page.tap("main [data-offline=keep]")
        expect(page.locator("#offline-state")).to_contain_text("désormais", timeout=90_000)
    page.tap("#language-switch")
    expect(page.locator("#standing")).to_contain_text("38 of 40")
    wait_for_the_engine(page)
    page.tap("#undo")
    expect(page.locator("#standing")).to_contain_text("40 of 40")
    page.tap("#new")
    expect(page.locator("#resume")).to_be_visible()
    page.go_back()
    expect(page.locator("#log")).to_contain_text("Noé will take the extra turn")


def test_a_shared_link_survives_a_cdn_that_fails_once(visit, with_pyodide, tmp_path):
    visitor, is_up = visit(with_pyodide), []
    for name, content in next(play.parts(Site(open_graph(tmp_path)))).files():
        if name in ("en/play.html", "data/play.json"):
            kind = "text/html" if name.endswith("html") else "application/json"
            reply = {"body": content, "content_type": kind}
            visitor.context.route(f"**/{name}", lambda route, _, r=reply: route.fulfill(**r))

    def stand_in_for_the_cdn(route):
        name = route.request.url.removeprefix(play.PYODIDE_CDN)
        if name.endswith(".wasm") and not is_up:
            return route.abort()
        return route.fulfill(path=PYODIDE / name, headers={"Access-Control-Allow-Origin": "*"})

    visitor.context.route(f"{play.PYODIDE_CDN}*", stand_in_for_the_cdn)
    melee = {"variant": "grand-melee", "players": 16}
    link = write_link(SavedGame("2008-02-01", melee, [], [{"end_turn": 1}]))
    page = visitor.open(f"en/play.html#{link}")
    page.press("#resume", "Enter")
    expect(page.locator("#news")).to_contain_text("could not be loaded")
    visitor.forgive("net::ERR")
    is_up.append(True)
    page.press("#resume", "Enter")
    expect(page.locator("#turn-1")).to_contain_text("Player 1 waiting", timeout=90_000)
    assert faults(visitor.page) == []
    page.press("#turn-2", "Enter")
    expect(page.locator("#log")).to_contain_text("Move 2")
    expect(page.locator("#turn-2")).to_be_focused()
    page.goto(f"{visitor.address}en/play.html#{link[:-9]}")
    expect(page.locator("#news")).to_contain_text("damaged or incomplete")
    expect(page.locator("#start")).to_be_visible()
    page.get_by_role("button", name="Resume the last game").click()
    expect(page.locator("#log")).to_contain_text("Move 2")
    visitor.forgive(f"request to {play.PYODIDE_CDN}")
