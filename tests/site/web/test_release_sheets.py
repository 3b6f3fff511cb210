"""Release day: the sheet, a community's comments, and the feed."""

import feedparser
import pytest
from bs4 import BeautifulSoup
from typer.testing import CliRunner

from arbitre import open_graph
from arbitre.releases.commented import placed_comments
from arbitre_site.build import building
from arbitre_site.cli.app import app
from arbitre_site.web.pages import changes
from arbitre_site.web.site import Site
from arbitre_site.web.views import sheets
from arbitre_site.web.views.releases import release_of
from tests.conftest import Arbitre
from tests.pocket_cards import atomic, face, stocked
from tests.pocket_rules import BOWING, DATES, FERRY, FIRST, HOSTILE, LANTERN, SECOND, TOLL

DRIFT = "Drift is a static ability. A marble with drift rolls one space at the end of each turn."
GLOW = "Glow is a triggered ability. Whenever a candle is lit, this lantern gains a spark."
QUIET = "Spectators keep silent while the referee counts the marbles{} of both duelists."
COMMENTS = f"""version = 1
by = "Ferry & co"
language = "en"
edition = {SECOND}

[[comment]]
text = "A small release."

[[comment]]
rule = "CR 100.1."
text = '{HOSTILE}'

[[comment]]
rule = "100.1"
language = "fr"
text = "Enfin\\u0007 !"

[[comment]]
rule = "702.2"
text = "Expect questions."

[[comment]]
rule = "100.4"
text = "Only a comma."

[[comment]]
old_rule = "100.5"
text = "Nobody bowed anyway."

[[comment]]
rule = "100.3"
text = "This rule has not changed."

[[comment]]
edition = "2040-01-01"
text = "Too early."
"""


def edition(day, general, keywords):
    lines = [f"These rules are effective as of {DATES[day]}.", "1. Game Concepts", "100. General"]
    lines += [f"100.{number}. {text}" for number, text in enumerate(general, 1)]
    lines += ["7. Additional Rules", "702. Keyword Abilities"]
    for number, (name, text) in enumerate(keywords, 1):
        lines += [f"702.{number}. {name}", f"702.{number}a {text}"]
    return "\n\n".join([*lines, "Glossary", "Boatman\nThe person who rows.", "Credits", "Nobody."])


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    folder, toll = tmp_path_factory.mktemp("sheets"), TOLL.format("100.2")
    old = [LANTERN, FERRY.format("three"), toll, QUIET.format(""), BOWING]
    new = [LANTERN.replace("dawn", "dusk"), FERRY.format("five"), toll, QUIET.format(",")]
    (folder / "old.txt").write_text(edition(FIRST, old, [("Drift", DRIFT)]))
    (folder / "new.txt").write_text(edition(SECOND, new, [("Wander", DRIFT), ("Glow", GLOW)]))
    Arbitre(folder / "library").succeed("add", folder / "old.txt", folder / "new.txt")
    texts = {"Firefly": "Glow", "Beacon": "Glow\nWhen Beacon enters, draw a card.", "Moth": ""}
    stocked(folder / "library", atomic([face(n, "Creature", text) for n, text in texts.items()]))
    (folder / "library/comments.toml").write_text(COMMENTS, "utf-8")
    return folder / "library"


@pytest.fixture(scope="module")
def files(library):
    parts = changes.parts(Site(open_graph(library)))
    return dict(file for part in parts for file in part.files())


def parsed(files, path):
    return BeautifulSoup(files[path], "html.parser")


def said(page, anchor):
    return [p.text for p in page.find(id=anchor).select(".comment p:not(.credit)")]


def test_new_keywords_come_first_and_then_the_rule_that_is_cited(files):
    page = parsed(files, f"en/sheets/{SECOND}.html")
    anchors = [each["id"] for each in page.select(".new-keyword, .change")]
    assert anchors[:4] == ["702.2", "702.2a", "100.2", "100.1"]
    assert sorted(anchors[4:]) == ["100.4", "702.1", "old-100.5"]
    assert [each.text for each in page.find(id="100.2").select("del, ins")] == ["three ", "five "]


def test_a_keyword_shows_the_cards_that_have_it_shortest_first(files):
    cards = parsed(files, f"fr/sheets/{SECOND}.html").select(".example-cards a")
    assert [card.text for card in cards] == ["Firefly", "Beacon"]


@pytest.mark.parametrize("folder", ["sheets", "changes"])
def test_a_comment_stands_at_its_change_as_text(files, folder):
    english, french = (parsed(files, f"{code}/{folder}/{SECOND}.html") for code in ("en", "fr"))
    assert (said(english, "100.1"), said(french, "100.1")) == ([HOSTILE], ["Enfin\a !"])
    assert said(french, "702.2") == ["Expect questions."]
    assert said(english, "100.4") == ["Only a comma."]
    assert said(english, "old-100.5") == ["Nobody bowed anyway."]
    assert english.select_one(".comment").text.split() == [
        *["Unofficial", "comment", "by", "Ferry", "&", "co"],
        *["A", "small", "release."],
    ]


def test_a_comment_that_matches_nothing_is_reported(library):
    assert placed_comments(open_graph(library)).strays == [
        f"comments.toml, line 31: the release of {SECOND} has no change to 100.3, "
        "so this comment is not shown.",
        "comments.toml, line 34: the library has no edition 2040-01-01, "
        "so this comment is not shown.",
    ]


def test_a_long_release_lists_the_rest_by_number(library, monkeypatch):
    monkeypatch.setattr(sheets, "_MOST_IN_FULL", 0)
    site = Site(open_graph(library))
    sheet = sheets.Sheets(site).of(release_of(site.graph, FIRST, SECOND))
    assert [entry.keys for entry in sheet.by_number] == [("100.2",), ("702.1",)]
    assert all(entry.row.comments for entry in sheet.in_full)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_feed_says_what_changed(files, language):
    feed = feedparser.parse(files[f"{language}/changes/feed.xml"], sanitize_html=False)
    assert not feed.bozo
    [entry] = feed.entries
    assert entry.summary.index("Glow.") < entry.summary.index("(100.2, 100.1")
    content = BeautifulSoup(entry.content[0].value, "html.parser")
    assert GLOW in content.text
    assert "five " in [each.text for each in content.select("ins")]
    assert (HOSTILE in content.text) == (language == "en")
    assert not content.select("script, img")


def test_a_change_of_comment_makes_its_pages_again(library, monkeypatch, tmp_path):
    def pages(comments):
        (library / "comments.toml").write_text(comments, "utf-8")
        words = ["build", "--out", str(tmp_path / "site"), "--library", str(library)]
        result = CliRunner().invoke(app, words)
        assert (result.exit_code, result.stderr.count("this comment is not shown")) == (0, 2)
        paths = (f"sheets/{SECOND}.html", f"changes/{SECOND}.html", "changes/feed.xml")
        return ["A small" in (tmp_path / "site/en" / path).read_text("utf-8") for path in paths]

    monkeypatch.setattr(building, "_parts", changes.parts)
    assert pages(COMMENTS.replace("A small", "A big")) == [False] * 3
    assert pages(COMMENTS) == [True] * 3


def test_a_real_keyword_has_its_note_in_either_language(real_site):
    for language in ("en", "fr"):
        path = real_site / language / "sheets/2025-07-25.html"
        found = BeautifulSoup(path.read_bytes(), "html.parser").select(".new-keyword")
        assert [keyword["id"] for keyword in found] == ["702.184", "702.185"]
        assert all(keyword.select(".gloss") for keyword in found)


def test_an_excerpt_does_not_pass_for_a_whole_release(primer_site):
    for path in ("sheets/2026-08-07.html", "changes/feed.xml"):
        assert "Only part of the rules" in (primer_site / "en" / path).read_text("utf-8")
