"""A translation goes out as a gettext file, and comes back."""

import io
import json

import pytest
from babel.messages.pofile import read_po, write_po
from typer.testing import CliRunner

from arbitre import open_graph
from arbitre.translations import translation_of
from arbitre.vocabulary.pairing import paired_glossary
from arbitre_site.cli.app import app
from tests.pocket_rules import FERRY, FIRST, FRENCH, RULES, SECOND, THIRD, edition_text

GLOSSARY = (
    "\nGlossaire\n\nPasseur\nCelui qui rame. Voir la règle 100.2.\n\nCrédits\n\nTraduction : Noé"
)


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("ARBITRE_LIBRARY", "library")
    return lambda *words: CliRunner().invoke(app, list(map(str, words)))


@pytest.fixture
def po(run, tmp_path):
    """Where the file goes, beside three editions and the French of the first."""
    texts = {edition: edition_text(edition) for edition in RULES} | {"fr": FRENCH + GLOSSARY}
    for name, text in texts.items():
        (tmp_path / name).write_text(text, "utf-8")
    assert run("add", *texts).exit_code == 0
    return tmp_path / "fr.po"


def entries(path):
    return {entry.context: entry for entry in read_po(io.BytesIO(path.read_bytes())) if entry.id}


def edit(path, **header):
    """Translate the ferry's rule anew, and save as an editor does, with wrapped lines."""
    catalog = read_po(io.BytesIO(path.read_bytes()))
    ferry = next(entry for entry in catalog if entry.id.startswith("A ferry"))
    ferry.string, ferry.flags = "Un bac prend cinq passagers.", set()
    vars(catalog).update(header)
    with path.open("wb") as file:
        write_po(file, catalog)


def test_an_outdated_rule_is_fuzzy_with_its_earlier_english(run, po):
    counts = json.loads(run("translate", "--lang", "fr", "--out", po, "--json").stdout)
    assert [counts[state] for state in ("translated", "fuzzy", "empty")] == [4, 1, 3]
    assert f'#, fuzzy\n#| msgid "{FERRY.format("three")}"\nmsgctxt "rule 100.2"' in po.read_text(
        "utf-8"
    )
    assert entries(po)["rule 100.1"].string == ""


def test_citations_take_the_numbers_of_the_edition(run, po):
    run("translate", "--edition", SECOND, "--out", po)
    found = entries(po)
    for name in ("rule 100.4", "definition Boatman"):
        assert (found[name].string[-12:], found[name].fuzzy) == ("règle 100.3.", False)


def test_a_fuzzy_rule_stays_outdated_until_someone_confirms_it(run, po):
    def status():
        return translation_of(open_graph(), THIRD, "100.2", "fr").status

    run("translate", "--out", po)
    assert "1 fuzzy entry was not taken" in run("add", po).stdout
    assert status() == "outdated"
    edit(po, last_translator="Zoé <zoe@example.org>", language_team="Juges de Lyon")
    assert run("add", po).exit_code == 0
    assert status() == "current"
    best = open_graph().holdings(THIRD)["fr"].witnesses[0]
    assert (best.credit, best.official) == ("Noé; Zoé; Juges de Lyon", False)


def test_a_file_of_one_rule_corrects_a_whole_translation(run, po):
    run("translate", "--edition", FIRST, "--out", po)
    edit(po)
    kept = (block for block in po.read_text("utf-8").split("\n\n") if "rule 100.1" not in block)
    po.write_text("\n\n".join(kept), "utf-8")
    run("add", po)
    graph = open_graph()
    french = graph.edition(FIRST, "fr")
    assert french.text_of("100.2") == "Un bac prend cinq passagers."
    assert french.text_of("100.1").startswith("Un duelliste")
    assert (french.document.extent.whole, graph.holdings(FIRST)["fr"].rules) == (True, 3)


def test_work_that_was_not_added_is_not_written_over(run, po):
    assert [run("translate", "--out", po).exit_code for _ in range(2)] == [0, 0]
    edit(po)
    assert "would be lost" in str(run("translate", "--out", po).exception)
    run("add", po)
    assert run("translate", "--out", po).exit_code == 0
    assert entries(po)["rule 100.2"].string == "Un bac prend cinq passagers."


def test_neither_the_primer_nor_a_note_passes_for_a_translation(run, tmp_path, shared):
    assert "arbitre fetch" in str(run("translate", "--out", "fr.po").exception)
    run("add", shared / "corpus/editions/2026-08-07.txt")
    run("translate", "--out", "fr.po")
    found = entries(tmp_path / "fr.po").values()
    assert len(found) > 5000
    assert {entry.string for entry in found} == {""}
    assert b"\n#," not in (tmp_path / "fr.po").read_bytes(), "{T} is no placeholder of Python's"


def test_the_german_edition_comes_back_word_for_word(run, tmp_path, shared):
    date, english = "2025-11-14", shared / "corpus/editions/2025-11-14.txt"
    run("add", english, shared / "corpus/other-formats/de-2025-11-14.txt")
    run("translate", "--lang", "de", "--out", "de.po")
    run("add", english, "de.po", "--library", "other")
    run("translate", "--lang", "de", "--out", "again.po", "--library", "other")
    assert (tmp_path / "again.po").read_bytes() == (tmp_path / "de.po").read_bytes()

    graphs = open_graph(), open_graph("other")
    before, after = (graph.edition(date, "de") for graph in graphs)
    # The translation misprints these numbers, so they pair with no English rule.
    misprinted = {"107.17", "118.13", "119.9", "120.3c", "601.4a"}
    assert {r.number for key, r in before.rules.items() if key not in after} == misprinted
    assert [key for key, rule in after.rules.items() if rule != before.rules[key]] == ["601.5"]
    assert (len(after.rules), after.text_of("601.5")) == (3099, before.text_of("601.5"))
    assert (after.titles, after.document.introduction) == (
        before.titles,
        before.document.introduction,
    )
    pairs = paired_glossary(graphs[0].edition(date), before)
    assert {e.english: (e.term, e.definition) for e in after.document.glossary} == {
        head: (entry.term, entry.definition) for head, (_, entry) in pairs.items()
    }
    assert [pairs[head][1].term for head in ("Fear", "Draw Step", "Land")] == [
        "Furcht",
        "Ziehsegment",
        "Land",
    ]
    assert len({graph.holdings(date)["de"].witnesses[0].credit for graph in graphs}) == 1
