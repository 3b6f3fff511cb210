"""Every official edition is read whole."""

import csv
import re
from functools import cache

import pytest

from arbitre_corpus.catalogue import CATALOGUE, find
from arbitre_corpus.glossary import look_up, names
from arbitre_corpus.library import Library
from arbitre_corpus.reading.characters import plain, rows_of
from tests.corpus.rulebooks import read

CUES = re.compile(r"E(?:xample|XAMPLE):(?!Example)")
# Numbers that a plain pattern misses, with the first and last edition to misprint each.
MISPRINTED = [
    ("305.3", "1999-04-23", "1999-11-01"),
    ("408.2f", "1999-11-01", "1999-11-01"),
    ("408.2g", "1999-11-01", "1999-11-01"),
    ("606.8b", "2005-08-01", "2007-05-01"),
    ("306.3b", "2008-10-01", "2008-10-01"),
    ("702.37a", "2009-07-11", "2009-07-11"),
    ("702.37b", "2009-07-11", "2009-07-11"),
    ("901.4", "2022-10-07", "2025-02-07"),
]


@pytest.fixture(scope="module")
def edition(real_arbitre):
    library = Library(real_arbitre.library)
    return cache(lambda name: library.document(name, "en"))


@pytest.fixture(scope="module")
def facts(shared):
    with (shared / "corpus/editions.tsv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def rule(document, key):
    return next(each for each in document.rules if each.key == key)


def test_the_catalogue_holds_the_facts(facts):
    assert [
        (e.edition, e.set_code, e.encoding, e.sha256, e.urls[0]) for e in CATALOGUE if e.sha256
    ] == [(r["effective"], r["set"], r["encoding"], r["sha256"], r["archive_url"]) for r in facts]


def test_the_wayback_machine_is_asked_for_the_file_as_it_was_saved():
    archived = [url for entry in CATALOGUE for url in entry.urls if "web.archive.org" in url]
    assert {url.split("/")[4][14:] for url in archived} == {"id_"}


def test_each_edition_has_its_count_of_rules_or_a_reason(edition, facts):
    held = [row for row in facts if row["in_folder"] == "yes"]
    assert len(held) == 131
    for row in held:
        name = row["effective"]
        document = edition(name)
        numbers = {each.number for each in document.rules}
        misprinted = {number for number, first, last in MISPRINTED if first <= name <= last}
        assert misprinted <= numbers, name
        assert len(numbers - misprinted) == int(row["numbered_lines"]), name
        assert document.extent.whole, name
        assert document.extent.glossary, name
        assert document.introduction, name


def test_no_edition_loses_a_word_an_example_or_a_definition(edition, shared):
    plain_row = cache(plain)
    for path in sorted((shared / "corpus/editions").iterdir()):
        document = edition(path.stem)
        source = "\n".join(
            map(plain_row, rows_of(path.read_bytes().decode(find(path.stem).encoding)))
        )
        end = re.compile(r"\n *(Index|Credits) *\n").search(source, source.rindex("\nGlossary"))
        source = source[re.search(r"\n *100\.1\b", source).start() : end.start()]
        examples = [example for each in document.rules for example in each.examples]
        texts = [each.number + each.text for each in document.rules] + examples
        texts += (heading.title for heading in document.headings[2:])
        texts += (entry.term + entry.definition for entry in document.glossary)
        kept = " ".join(texts)
        # These letters are in neither "Example" nor "Glossary", the only words that reading drops.
        for letter in "tinuhcd":
            assert kept.count(letter) == source.count(letter), path.stem
        cues = len(CUES.findall(source[: source.rindex("\nGlossary")]))
        assert len(examples) == cues, path.stem
        assert all(entry.definition for entry in document.glossary), path.stem
        assert "\ufffd" not in kept, path.stem
        assert "_Magic" not in kept, path.stem


def test_encodings_and_line_ends(edition):
    assert len(edition("2016-08-26").rules) == 2132
    assert len(edition("2020-04-17").rules) == 2434
    assert "Ma’rûf" in rule(edition("2017-07-08"), "700.6a").text
    assert "Dandân" in rule(edition("2019-01-25"), "700.8a").text
    assert not any(re.search("[ÒÓÕÑ]", each.text) for each in edition("1999-04-23").rules)


@pytest.mark.parametrize("name", ["2003-10-01", "2003-12-01", "2004-02-01"])
def test_a_citation_that_starts_a_wrapped_line_is_no_rule(edition, name):
    document = edition(name)
    assert document.diagnostics == ()
    assert "rule 407, " in rule(document, "103.2").text
    assert not any(each.text.endswith(" rule") for each in document.rules)


@pytest.mark.parametrize("name", ["1999-04-23", "2003-10-01"])
def test_spaces_added_to_every_wrapped_line_move_no_paragraph_break(edition, shared, name):
    data = (shared / f"corpus/editions/{name}.txt").read_bytes()
    assert read(re.sub(rb"(?=\r\n)|(?<!\r)(?=\n)", b"  ", data)) == edition(name)


def test_a_wrapped_line_without_its_final_space_ends_no_paragraph(edition, shared):
    assert "\n" not in rule(edition("1999-04-23"), "310.2").text
    data = (shared / "corpus/editions/2003-10-01.txt").read_bytes()
    assert read(re.sub(rb" (?=[\r\n])", b"", data)).rules == edition("2003-10-01").rules


def test_examples_and_odd_dots_of_2026(edition):
    document = edition("2026-01-16")
    assert sum(len(each.examples) for each in document.rules) == 276
    counts = [len(rule(document, key).examples) for key in ("613.6", "707.3", "800.4a", "701.67b")]
    assert counts == [4, 4, 4, 1]
    assert rule(document, "119.1d").text[0].isupper()
    assert rule(document, "606.5").text.startswith("If ")


def test_an_indented_second_paragraph_is_kept(edition):
    assert rule(edition("2019-05-03"), "509.1b").text.count("\n") == 1


def test_two_rules_with_one_number_are_both_kept(edition):
    document = edition("2009-10-01")
    assert rule(document, "702.30d").text != rule(document, "702.30d~2").text
    assert [found.code for found in document.diagnostics] == ["duplicate-number"]


def test_the_glossary_answers_to_each_name(edition):
    glossary = edition("2026-01-16").glossary
    assert len(glossary) == 725
    assert look_up(glossary, "team vs team variant").term == "Team vs. Team Variant"
    senses = look_up(glossary, "Counter").definition.split("\n")
    assert [sense[:2] for sense in senses] == ["1.", "2."]
    assert look_up(glossary, "controller").term == "Control, Controller"
    assert look_up(glossary, "mana burn").term == "Mana Burn (Obsolete)"
    assert look_up(glossary, "active player").term == "Active Player"
    assert look_up(glossary, "nonactive player order") is None
    order = "Active Player, Nonactive Player Order"
    assert names(look_up(glossary, order)) == (order,)


@pytest.mark.parametrize(
    ("name", "term"),
    [
        ("2003-05-26", "Effect"),
        ("2003-05-26", "Tombstone Icon"),
        ("2003-05-26", "Untap"),
        ("2008-05-01", "Floor Rules"),
        ("2020-06-01", "Concede"),
        ("2021-06-18", "Ability"),
        ("2021-07-23", "Affinity"),
    ],
)
def test_a_badly_spaced_head_is_still_a_head(edition, name, term):
    assert look_up(edition(name).glossary, term).term == term


@pytest.mark.parametrize("name", ["1999-11-01", "2001-07-23", "2003-05-26"])
def test_a_list_stays_in_its_definition(edition, name):
    assert "Weatherlight" in look_up(edition(name).glossary, "expansion symbol").definition
