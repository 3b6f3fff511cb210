"""A mentors' file is read as people save it, and its questions follow their rules."""

import re

import pytest

from arbitre import open_graph
from arbitre.study.deck import deck_of
from arbitre.study.mentors.asking import questions_of
from arbitre.study.mentors.reading import MAX_BYTES, file_in, read_questions
from arbitre_corpus.errors import ArbitreError
from tests.kb.rulebooks import FERRY, graph_of, without
from tests.needs import ROOT

FILE = '''\
version = 1
author = "Le club"
language = "fr"
edition = 2011-01-01

[[question]]
id = "fare"
rules = ["100.2"]
situation = """
Un passager monte à bord.
[[question]]

Il n’a qu’un écu."""
ask = "Que paie-t-il ?"
right = "Une pièce"
wrong = ["Rien", 2]
explanation = "Le passeur est payé d'abord."
'''
SECOND = FILE[FILE.index("[[question]]") :]


def cited(folder, rules, *books, edition="2011-01-01"):
    text = FILE.replace('["100.2"]', rules).replace("2011-01-01", edition)
    (folder / "questions.toml").write_text(text, "utf-8")
    ((_, citations),) = questions_of(graph_of(folder, *books))
    return [(each.fate, *each.keys) for each in citations]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "windows-1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_is_read_however_it_was_saved(encoding, newline):
    (question,) = read_questions(FILE.replace("\n", newline).encode(encoding))
    assert question.situation.french == "Un passager monte à bord. [[question]]\nIl n’a qu’un écu."
    assert [option.french for option in question.options] == ["Une pièce", "Rien", "2"]


@pytest.mark.parametrize(
    ("right", "wrong", "line", "cause"),
    [
        ("version = 1", "version = 2", 1, "newer Arbitre"),
        ("version = 1", "", 1, "must open with"),
        ('"fr"', '"de"', 3, "one of en, fr"),
        ('language = "fr"', "", 9, "situation.fr"),
        ("2011-01-01", '"latest"', 4, "YYYY-MM-DD"),
        ('author = "Le club"', "", 6, "name its writer"),
        ("[[question]]\nid", "[question]\nid", 6, "start each question"),
        ('"fare"', '"Fare 1"', 7, "small letter"),
        ('["100.2"]', "[100.2]", 8, "in quotes"),
        ('"100.2"', '"trample"', 8, "not a number"),
        ('"100.2"', '"IPG 2.1"', 8, "ipg_edition"),
        ("2011-01-01", "01/01/2011", 4, "Write a date"),
        ("[[question]]\nid", "[[questions]]\nid", 6, "without an s"),
        ('écu."""', "écu.", 9, "Close the quotes"),
        ("ask =", "ask\xa0=", 14, "no-break space"),
        ("ask =", "asks =", 14, "`asks` is not one of"),
        ('ask = "Que paie-t-il ?"', "", 6, "no `ask`"),
        ('"Que paie-t-il ?"', "“Que paie-t-il ?”", 14, "straight quotes"),
        ('"Que paie-t-il ?"', '"Que paie-t-il ?”', 14, "straight quotes"),
        (' "Que paie-t-il ?"', "\xa0« Que paie-t-il ? »", 14, "straight quotes"),
        ("version = 1", "```toml\nversion = 1", 1, "backticks"),
        ("version = 1", "{\\rtf1 version = 1", 1, "not plain text"),
        ("version = 1", "PK\x03\x04\0\0", 1, "not plain text"),
        ('"Que paie-t-il ?"', '"Que paie-t-il ?', 14, "Close the quotes"),
        ("Que paie-t-il ?", "?" * 2001, 14, "limit of 2,000"),
        ('right = "', 'right.fr = "Un écu"\nright.en = "', 9, "`situation.en` is missing"),
        ('["Rien", 2]', '"Rien"', 16, "1 to 7"),
        ('"Rien"', '"une pièce"', 16, "the same"),
        ('abord."\n', 'abord."\ntopic = "boats"', 18, "layers"),
        ('abord."\n', f'abord."\n{SECOND}', 19, "already that of line 7"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_mistake_is_told_with_its_line(right, wrong, line, cause):
    with pytest.raises(ArbitreError, match=f"questions.toml, line {line}: .*{re.escape(cause)}"):
        read_questions(FILE.replace(right, wrong, 1).encode())


def test_capitals_and_a_quoted_version_are_accepted():
    typed = FILE.replace("version = 1", 'version = "1"').replace('"fr"', '"FR"')
    (question,) = read_questions(f'{typed}level = "Store-Judge"'.encode())
    assert (question.ask.french, question.level) == ("Que paie-t-il ?", "store-judge")


@pytest.mark.parametrize("empty", [b"", b"\xef\xbb\xbf"])
def test_an_empty_file_gives_no_warning(empty, caplog):
    assert (read_questions(empty), caplog.text) == ([], "")


def test_a_file_past_the_limit_is_refused(tmp_path):
    (tmp_path / "questions.toml").write_bytes(b"#" * (MAX_BYTES + 1))
    with pytest.raises(ArbitreError, match="limit of 2 MB"):
        file_in(tmp_path)


def test_a_citation_follows_its_rule_and_tells_what_became_of_it(tmp_path):
    later = without(FERRY, "100.4") | {
        "100.1": FERRY["100.2"],
        "100.2": FERRY["100.1"].replace("six", "eight"),
    }
    assert cited(tmp_path, '["100.2", "CR 100.1.", "100.4", "100", "101"]', FERRY, later)[:4] == [
        ("current", "100.1"),
        ("changed", "100.2"),
        ("gone",),
        ("changed", "100"),
    ]
    assert cited(tmp_path, '["101"]', FERRY, without(FERRY, "100.4")) == [("current", "101")]


def test_a_number_is_never_read_under_another_edition(tmp_path):
    assert cited(tmp_path, '["100.2"]', FERRY, edition="2010-05-05") == [("unchecked",)]
    with pytest.raises(ArbitreError, match=r"line 8: edition 2011-01-01 .* has no 100\.9"):
        cited(tmp_path, '["100.9"]', FERRY)


def test_a_library_older_than_the_question_is_not_taken_for_a_change(tmp_path):
    older = {"702.2c": "Any scratch from a venomous ferryman is enough."}
    assert cited(tmp_path, '["702.2c"]', older, edition="2026-08-07")[0][0] == "unchecked"


@pytest.mark.slow
def test_a_question_whose_only_rule_is_gone_is_still_in_the_syllabus(tmp_path):
    (tmp_path / "questions.toml").write_text(FILE + 'level = "store-judge"', "utf-8")
    entries = deck_of(graph_of(tmp_path, FERRY, without(FERRY, "100.2"))).entries
    (entry,) = (entry for entry in entries if entry.ids == ("mentor:fare",))
    assert entry.paths == ("mentors", "zones", "store-judge", "competitive-judge")


def test_the_manuals_example_holds_in_an_empty_library(tmp_path):
    manual = (ROOT / "docs/mentors.md").read_text("utf-8")
    (tmp_path / "questions.toml").write_text(manual.split("```")[1].removeprefix("toml"), "utf-8")
    found = [each for _, citations in questions_of(open_graph(tmp_path)) for each in citations]
    assert [(each.fate, *each.keys) for each in found] == [
        ("current", key) for key in ("702.19b", "702.2c", "IPG 3.1")
    ]
