"""A rule shows its status and code, the code links back, and a scenario can be stepped through."""

import json

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from arbitre import open_graph
from arbitre.coverage import coverage_of
from arbitre.engine import bundled_scenarios, card_reading, parse_scenario
from arbitre.engine.rules import amounts, targets, triggers
from arbitre_site.pages import scenarios
from arbitre_site.rendering import environment
from arbitre_site.site import Site
from arbitre_site.views.code import code_view
from arbitre_site.views.scenario_wording import Wording
from arbitre_site.views.source import blocks_of, engine_modules
from arbitre_site.voice import Voice, strings
from tests.site.browsing import DESKTOP, PHONE
from tests.site.test_accessibility import faults


def read(site, path):
    return BeautifulSoup((site / path).read_text("utf-8"), "html.parser")


def site_of(arbitre, *files):
    arbitre.succeed("add", *files)
    return Site(open_graph(arbitre.library))


def code_part(site, key):
    macros = environment("en", 1).get_template("parts/code.html").module
    return BeautifulSoup(macros.code_of(code_view(site, key)), "html.parser")


def test_a_rule_leads_to_its_function_and_the_function_leads_back(primer_site):
    listing = read(primer_site, "en/rule/807.4a.html").select_one(".listing")
    page, name = listing.select_one("p a")["href"].removeprefix("../").split("#")
    function = read(primer_site, f"en/{page}").find(id=name)
    assert function.text == listing.pre.text
    assert {a.text: a["href"] for a in function.select("a")}.items() >= {
        "807.4a": "../rule/807.4a.html",
        "608.4a": "../2008-02-01/index.html#608.4a",
    }.items()


def test_highlighting_keeps_every_character(tmp_path):
    graph = open_graph(tmp_path)
    for module in ("citations", "rules.markers"):
        spans = [span for block in blocks_of(graph, module) for span in block.spans]
        assert "".join(span.text for span in spans) == engine_modules()[module]


def test_statuses_agree_with_the_coverage_command(real_graph):
    site, rows = Site(real_graph), coverage_of(real_graph)
    views = [code_view(site, row.key) for row in rows]
    assert [(v.status, v.reason) for v in views] == [(row.status, row.reason) for row in rows]
    assert {view.status for view in views} >= {"executable", "descriptive", "not-modelled"}
    assert [
        r.key for r, v in zip(rows, views, strict=True) if r.exercised != bool(v.scenarios)
    ] == []


def test_a_rule_without_code_gives_its_reason(real_graph):
    assert "descriptive It introduces" in " ".join(
        code_part(Site(real_graph), "104.2").text.split()
    )


def test_an_old_edition_alone_links_nothing_that_it_lacks(arbitre, shared):
    part = code_part(site_of(arbitre, shared / "corpus/editions/2015-01-23.txt"), "807.4a")
    assert part.select_one(".tag").text == "executable"
    assert part.select("pre a") == []
    assert "?era=2011-09-30#step-" in part.select_one("li a")["href"]


def test_a_rewording_in_a_newer_edition_is_unverified_everywhere(arbitre, shared, tmp_path):
    latest = shared / "corpus/editions/2026-08-07.txt"
    text = latest.read_text("utf-8").replace("August 7, 2026", "March 5, 2031")
    (tmp_path / "next.txt").write_text(text.replace("each full four", "each full five"), "utf-8")
    site = site_of(arbitre, latest, tmp_path / "next.txt")
    part = code_part(site, "807.4a")
    assert part.select_one(".tag").text == "unverified"
    assert [part.select_one(tag).text.strip() for tag in ("del", "ins")] == ["four", "five"]
    files = next(scenarios.parts(site)).files()
    page = next(content for name, content in files if name == "en/scenarios/first-turn-ends.html")
    telling = BeautifulSoup(page, "html.parser").select_one('.telling[data-era="2031-03-05"]')
    assert [tag.find_previous("a").text for tag in telling.select(".unverified")] == ["807.4a"]


def test_every_word_of_a_card_is_in_both_languages():
    needed = [
        *(f"type-{name}" for name in card_reading.TYPES),
        *(f"do-{verb}" for verb in card_reading.DETAILS),
        *(f"who-{name}" for name in card_reading.WORDS),
        *(f"{verb}-{what}" for verb in ("forbid", "skip") for what in card_reading.WHAT[verb]),
        *(f"when-{name}" for name in triggers.EVENTS),
        *(f"target-{name}" for name in targets.KINDS),
        *amounts.COMPUTED,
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
    wording = Wording(Voice("en"), scenario)
    assert [wording.step(1), wording.step(2), *wording.card(scenario.objects[0])] == [
        "Assign combat damage: Bear → Player 2 (1), Player 3 (1)",
        "An effect of Zoë: draw (1) → Player 2, then skip (the next turn) → Player 3",
        "Creature 2/2 (flying)",
        "On dying (this object): lose life (3) → each opponent",
    ]


def test_the_list_leads_to_every_scenario(primer_site):
    links = read(primer_site, "fr/scenarios/index.html").select(".scenarios a")
    expected = [f"../scenarios/{name}.html" for name in bundled_scenarios()]
    assert sorted(link["href"] for link in links) == sorted(expected)


def test_eras_stand_apart_only_where_they_differ(primer_site):
    page = read(primer_site, "en/scenarios/first-turn-ends.html")
    found = {
        tuple(telling["data-era"] for telling in account.select(".telling")): [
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
    page.select_option("#era", "2011-09-30")
    page.click("#language-switch")
    visitor.arrive("fr/scenarios/first-turn-ends.html?era=2011-09-30#step-1")
    link = page.locator(".current .chosen .telling:visible a", has_text="807.4c")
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


def test_the_last_step_of_every_scenario_can_be_drawn_on_a_phone(visit, primer_site):
    page = visit(primer_site, **PHONE).open("fr/scenarios/first-turn-ends.html")
    drawn = page.evaluate(
        """async (names) => {
          const { drawTable } = await import("../../assets/js/table/draw.js");
          const [place, wrong] = [document.getElementById("steps"), new Set()];
          let count = 0;
          for (const name of names) {
            const text = await (await fetch(`${name}.html`)).text();
            for (const [, table] of [...text.matchAll(/data-table='([^']*)'/g)].slice(-1)) {
              place.replaceChildren(drawTable(JSON.parse(table)));
              count += 1;
              const spills = place.scrollWidth > place.clientWidth;
              if (spills || /undefined|null\\b|NaN/.test(place.textContent)) wrong.add(name);
            }
          }
          return { count, wrong: [...wrong] };
        }""",
        list(bundled_scenarios()),
    )
    assert drawn == {"count": len(bundled_scenarios()), "wrong": []}


@pytest.mark.parametrize(
    ("path", "options"),
    [
        ("fr/code/index.html", PHONE),
        ("en/code/rules.stacks.html#near_marker_or_stack", PHONE | {"color_scheme": "dark"}),
        ("fr/scenarios/index.html", PHONE),
        ("en/scenarios/first-turn-ends.html#step-2", DESKTOP),
        ("fr/scenarios/attacking-two-players.html#step-2", PHONE | {"color_scheme": "dark"}),
    ],
)
def test_no_page_has_an_accessibility_fault(visit, primer_site, path, options):
    visitor = visit(primer_site, **options)
    visitor.open(path)
    assert faults(visitor.page) == []
