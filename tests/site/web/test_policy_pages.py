"""The pages of the tournament documents, as a judge uses them."""

import posixpath

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from arbitre import open_graph
from arbitre.diff import diff_editions
from arbitre.policy.shelf import policy_graphs
from arbitre_corpus.books import BOOKS
from arbitre_corpus.flags import Flags
from arbitre_corpus.library import Library
from arbitre_corpus.library.adding import add_bytes, add_target
from arbitre_site.build.offline import _kept
from arbitre_site.web.pages import (
    annotations,
    assets,
    compare,
    data,
    editions,
    lineage,
    notes,
    policy,
    policy_editions,
)
from tests.pocket_policy import IPG_2030, shelve
from tests.pocket_rules import THIRD, edition_text
from tests.site.browsing import PHONE
from tests.site.crawling import dead_links
from tests.site.partial_site import write_pages

pytestmark = pytest.mark.slow
OLD, NEW = "2030-03-05", "2031-03-05"
SCRIPTED = (annotations, assets, compare, data, editions, lineage, notes)


def read(site, path):
    return BeautifulSoup((site / path).read_bytes(), "html.parser")


def texts(page, selector):
    return [" ".join(found.text.split()) for found in page.select(selector)]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("policy")
    library = shelve(folder / "library", with_rules=True)
    write_pages(library, folder / "site", policy, policy_editions, *SCRIPTED)
    return folder / "site"


def test_an_infraction_opens_on_its_level_its_penalty_and_its_remedy(site):
    page = read(site, "en/ipg/2.2.html")
    assert texts(page, ".level") == ["IPG Competitive and Professional REL"]
    assert texts(page, ".verdict") == ["Penalty Warning May be upgraded"]
    parts = [part["id"] for part in page.select("section.rule")]
    assert parts == ["remedy", "upgrade", "definition", "examples", "philosophy"]
    assert texts(read(site, "fr/jar/1.1.html"), ".level") == ["JAR REL Régulier seulement"]


def test_one_screen_has_each_penalty_as_the_text_gives_it(site):
    assert texts(read(site, "en/ipg/infractions.html"), ".sections a") == [
        "2.1 Missed Buoy No Penalty", "2.2 Dropped Oar ↑ Warning", "2.3 Late Launch ↓ Game Loss",
    ]  # fmt: skip


def test_citations_lead_both_ways_between_documents(site):
    assert read(site, "en/ipg/2.3.html").select("#definition a[href='../mtr/1.2.html']")
    assert texts(read(site, "en/mtr/1.2.html"), ".neighbours a") == ["MTR Appendix A", "IPG 2.3"]
    assert read(site, "en/mtr/1.1.html").select(".original a[data-rule='100.2']")
    assert read(site, "en/mtr/1.2.html").select(".original a[href='../ipg/index.html']")


def test_no_link_among_them_is_dead(site):
    """Those that lead to the rules' pages are, since this site lacks them."""
    dead = [posixpath.normpath(f"{name}/../{link}") for name, link in dead_links(site)[0]]
    assert "en/glossary.html" in dead
    assert [path for path in dead if set(path.split("/")) & set(BOOKS)] == []


def test_a_translation_follows_its_section_and_says_when_it_is_outdated(site):
    moved, renamed = read(site, "fr/ipg/2.3.html"), read(site, "fr/ipg/2.2.html")
    assert "sonnez la cloche" in moved.select_one("#remedy .translation.current").text
    assert "aviron de rechange" in renamed.select_one("#remedy .translation.outdated").text
    assert not read(site, "fr/ipg/2.1.html").select(".translation")


def test_a_section_is_bookmarked_cited_and_followed_to_the_latest(visit, site):
    visitor = visit(site, **PHONE, permissions=["clipboard-read", "clipboard-write"])
    page = visitor.open(f"en/ipg/{OLD}/index.html#IPG-2.1")
    expect(page.locator(".at-rule")).to_contain_text("no longer in force. Today: IPG 2.2")
    page.get_by_role("button", name="Bookmark").click()
    page.get_by_role("button", name="Copy citation").click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    copied = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert copied[0] == "IPG 2.1 Rowing Error — Lost Oar"
    assert copied[-2:] == ["— Infraction Procedure Guide, March 5, 2030", page.url]
    page.locator("#go-latest").click()
    visitor.arrive("en/ipg/2.2.html")
    page = visitor.open("en/bookmarks.html")
    expect(page.locator("#bookmarks li")).to_contain_text("IPG 2.2 Rowing Error — Dropped Oar")


def test_the_browser_compares_as_python_does(visit, shared, tmp_path):
    names = ("ipg-2009-07-01.pdf", "ipg-2017-04-28.pdf", "ipg-2024-09-23.pdf")
    for name in names:
        add_target(Library(tmp_path / "library"), str(shared / "corpus/policy" / name), Flags())
    add_bytes(
        Library(tmp_path / "library"), edition_text(THIRD).encode(), "rules.txt", "rules", Flags()
    )
    rules = write_pages(tmp_path / "library", tmp_path / "site", policy_editions, *SCRIPTED)
    first = read(tmp_path / "site", "en/ipg/2009-07-01/index.html")
    assert texts(first, ".level") == ["IPG Every REL, Regular included"]
    page = visit(tmp_path / "site").open("en/ipg/compare.html")
    for old, new in (("2009-07-01", "2024-09-23"), ("2024-09-23", "2017-04-28")):
        found = page.evaluate(
            """async ([old, next]) => {
                const { diffEditions } = await import("../../assets/js/compare/editions.js");
                const { differences } = await diffEditions(old, next);
                return differences.map((each) => [each.old, each.new, each.changes.toSorted()]);
            }""",
            [old, new],
        )
        expected = diff_editions(policy_graphs(rules)["ipg"], old, new).differences
        assert sorted(found) == sorted([[*d.old], [*d.new], sorted(d.changes)] for d in expected)


def test_the_notes_stand_in_marked_and_name_a_later_edition(tmp_path):
    write_pages(tmp_path / "library", tmp_path, policy)
    page = read(tmp_path, "fr/ipg/3.1.html")
    assert "rédigées par un modèle" in page.select_one(".notice").text
    assert texts(page, ".verdict .penalty-tag") == ["Perte de partie"]
    assert all(text.select(".mark") for text in page.select(".original, .translation"))
    assert "February 27, 2026" in read(tmp_path, "en/mtr/4.2.html").select_one(".warning").text


def test_a_note_on_a_reworded_section_warns_and_never_gives_the_penalty(tmp_path):
    text = IPG_2030.replace("Rowing Error — Lost Oar", "Tournament Error — Tardiness")
    add_bytes(Library(tmp_path / "library"), text.encode(), "ipg.txt", "ipg", Flags())
    write_pages(tmp_path / "library", tmp_path, policy)
    page = read(tmp_path, "fr/ipg/2.1.html")
    assert texts(page, ".verdict .penalty-tag") == ["Avertissement"]
    assert page.select("#remedy .note.outdated .caution")
    assert not page.select(".note.current")


def test_the_offline_copy_has_the_latest_editions_and_those_translated(site):
    names = [path.relative_to(site).as_posix() for path in site.glob("*/**/*.*")]
    assert set(_kept(open_graph(site.with_name("library")), names)) == set(names)
    other = shelve(site.with_name("untranslated"), "ipg-2030", "ipg-2031")
    left_out = set(names).difference(_kept(open_graph(other), names))
    assert left_out == {name for name in names if f"ipg/{OLD}/" in name} != set()


def test_a_translation_without_its_english_stands_apart_under_a_caution(tmp_path, site):
    library = shelve(tmp_path / "library", "ipg-fr", "jar-2030", "mtr-2030", with_rules=True)
    write_pages(library, tmp_path / "site", policy)
    page = read(tmp_path / "site", "fr/ipg/2.1.html")
    assert texts(page, ".unpaired[open] h2") == ["Erreur de rame — Aviron perdu"]
    assert "Odile Batelier" in texts(page, ".unpaired .notice")[0]
    assert not read(site, "fr/ipg/2.2.html").select(".unpaired")
