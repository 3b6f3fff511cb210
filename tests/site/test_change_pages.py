"""`arbitre diff` and the pages of changes, on a library of a few editions."""

import json
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from arbitre import open_graph
from arbitre.diff import diff_editions
from arbitre_site.pages import assets, changes, compare, data, draft, grand_melee, lineage, numbers
from arbitre_site.site import Site
from tests.conftest import Arbitre
from tests.needs import ROOT
from tests.site.browsing import PHONE

PAGES = [
    "changes/index.html",
    "compare.html",
    "number.html#608.4",
    "draft.html",
    "grand-melee.html",
]
FINDINGS = """async ([root, old, next]) => {
  const { diffEditions } = await import(`${root}assets/js/compare/editions.js`);
  const diff = await diffEditions(old, next);
  const rows = diff.differences.map((d) => [d.old, d.new, d.changes, d.folded, d.swaps, d.section]);
  return [rows, ...[diff.unknownOld, diff.unknownNew, diff.unknownTerms].map((k) => k.sort())];
}"""


def write_pages(library, folder):
    graph = open_graph(library)
    site = Site(graph)
    for module in (assets, data, lineage, changes, compare, numbers, draft, grand_melee):
        for part in module.parts(site):
            for name, content in part.files() if part.name != "annotations" else ():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_bytes(content)
    for language in ("en", "fr"):
        (folder / language / "manifest.json").write_text("{}")
    return graph, folder


@pytest.fixture(scope="module")
def small(shared, tmp_path_factory):
    folder = tmp_path_factory.mktemp("changes")
    editions = [f"editions/{day}.txt" for day in ("2004-06-01", "2009-05-01", "2009-07-11")]
    paths = [shared / "corpus" / name for name in (*editions, "excerpts")]
    Arbitre(folder / "library").succeed("add", *paths)
    return write_pages(folder / "library", folder / "site")


@pytest.mark.parametrize(
    "ends",
    [("2009-05-01", "2009-07-11"), ("2009-07-11", "2004-06-01"), ("2004-draft", "2011-09-30")],
)
def test_the_browser_finds_what_python_finds(small, visit, ends):
    graph, folder = small
    visitor = visit(folder, service_workers="block")
    found = visitor.open("en/compare.html").evaluate(FINDINGS, [visitor.address, *ends])
    diff = diff_editions(graph, *ends)
    rows = [[d.old, d.new, d.changes, d.folded, d.swaps, d.section] for d in diff.differences]
    assert rows
    assert sorted(found[0]) == sorted(json.loads(json.dumps(rows)))
    assert found[1:] == [*map(sorted, (diff.unknown_old, diff.unknown_new, diff.unknown_terms))]


def test_a_reused_number_shows_each_meaning(small, visit):
    page = visit(small[1], service_workers="block").open("en/number.html")
    page.fill("#number", "CR 608,4")
    page.keyboard.press("Enter")
    expect(page.locator("#meanings li", has_text="Grand Melee").first).to_contain_text("808.4")


def test_pages_fit_a_phone_and_pass_axe(small, visit):
    visitor = visit(small[1], **PHONE, service_workers="block")
    axe = (ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8")
    for path in PAGES:
        page = visitor.open(f"fr/{path}")
        page.evaluate(axe)
        found = page.evaluate("axe.run({preload: false})")["violations"]
        assert [violation["id"] for violation in found] == [], path
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), path


def test_the_feed_leads_to_reports_anchored_by_new_key(small):
    folder = small[1] / "fr/changes"
    links = ElementTree.parse(folder / "feed.xml").findall("{*}entry/{*}link")
    assert [link.get("href") for link in links] == ["2009-07-11.html", "2009-05-01.html"]
    assert 'id="808.4a"' in (folder / "2009-07-11.html").read_text("utf-8")


def test_the_draft_shows_placeholders_as_such(small):
    page = (small[1] / "en/draft.html").read_text("utf-8")
    assert page.count("A placeholder") == 2
    assert "<ins>" in page


def test_the_primer_has_every_page_and_says_what_it_lacks(tmp_path):
    _, folder = write_pages(tmp_path / "library", tmp_path / "site")
    assert "does not hold the draft" in (folder / "en/draft.html").read_text("utf-8")
    assert "not quotations" in (folder / "en/grand-melee.html").read_text("utf-8")


@pytest.mark.parametrize("format", ["text", "markdown", "html"])
def test_a_file_stays_text_and_is_not_added(arbitre, tmp_path, format):
    for name, ending in (("a", "twice"), ("b", "<script>x</script> \x1b[31m")):
        rules = (
            f"100. Kites\n\n100.1. The player with the kite hums {ending}.\n\n100.2. It is red.\n"
        )
        (tmp_path / f"{name}.txt").write_text(rules, "utf-8")
    report = arbitre.succeed("diff", tmp_path / "a.txt", tmp_path / "b.txt", "--format", format)
    assert "1 rule reworded" in report
    assert "\x1b" not in report
    assert format == "text" or "<script>" not in report
    assert not (arbitre.library / "manifest.json").exists()
