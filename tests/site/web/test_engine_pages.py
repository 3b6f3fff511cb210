"""A rule shows its status and its code, which links back."""

import tomllib
from collections import Counter

from bs4 import BeautifulSoup

from arbitre import open_graph
from arbitre.binding.coverage import coverage_of
from arbitre.engine.scenario.bundled import bundled_sources
from arbitre_site.web.pages import scenarios
from arbitre_site.web.rendering import environment
from arbitre_site.web.site import Site
from arbitre_site.web.views.code import code_view
from arbitre_site.web.views.engine_links import links_version
from arbitre_site.web.views.source import blocks_of, engine_modules
from tests.pocket_rules import FIRST, SECOND, THIRD, stock
from tests.shared_cache import warmed
from tests.site.auditing import faults
from tests.site.browsing import PHONE


def read(site, path):
    return BeautifulSoup((site / path).read_text("utf-8"), "html.parser")


def site_of(arbitre, *files):
    arbitre.succeed("add", *files)
    return Site(open_graph(warmed(arbitre.library)))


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


def test_every_worked_example_that_a_scenario_acts_out_is_offered_by_its_rule(primer_site):
    files = map(tomllib.loads, bundled_sources(2).values())
    acted_out = {tuple(each.split()[1:]) for file in files for each in file.get("examples", ())}
    assert len(acted_out) > 50
    for number, count in Counter(number for number, _ in acted_out).items():
        page = (primer_site / f"en/rule/{number}.html").read_text("utf-8")
        assert page.count(">Step through ") >= count, number


def test_a_common_ruling_leads_to_the_board(primer_site):
    page = read(primer_site, "en/rulings/attack-a-creature.html")
    assert page.select_one('main a[href="../board.html"]').text == "Try it with your own cards"


def test_a_partial_rule_says_what_is_missing(real_graph):
    row = next(row for row in coverage_of(real_graph) if row.status == "partial")
    part = code_part(Site(real_graph), row.key)
    assert part.select_one(".tag").text == "partial"
    assert row.reason["en"] in part.text
    assert part.select(".listing")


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


def test_the_engines_pages_outlast_a_translation_but_not_an_edition(arbitre):
    versions = [
        links_version(open_graph(stock(arbitre, *editions, french=french).library))
        for editions, french in (([FIRST, THIRD], False), ([], True), ([SECOND], False))
    ]
    assert versions[0] == versions[1] != versions[2]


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
    in_era = BeautifulSoup(page, "html.parser").select_one('.step-account[data-era="2031-03-05"]')
    assert [tag.find_previous("a").text for tag in in_era.select(".unverified")] == ["807.4a"]


def test_a_step_cites_a_passage_of_the_prose_by_its_name(primer_site):
    page = (primer_site / "fr/scenarios/first-turn-ends.html").read_text("utf-8")
    cited = {
        link.text for link in BeautifulSoup(page, "html.parser").select(".cited a, .cited span")
    }
    assert "Sphères d’influence" in cited
    assert "spheres-of-influence" not in cited


def test_no_page_has_an_accessibility_fault(visit, primer_site):
    visitor = visit(primer_site, **PHONE)
    assert faults(visitor.open("fr/code/index.html")) == []
    visitor.page.emulate_media(color_scheme="dark")
    assert faults(visitor.open("en/code/rules.stacks.html#near_marker_or_stack")) == []
