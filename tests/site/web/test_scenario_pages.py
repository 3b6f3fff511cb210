"""A scenario can be read and stepped through."""

import json
import re

from bs4 import BeautifulSoup
from playwright.sync_api import expect

from arbitre.engine import bundled_scenarios, era, parse_scenario, run
from arbitre.engine.model import card_words
from arbitre.engine.scenario import adapter, card_reading
from arbitre.engine.scenario.bundled import bundled_sources
from arbitre_site.language.strings import Strings, strings
from arbitre_site.web.views.scenario_wording import Wording
from tests.site.auditing import faults
from tests.site.browsing import DESKTOP, PHONE


def read(site, path):
    return BeautifulSoup((site / path).read_text("utf-8"), "html.parser")


def test_every_word_of_a_card_is_in_both_languages():
    needed = [
        *(f"type-{name}" for name in card_words.TYPES),
        *(f"do-{verb}" for verb in card_words.DETAILS),
        *(f"who-{name}" for name in card_reading.WORDS),
        *(f"{verb}-{what}" for verb in ("forbid", "skip") for what in card_words.WHAT[verb]),
        *(f"when-{name}" for name in adapter.EVENTS),
        *(f"target-{name}" for name in adapter.TARGETS),
        *card_words.AMOUNTS,
    ]
    assert [name for name in needed if f"card.{name}" not in strings("fr")] == []


def test_steps_and_objects_are_worded():
    scenario = parse_scenario("""
        variant = "free-for-all"
        players = 3
        names = ["Zoë"]
        steps = [
            { assign = { bear = { 2 = 1, 3 = 1 } } },
            { by = 1, apply = [{ draw = 2 }, { skip = 3 }] },
        ]
        [objects.bear]
        seat = 1
        size = [2, 2]
        keywords = ["flying"]
        when = "dies"
        does = [{ lose_life = "each-opponent", amount = 3 }]
    """)
    wording = Wording(Strings("en"), scenario)
    assert [wording.step(1), wording.step(2), *wording.card(scenario.objects[0])] == [
        "Assign combat damage: Bear → Player 2 (1), Player 3 (1)",
        "An effect of Zoë: draw (1) → Player 2, then skip (the next turn) → Player 3",
        "Creature 2/2 (flying)",
        "On dying (this object): lose life (3) → each opponent",
    ]


def test_the_list_leads_to_every_scenario(primer_site):
    links = read(primer_site, "fr/scenarios/index.html").select(".scenarios a")
    expected = [f"../scenarios/{name}.html" for name in bundled_scenarios()]
    expected += [f"../board.html?example={name}" for name in bundled_sources(2)]
    assert sorted(link["href"] for link in links) == sorted(expected)


def test_eras_stand_apart_only_where_they_differ(primer_site):
    page = read(primer_site, "en/scenarios/first-turn-ends.html")
    found = {
        tuple(in_era["data-era"] for in_era in account.select(".step-account")): [
            json.loads(account["data-table"])["markers"][0][key] for key in ("seat", "state")
        ]
        for account in page.select("#step-1 .account")
    }
    assert found == {
        ("melee-prose",): [2, "taking-turn"],
        ("2004-draft", "2008-02-01"): [1, "waiting"],
        ("2011-09-30", "2026-08-07"): [2, "waiting"],
    }
    assert len(page.select("#step-0 .account")) == 1


def test_the_narration_reads_with_scripts_off(visit, primer_site):
    visitor = visit(primer_site, java_script_enabled=False, **PHONE)
    visitor.page.goto(f"{visitor.address}fr/scenarios/first-turn-ends.html")
    expect(visitor.page.locator("#step-2 .illegal:visible").last).to_contain_text("annulée")
    visitor.page.goto(f"{visitor.address}en/scenarios/prose-needs-a-range.html")
    expect(visitor.page.locator("li.undetermined:visible")).to_contain_text("What is the spell")


def test_stepping_by_keyboard_keeps_the_place_across_languages(visit, primer_site):
    visitor = visit(primer_site, **DESKTOP)
    page = visitor.open("en/scenarios/first-turn-ends.html")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".drawn-table:visible")).to_have_count(3)
    page.keyboard.press("ArrowRight")
    assert faults(page) == []
    page.keyboard.press("ArrowLeft")
    page.select_option("#era", "2011-09-30")
    page.click("#language-switch")
    visitor.arrive("fr/scenarios/first-turn-ends.html?era=2011-09-30#step-1")
    link = page.locator(".current .chosen .step-account:visible a", has_text="807.4c")
    expect(link).to_have_attribute("href", "../2011-09-30/index.html#807.4c")


def test_stepping_by_touch_moves_the_markers(visit, primer_site):
    page = visit(primer_site, **PHONE).open("en/scenarios/first-turn-ends.html")
    page.tap("#after")
    table = page.locator(".drawn-table:visible")
    expect(table.locator(".seat").nth(1).get_by_role("img")).to_have_accessible_name(
        "Turn marker 1: waiting"
    )
    table.locator('[data-seat="16"]').tap()
    expect(table.locator(".reached .name")).to_have_text(["Player 1", "Player 15", "Player 16"])
    for event, x in (("touchstart", 300), ("touchend", 100)):
        touches = [{"identifier": 0, "clientX": x, "clientY": 400}]
        page.dispatch_event("#steps", event, {"touches": touches, "changedTouches": touches})
    expect(page.locator("#step-2")).to_be_visible()


def test_a_hand_counts_each_named_card_once(visit, primer_site):
    scenario = parse_scenario("""
        variant = "free-for-all"
        players = 3
        objects.bolt = { seat = 1, type = "instant", zone = "hand" }
    """)
    table = run(scenario, era()).frames[0].table
    page = visit(primer_site).open("en/scenarios/first-turn-ends.html")
    script = """async (table) => (await import("../../assets/js/table/draw.js"))
      .drawTable(table).querySelector('[data-seat="1"] small').textContent"""
    assert page.evaluate(script, table) == f"{table['seats'][0]['hand']} in hand"


def test_the_last_step_of_every_scenario_can_be_drawn_on_a_phone(visit, primer_site):
    pages = {name: primer_site / f"fr/scenarios/{name}.html" for name in bundled_scenarios()}
    tables = {
        name: re.findall("data-table='([^']*)'", path.read_text("utf-8"))[-1]
        for name, path in pages.items()
    }
    page = visit(primer_site, **PHONE).open("fr/scenarios/first-turn-ends.html")
    wrong = page.evaluate(
        """async (tables) => {
          const { drawTable } = await import("../../assets/js/table/draw.js");
          const place = document.getElementById("steps");
          return Object.keys(tables).filter((name) => {
            place.replaceChildren(drawTable(JSON.parse(tables[name])));
            const spills = place.scrollWidth > place.clientWidth;
            return spills || /undefined|null\\b|NaN/.test(place.textContent);
          });
        }""",
        tables,
    )
    assert tables
    assert wrong == []


def test_no_page_has_an_accessibility_fault(visit, primer_site):
    visitor = visit(primer_site, **PHONE)
    assert faults(visitor.open("fr/scenarios/index.html")) == []
    visitor.page.emulate_media(color_scheme="dark")
    assert faults(visitor.open("fr/scenarios/attacking-two-players.html#step-2")) == []
