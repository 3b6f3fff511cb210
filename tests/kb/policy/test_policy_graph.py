"""Sections of policy have lineage, references, translations and notes, as rules do."""

import pytest

from arbitre import ArbitreError, open_graph
from arbitre.diff import diff_editions
from arbitre.policy.crossing import cited_by_policy, meant_by
from arbitre.policy.notes import section_notes
from arbitre.references.policy import policy_citations
from arbitre.text.typed_sections import typed_section
from arbitre.translations import translation_of
from arbitre_corpus.books import BOOKS
from arbitre_corpus.flags import Flags
from arbitre_corpus.library import Library
from arbitre_corpus.library.adding import add_bytes, add_target
from arbitre_corpus.primer.policy_notes import policy_notes
from arbitre_corpus.sections import penalty_of
from tests.pocket_policy import IPG_2030, MTR_2030, shelve

OLD, NEW = "2030-03-05", "2031-03-05"


def add(folder, text):
    add_bytes(Library(folder), text.encode(), "more.txt", "more", Flags())


@pytest.fixture
def ipg(tmp_path):
    return open_graph(shelve(tmp_path), document="ipg")


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("ipg2,1", "IPG 2.1"), ("MTR section 4.10.", "MTR 4.10"),
        ("mtr annexe b", "MTR Appendix B"),
        ("JAR intro", "JAR Introduction"), ("IPG 702.19", None), ("2.1", None), ("jarre", None),
    ],
)  # fmt: skip
def test_sections_as_they_are_typed(typed, key):
    assert typed_section(typed) == key


@pytest.mark.parametrize(
    ("text", "cited"),
    [
        ("Tardiness (3.1) or (see section 1.4)", ["IPG 3.1", "IPG 1.4"]),
        ("in section 4 of the Magic Tournament Rules", ["MTR 4", "MTR"]),
        ("(MTR section 4.3), MTR 4.1 and 4.2", ["MTR 4.3", "MTR 4.1", "MTR 4.2"]),
        ("the Comprehensive Rules, Section 103.4c", ["CR", "103.4c"]),
        ("voir la section 5.2 des MTR et l’annexe A", ["MTR 5.2", "MTR", "IPG Appendix A"]),
        ("section 2 and 3 players, 0.33, a 2.5 average, Limited Tournament Rules", ["IPG 2"]),
    ],
)
def test_citations_name_their_document(text, cited):
    assert [citation.first for citation in policy_citations(text, "ipg")] == cited


def test_a_section_is_followed_through_a_new_name_and_number(ipg):
    assert ipg.trace(OLD, "ipg 2.1").reaches == ("IPG 2.2",)
    assert ipg.trace(NEW, "2.1", OLD).reaches == ()
    changes = {d.new: d.changes for d in diff_editions(ipg, OLD, NEW).differences}
    assert changes == {
        ("IPG 2.1",): ("added",),
        ("IPG 2.2",): ("reworded", "renumbered"),
        ("IPG 2.3",): ("renumbered",),
        ("IPG Appendix A",): ("reworded",),
    }


def test_a_citation_that_follows_its_section_is_no_rewording(tmp_path):
    add(shelve(tmp_path, "ipg-2030"), IPG_2030.replace("2030", "2031").replace("1.1", "1.2"))
    found = diff_editions(open_graph(tmp_path, document="ipg"), OLD, NEW).differences
    assert [each.folded for each in found] == ["renumbered", "citations-followed"]


def test_a_translation_follows_lineage(ipg):
    found = [translation_of(ipg, NEW, f"IPG 2.{n}", "fr") for n in (1, 2, 3)]
    assert [(each.status, each.keys) for each in found] == [
        ("missing", ()), ("outdated", ("IPG 2.1",)), ("current", ("IPG 2.2",)),
    ]  # fmt: skip


def test_a_stale_number_in_another_document_is_read_as_first_meant(tmp_path):
    moved = MTR_2030.replace("1.2 The", "1.2 Flags\nEvery stern flies a pennant.\n1.3 The")
    add(shelve(tmp_path), moved.replace("2030", "2031"))
    rules = open_graph(tmp_path)
    assert meant_by(rules, NEW, "IPG 2.3", "MTR 1.2") == "MTR 1.3"
    assert cited_by_policy(rules)["MTR 1.3"] == ["IPG 2.3"]


def test_policy_is_no_edition_of_the_rules(ipg, tmp_path):
    assert open_graph(tmp_path).is_primer
    with pytest.raises(ArbitreError, match=r"no section IPG 2\.9"):
        ipg.find("latest", "2.9")


@pytest.mark.parametrize("book", BOOKS)
def test_the_notes_stand_in_and_cite_only_what_exists(tmp_path, book):
    rules, graph = open_graph(tmp_path), open_graph(tmp_path, document=book)
    edition = graph.edition()
    assert graph.is_primer
    assert section_notes(graph, edition.id).keys() == edition.rules.keys()
    cited = [(key, each) for key in edition.rules for each in edition.cites(key)]
    assert [pair for pair in cited if not meant_by(rules, edition.id, *pair)] == []


@pytest.fixture(scope="module")
def real(shared, tmp_path_factory):
    def opened(*names):
        library = Library(tmp_path_factory.mktemp("policy"))
        for name in names:
            add_target(library, str(shared / "corpus/policy" / name), Flags())
        return open_graph(library.folder, document=names[0][:3])

    return opened


@pytest.mark.parametrize(
    "name", ["ipg-2024-09-23.pdf", "jar-2024-09-23.html", "mtr-2025-11-10.html"]
)
def test_each_real_section_has_a_note_with_its_penalty(real, shared, tmp_path, name):
    graph = real(name)
    notes = {note.key: penalty_of(note) for note in policy_notes(graph.book, "en").rules}
    assert notes == {key: penalty_of(section) for key, section in graph.edition().rules.items()}
    # The recorded wordings find them in a later edition, when theirs is not held.
    add_target(Library(tmp_path), str(shared / "corpus/policy" / name), Flags(edition="2040-01-01"))
    later = section_notes(open_graph(tmp_path, document=graph.book), "2040-01-01")
    assert {key: note.status for key, note in later.items()} == dict.fromkeys(notes, "current")


@pytest.mark.parametrize(
    ("old", "new", "traces"),
    [
        ("ipg-2012-10-01.pdf", "ipg-2013-02-08.pdf", {"5.2": ["4.8"], "5.1": ["4.7"]}),
        ("ipg-2015-10-02.pdf", "ipg-2016-04-08.pdf", {"2.3": ["2.3"], "4.8": ["4.4~2"]}),
        ("ipg-2017-01-20.pdf", "ipg-2017-04-28.pdf", {"3.5": ["3.4", "3.5"], "3.4": ["3.9"]}),
        ("mtr-2013-09-17.pdf", "mtr-2014-02-07.pdf", {"6.4": [], "6.8": ["6.4"]}),
    ],
)
def test_real_renamings_splits_and_merges(real, old, new, traces):
    graph = real(old, new)
    found = {n: [key[4:] for key in graph.trace(graph.editions[0].id, n).reaches] for n in traces}
    assert found == traces
