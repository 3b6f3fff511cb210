"""A note follows its rule into later editions, and a library can correct it."""

import pytest

from arbitre import ArbitreError, open_graph
from arbitre.binding.note_checks import idle_corrections, notes_to_do
from arbitre.binding.notes import definitions_in, plain_words_in
from arbitre.vocabulary.library_terms import termbase_of
from tests.kb.rulebooks import FERRY, graph_of

CORRECTIONS = """version = 1
by = "Ferry Club"

[[note]]
edition = 2011-01-01
rule = "100.2"
language = "fr"
text = "Chacun paie d'avance : une pièce."
examples = ["À trois, cela fait trois pièces."]

[[term]]
english = "deathtouch"
french = "Toucher fatal"
"""
REWORDED = FERRY | {"100.2": FERRY["100.2"].replace("copper", "silver")}


def corrected(folder, *books, text=CORRECTIONS, encoding="utf-8"):
    (folder / "corrections.toml").write_text(text, encoding)
    return graph_of(folder, *books)


def test_a_note_stays_off_an_older_wording(real_graph):
    assert "608.4a" in plain_words_in(real_graph, "2005-08-01")
    assert "608.4c" not in plain_words_in(real_graph, "2005-08-01")
    assert plain_words_in(real_graph, "1999-04-23").keys().isdisjoint({"608.4a", "807.4a"})
    assert "Absorb" not in definitions_in(real_graph, "2008-02-01")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_corrected_note_is_credited_and_outlives_a_rewording(tmp_path, encoding):
    graph = corrected(tmp_path, FERRY, REWORDED, encoding=encoding)
    then, now = (
        plain_words_in(graph, edition)["100.2"] for edition in ("2011-01-01", graph.latest)
    )
    assert (then.status, now.status, now.era) == ("current", "outdated", "2011-01-01")
    assert now.note.text == {"en": "", "fr": "Chacun paie d’avance\u00a0: une pièce."}
    assert now.note.corrected_by == {"fr": "Ferry Club"}
    to_do = notes_to_do(graph, graph.latest)
    assert to_do.to_read_again == ("100.2",)
    assert to_do.to_write == ("100.1", "100.3", "100.4", "101.1", "101.2")


def test_a_corrected_term_keeps_the_former_word_for_search(tmp_path):
    term = termbase_of(corrected(tmp_path, FERRY)).term_for("Deathtouch")
    assert (term.french, term.attested_by) == ("Toucher fatal", ("Ferry Club",))
    assert "Contact mortel" in term.french_variants


def test_a_correction_of_no_rule_is_reported(tmp_path):
    graph = corrected(tmp_path, FERRY, text=CORRECTIONS.replace("100.2", "100.9"))
    assert ["100.9" in sentence for sentence in idle_corrections(graph)] == [True]


def test_the_primer_takes_corrections_too(tmp_path):
    before = open_graph(tmp_path)
    text = CORRECTIONS.replace("2011-01-01", "2026-08-07")
    (tmp_path / "corrections.toml").write_text(text, "utf-8")
    after = open_graph(tmp_path)
    assert after.edition("latest", "fr").text_of("100.2").startswith("Chacun paie")
    assert after.edition().text_of("100.2") == before.edition().text_of("100.2")
    assert after.version != before.version


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("version = 1", "version = 2", "version = 1"),
        ('by = "Ferry Club"', "", "note 1: give its by"),
        ('"100.2"', "100.20", "give its rule in quotes"),
        ("2011-01-01", '"01/01/2011"', "a date such as"),
        ('"fr"', '"de"', '"en" or "fr"'),
        ("french =", "frnch =", "term 1: `frnch` is not one of"),
        ("[[term]]", "[term]", r"\[\[term\]\]"),
        ('pièce."', "pièce.", "not valid TOML"),
        ("[[term]]", '[[term]]\nenglish = "deathtouch"\nfrench = "X"\n[[term]]', "same thing"),
        (
            "[[term]]",
            '[[definition]]\nterm = "Oar"\nlanguage = "fr"\ntext = "X"\n[[term]]',
            "head Oar",
        ),
    ],
)
def test_a_mistake_in_the_file_is_named(tmp_path, old, new, message):
    graph = corrected(tmp_path, FERRY, text=CORRECTIONS.replace(old, new))
    with pytest.raises(ArbitreError, match=message):
        definitions_in(graph, graph.latest)


def test_a_file_in_another_encoding_is_named(tmp_path):
    with pytest.raises(ArbitreError, match="save it as UTF-8"):
        plain_words_in(corrected(tmp_path, FERRY, encoding="cp1252"), "2011-01-01")
