"""Mentors' questions on rules and policy, from their file to the pages, the terminal and Anki."""

import pytest
from playwright.sync_api import expect

from arbitre import open_graph
from arbitre_site.web.pages import annotations, assets, data, notes, study, table
from arbitre_site.web.site import Site
from tests.conftest import Arbitre
from tests.pocket_policy import IPG_2030, IPG_2031
from tests.pocket_rules import FIRST, HOSTILE, RULES, stock
from tests.site.auditing import faults
from tests.site.browsing import PHONE
from tests.site.partial_site import write_pages

pytestmark = pytest.mark.slow

QUESTIONS = f"""\
version = 1
author = "The <i>club</i> {{by}}\\u001b[31m"
language = "en"
edition = {FIRST}
ipg_edition = 2030-03-05
jar_edition = 2024-09-23
""" + "".join(
    f"""
[[question]]
id = "{id_}"
rules = ["{rule}"]
ask = "{HOSTILE}"
right = "<b>Yes</b>"
wrong = ["No"]
explanation = "{HOSTILE}"
"""
    for id_, rule in {"bow": "100.1", "ferry": "100.2", "late": "IPG 2.2", "calm": "JAR 1"}.items()
)


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    folder = tmp_path_factory.mktemp("club")
    command = stock(Arbitre(folder / "library"), *RULES)
    for name, text in {"a.txt": IPG_2030, "b.txt": IPG_2031}.items():
        (folder / name).write_text(text, "utf-8")
    command.succeed("add", folder / "a.txt", folder / "b.txt")
    (command.library / "questions.toml").write_text(QUESTIONS, "utf-8")
    return command


def test_the_command_lists_what_a_mentor_should_read_again(club):
    said = club.succeed("questions")
    assert "4 questions, 2 to check" in said
    assert f"100.1 of {FIRST} has been removed" in said
    assert "\x1b" not in said
    late = club.json("questions")[2]
    assert (late["line"], late["rules"][0]["reaches"]) == (24, ["IPG 2.3"])


def test_a_library_with_no_such_file_gives_no_warning(pocket_arbitre):
    assert pocket_arbitre("questions").stderr == ""


def test_a_deck_credits_warns_and_shows_the_section(club, tmp_path):
    topics = ("--topic", "competitive-judge", "--topic", "infractions", "--topic", "100")
    result = club("deck", "--out", tmp_path / "deck.txt", *topics)
    assert "2 of the questions" in result.stderr
    text = (tmp_path / "deck.txt").read_text("utf-8")
    assert [id_ for id_ in ("ferry", "late", "calm") if f"mentor:{id_}" in text] == [
        "ferry",
        "late",
    ]
    assert all(said in text for said in ("by The &lt;i&gt;club", "100.2 has changed", "the jetty"))
    assert not any(raw in text for raw in ("<script", "\x1b", "model-written"))


def test_a_change_to_the_file_makes_the_study_pages_again(tmp_path):
    def version(text):
        (tmp_path / "questions.toml").write_text(text, "utf-8")
        return next(study.parts(Site(open_graph(tmp_path)))).version

    assert version(QUESTIONS) == version(QUESTIONS) != version(QUESTIONS.replace("No", "Nay"))


def test_a_paper_asks_them_as_text_and_leads_to_what_was_missed(club, visit, tmp_path):
    write_pages(club.library, tmp_path, annotations, assets, data, notes, study, table)
    visitor = visit(tmp_path, **PHONE)
    page = visitor.open("en/exam.html?topic=mentors&questions=4&seed=a")
    page.click("#choice .primary")
    expect(page.locator(".card .warning")).to_have_count(2)
    for id_ in ("bow", "ferry", "late", "calm"):
        answer = "<b>Yes</b>" if id_ == "ferry" else "No"
        page.locator(f"[data-card='mentor:{id_}'] button", has_text=answer).click()
    page.click(".round-bar button")
    late = page.locator("[data-card='mentor:late']")
    for said in (
        HOSTILE,
        "by The <i>club</i> {by}",
        "Late Launch (usual penalty: Game Loss)",
        "the jetty",
    ):
        expect(late).to_contain_text(said)
    expect(page.locator("[data-card='mentor:calm'] .section")).to_contain_text("model-written note")
    assert faults(page) == []
    for path in ("", "fr/study.html"):
        page = visitor.open(path) if path else page
        expect(page.locator(".to-read a[href$='ipg/2.3.html']")).to_be_visible()
        expect(page.locator("#strengths .n, #paper .n")).to_have_text(["0/1", "0/1", "1/2"])
