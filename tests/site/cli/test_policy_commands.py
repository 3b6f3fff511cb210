"""The commands, on tournament documents."""

import hashlib
import json

import pytest
from typer.testing import CliRunner

from arbitre_corpus import catalogue
from arbitre_corpus.catalogue import CatalogueEntry
from arbitre_site.cli.app import app
from tests.pocket_policy import IPG_2030, IPG_2031, MTR_2030, shelve


@pytest.fixture
def run(tmp_path):
    return lambda *words: CliRunner().invoke(app, [*words, "--library", str(tmp_path / "library")])


@pytest.fixture
def ask(run):
    return lambda *words: json.loads(run(*words, "--json").stdout)


@pytest.fixture
def stocked(tmp_path):
    shelve(tmp_path / "library")


def test_parse_gives_sections(ask, tmp_path):
    (tmp_path / "file").write_text(IPG_2030, "utf-8")
    found = ask("parse", str(tmp_path / "file"))
    assert (found["document"], found["language"], found["effective"]) == ("IPG", "en", "2030-03-05")
    section = found["sections"][4]
    assert (section["number"], section["title"]) == ("2.1", "Rowing Error — Lost Oar")
    assert (section["penalty"], section["references"]) == ("Warning", ["IPG 1.1"])


@pytest.mark.usefixtures("stocked")
def test_show_opens_on_the_level_the_penalty_and_the_remedy(run, ask):
    lines = list(filter(None, run("show", "ipg", "2.3").stdout.splitlines()))
    assert "Competitive" in lines[1]
    assert lines[2:4] == ["Penalty: Game Loss", "Remedy"]
    sheet = ask("show", "IPG 2.2", "--edition", "2030-03-05")
    assert (sheet["number"], sheet["edition"]) == ("IPG 2.2", "2030-03-05")
    assert sheet["translation"]["credit"] == "Odile Batelier"


@pytest.mark.usefixtures("stocked")
def test_trace_editions_diff_and_remove(run, ask):
    traced = ask("trace", "IPG", "2.1", "2.2", "--edition", "2030-03-05")
    assert [each["reaches"] for each in traced] == [["IPG 2.2"], ["IPG 2.3"]]
    assert "one document at a time" in str(run("trace", "IPG 2.1", "100.1").exception)
    assert [e["languages"] for e in ask("editions", "--document", "IPG")] == [["en", "fr"], ["en"]]
    assert all(edition["primer"] for edition in ask("editions"))
    assert "- 1 section added" in run("diff", "2030-03-05", "latest", "--document", "ipg").stdout
    assert ask("remove", "latest", "--document", "ipg") == {"removed": ["ipg-2031.txt"]}
    assert ask("remove", "jar") == {"removed": ["jar-2030.txt", "jar-fr.txt"]}


def test_two_files_are_compared_only_if_of_one_document(run, ask, tmp_path):
    for name, text in {"a.txt": IPG_2030, "b.txt": IPG_2031, "c.txt": MTR_2030}.items():
        (tmp_path / name).write_text(text, "utf-8")
    a, b, c = (str(tmp_path / f"{name}.txt") for name in "abc")
    assert ask("diff", a, b)["summary"] == {"added": 1, "reworded": 2}
    assert "two of one document" in str(run("diff", a, c).exception)


def test_the_notes_stand_in_and_a_later_edition_is_named(run, ask):
    sheet = ask("show", "IPG 3.1")
    assert (sheet["primer"], sheet["penalty"]) == (True, "Game Loss")
    told = run("show", "MTR 2.9", "--lang", "fr")
    assert "rédigé par un modèle" in told.stdout
    assert "27 février 2026" in told.stdout


def test_fetch_brings_a_document_and_no_rules(run, ask, server, monkeypatch):
    server.answers |= {
        "/old.txt": [IPG_2030.encode()],
        "/new.txt": [MTR_2030.encode(), IPG_2031.encode()],
    }
    checksum = hashlib.sha256(IPG_2030.encode()).hexdigest()
    entries = (
        CatalogueEntry("2030-03-05", "", "", checksum, (f"{server.url}/old.txt",), "ipg"),
        CatalogueEntry("2031-03-05", "", "", "", (f"{server.url}/new.txt",), "ipg"),
    )
    monkeypatch.setattr(catalogue, "POLICY", entries)
    # An address with no checksum gives another document at first, so the last archived one comes.
    assert ask("fetch", "--document", "ipg")["missing"] == ["IPG 2031-03-05"]
    assert run("fetch", "--all", "--document", "ipg").exit_code == 0
    assert [e["id"] for e in ask("editions", "--document", "ipg")] == ["2030-03-05", "2031-03-05"]
    assert server.asked == ["/new.txt", "/old.txt", "/new.txt"]


@pytest.mark.usefixtures("stocked")
def test_a_trace_is_told_in_french_with_the_titles(run):
    lines = run("trace", "IPG 2.2", "--edition", "2030-03-05", "--lang", "fr").stdout.splitlines()
    assert lines[0].count("Late Launch") == 2
    assert lines[1].split()[:3] == ["5", "mars", "2031"]
    assert "renumérotée" in lines[1]


def test_a_changed_section_is_labelled_with_its_own_title(run, tmp_path):
    shelve(tmp_path / "library", "mtr-2030", with_rules=True)
    for name, text in {"a.txt": MTR_2030, "b.txt": MTR_2030.replace("100.2", "100.3")}.items():
        (tmp_path / name).write_text(text, "utf-8")
    told = run("diff", str(tmp_path / "a.txt"), str(tmp_path / "b.txt")).stdout.splitlines()
    title = next(line for line in told if line.startswith("== MTR 1.1")).strip("= ")
    assert any(line.startswith(f"{title} (") for line in told)


@pytest.mark.usefixtures("stocked")
def test_a_document_is_exported_as_the_rules_are(run, tmp_path):
    run("export", "--document", "ipg", "--out", str(tmp_path / "ipg.json"))
    graph = json.loads((tmp_path / "ipg.json").read_text("utf-8"))
    assert (graph["document"], graph["chain"]) == ("IPG", ["2030-03-05", "2031-03-05"])
    passage = graph["passages"][dict(graph["editions"][0]["documents"][0]["rules"])["IPG 2.1"]]
    assert (passage["title"], passage["cites"]) == ("Rowing Error — Lost Oar", ["IPG 1.1"])
    assert ("IPG 2.2", "IPG 2.3") in [(k["old"], k["new"]) for k in graph["steps"][0]["links"]]


@pytest.mark.parametrize("english", [(), ("ipg-2031",)])
def test_a_translation_without_its_english_is_shown_as_unchecked(run, ask, tmp_path, english):
    shelve(tmp_path / "library", "ipg-fr", *english)
    told = run("show", "IPG 2.1", "--lang", "fr").stdout
    assert told.index("Odile Batelier") < told.index("autre sujet") < told.index("Aviron perdu")
    shelve(tmp_path / "library", "ipg-2030")
    assert ask("show", "IPG 2.1")["unpaired_translations"] == []
