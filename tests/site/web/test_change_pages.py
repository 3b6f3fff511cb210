"""The pages of changes, on a library of a few editions."""

import json
from dataclasses import asdict

import pytest
from playwright.sync_api import expect

from arbitre.diff import diff_editions
from arbitre.diff.words import diff_words
from arbitre_site.language.history import explained
from arbitre_site.language.strings import Strings
from arbitre_site.reports.outline import report_of
from arbitre_site.web.pages import (
    assets,
    changes,
    compare,
    data,
    draft,
    grand_melee,
    lineage,
    numbers,
)
from arbitre_site.web.site import Site
from tests.conftest import Arbitre
from tests.site.auditing import faults
from tests.site.browsing import PHONE
from tests.site.partial_site import write_pages

ENDS = [("2009-05-01", "2009-07-11"), ("2009-07-11", "2004-06-01"), ("2004-draft", "2011-09-30")]
PAGES = ["compare.html", "number.html#608.4", "draft.html"]
FINDINGS = """async ([root, old, next]) => {
  const { diffEditions } = await import(`${root}assets/js/compare/editions.js`);
  const diff = await diffEditions(old, next);
  const rows = diff.differences.map((d) => [d.old, d.new, d.changes, d.folded, d.swaps, d.section]);
  const stated = diff.differences.flatMap((d) => d.reasons ?? []);
  const removed = diff.differences.flatMap((d) => (d.isTrulyRemoved ? d.old : []));
  const unknown = [diff.unknownOld, diff.unknownNew, diff.unknownTerms];
  const lists = [...unknown, diff.missing, stated, removed];
  return [JSON.stringify(rows), ...lists.map((keys) => keys.sort())];
}"""


@pytest.fixture(scope="module")
def small(shared, tmp_path_factory):
    folder = tmp_path_factory.mktemp("changes")
    editions = [f"editions/{day}.txt" for day in ("2004-06-01", "2009-05-01", "2009-07-11")]
    paths = [shared / "corpus" / name for name in (*editions, "excerpts")]
    Arbitre(folder / "library").succeed("add", *paths)
    modules = (assets, data, lineage, changes, compare, numbers, draft, grand_melee)
    return write_pages(folder / "library", folder / "site", *modules), folder / "site"


def test_the_browser_finds_what_python_finds(small, visit):
    graph, folder = small
    visitor = visit(folder)
    page = visitor.open("en/number.html")
    for ends in ENDS:
        found = page.evaluate(FINDINGS, [visitor.address, *ends])
        diff = diff_editions(graph, *ends)
        rows = [[d.old, d.new, d.changes, d.folded, d.swaps, d.section] for d in diff.differences]
        assert rows
        assert sorted(json.loads(found[0])) == sorted(json.loads(json.dumps(rows)))
        stated = [explained(Strings("en"), e) for d in diff.differences for e in d.explanations]
        removed = [d.old[0] for d in diff.differences if d.is_truly_removed]
        lists = diff.unknown_old, diff.unknown_new, diff.unknown_terms, diff.missing
        assert stated
        assert found[1:] == [*map(sorted, (*lists, stated, removed))]


def test_the_browser_marks_the_words_that_python_marks(small, visit):
    graph, folder = small
    pairs = [(d.old_text, d.new_text) for d in diff_editions(graph, *ENDS[1]).differences]
    script = """async (pairs) => {
      const { diffWords } = await import("../assets/js/word-diff.js");
      return JSON.stringify(JSON.parse(pairs).map((pair) => diffWords(...pair)));
    }"""
    found = json.loads(visit(folder).open("en/number.html").evaluate(script, json.dumps(pairs)))
    assert len(pairs) > 1000
    for pair, pieces in zip(pairs, found, strict=True):
        assert pieces == list(map(asdict, diff_words(*pair)))


def test_a_comparison_reads_as_the_release_s_report(small, visit):
    graph, folder = small
    old, new = ENDS[0]
    report = report_of(diff_editions(graph, old, new), graph.edition(old), graph.edition(new))
    page = visit(folder).open(f"en/compare.html?old={old}&new={new}")
    # "Leaves play" is house style, which Python's patterns cannot tell from the one word changed.
    edits = [
        " ".join(f"{gone} {come} ×{count}".split())
        for gone, come, count in report.recurring
        if (gone, come) != ("play", "the battlefield")
    ]
    assert len(edits) > 3
    assert page.locator(".recurring li").all_text_contents()[: len(edits)] == edits
    headings = page.locator(".part .n").all_inner_texts()
    assert "110" in headings
    assert [number for number in headings if "." in number] == []
    gone = next(found for found in report.diff.differences if found.is_truly_removed)
    page.goto(f"{page.url}&section={gone.old[0]}")
    expect(page.locator(f'[id="old-{gone.old[0]}"] .tag')).to_have_text("removed")
    expect(page.locator(f'[id="old-{gone.old[0]}"] .quiet')).to_contain_text("model-labelled")


def test_a_reused_number_shows_each_meaning(small, visit):
    page = visit(small[1]).open("en/number.html")
    page.fill("#number", "CR 608,4")
    page.keyboard.press("Enter")
    expect(page.locator("#meanings li", has_text="Grand Melee").first).to_contain_text("808.4")
    expect(page.locator("#meanings h3").last).to_have_text("Draft of 2004 (never in force)")
    # The latest text of this library is an excerpt, which cannot say that a number is free.
    expect(page.locator("#status .notice")).to_have_count(0)


def test_a_number_shows_the_wording_of_each_time(small, visit):
    page = visit(small[1]).open("en/number.html#420.5e")
    expect(page.locator(".wordings h4")).to_have_text(
        ["Edition of May 1, 2009", "Edition of June 1, 2004"]
    )
    expect(page.locator(".wordings .diff").last).to_contain_text("the longest")
    expect(page.locator(".wordings .credit").first).to_contain_text("missing from this library")


def test_an_excerpt_joins_the_entry_of_the_same_rule(small):
    def spans(number):
        meanings = json.loads((small[1] / f"data/numbers/{number[:3]}.json").read_bytes())[number]
        return [(meaning["first"], meaning["last"]) for meaning in meanings]

    assert spans("608.4") == [
        ("2009-07-11", "2009-07-11"),
        ("2008-02-01", "2009-05-01"),
        ("2004-draft", "2004-draft"),
    ]
    assert "2004-draft" not in {first for first, _ in spans("100.1")}


def test_pages_fit_a_phone_and_pass_axe(small, visit):
    visitor = visit(small[1], **PHONE)
    for path in PAGES:
        assert faults(visitor.open(f"fr/{path}")) == [], path


def test_a_report_is_anchored_by_new_key(small):
    assert 'id="808.4a"' in (small[1] / "fr/changes/2009-07-11.html").read_text("utf-8")


def test_grand_melee_ends_at_the_latest_rules(real_graph):
    [(_, english), _] = next(grand_melee.parts(Site(real_graph))).files()
    last = english.decode().rpartition("<h3>")[2]
    assert f'href="{real_graph.latest}/index.html#807"' in last
    assert 'href="807.html"' in last


def test_the_draft_shows_placeholders_as_such(small):
    page = (small[1] / "en/draft.html").read_text("utf-8")
    assert page.count("A placeholder") == 2
    assert "<ins>" in page


def test_the_primer_has_every_page_and_says_what_it_lacks(primer_site):
    assert "does not hold the draft" in (primer_site / "en/draft.html").read_text("utf-8")
    assert "not quotations" in (primer_site / "en/grand-melee.html").read_text("utf-8")
