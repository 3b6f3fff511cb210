"""Every real tournament document."""

import csv
import re
from collections import Counter

import pytest

from arbitre_corpus import catalogue
from arbitre_corpus.reading import read_file
from arbitre_corpus.reading.containers import extract
from arbitre_corpus.reading.policy.cover import may_be_policy
from arbitre_corpus.sections import Kind, paragraphs_of, penalty_of

FURNITURE = re.compile(r"(?m)\.{5}|^All trademarks|^Effective \w+ \d+, \d+$")
DIAGNOSED = {
    "ipg-2014-07-18.pdf": ["penalty-from-table"],
    "ipg-2014-09-26.pdf": ["penalty-from-table"],
    "ipg-2015-01-23.pdf": ["penalty-from-table"],
    "ipg-2015-10-02.pdf": ["penalty-from-table"],
    "ipg-2016-04-08.pdf": ["repeated-number"],
    "mtr-2021-02-05.pdf": ["misprinted-date"],
}


@pytest.fixture(scope="module")
def facts(shared):
    with (shared / "corpus/policy.tsv").open(encoding="utf-8") as table:
        return {row["file"]: row for row in csv.DictReader(table, delimiter="\t")}


@pytest.fixture(scope="module")
def documents(shared):
    return {path.name: read_file(path)[0] for path in (shared / "corpus/policy").iterdir()}


def test_each_is_whole_and_tells_its_kind_and_date(documents, facts):
    assert len(documents) > 80
    for name, document in documents.items():
        stated = facts[name]["document"].lower(), facts[name]["effective"], "en", True
        assert (document.book, document.edition, document.language, document.extent.whole) == stated
        codes = [note.code for note in document.diagnostics if note.code != "penalties-disagree"]
        assert codes == DIAGNOSED.get(name, []), name


def test_the_catalogue_has_every_edition(facts):
    listed = {(entry.book.upper(), entry.edition) for entry in catalogue.POLICY if entry.sha256}
    assert listed == {(row["document"], row["effective"]) for row in facts.values()}


def test_every_infraction_has_a_penalty_and_no_furniture_gets_in(documents):
    for name, document in documents.items():
        for section in document.rules:
            assert bool(penalty_of(section)) == (Kind.DEFINITION in section.kinds), name
            assert not FURNITURE.search(section.text), name
            # Only a formula's denominator, or a cell of the draft's timing, is a number alone.
            has_numbers = "Tiebreak" in section.title or section.title == "Time Limits"
            assert has_numbers or not re.search(r"(?m)^\d+$", section.text), name


def test_no_word_of_a_pdf_is_lost(documents, shared):
    def words(text):
        return Counter(re.findall(r"[a-z]{4,}", text.lower().replace("-", "")))

    for name in (name for name in documents if name.endswith(".pdf")):
        lines = extract((shared / "corpus/policy" / name).read_bytes(), "", "").text
        # This is how it would be recognised if the catalogue did not know it.
        assert may_be_policy(lines), name
        body = re.sub(r".*\.{5}.*", "", lines.partition("All trademarks")[0])
        lost = words(body) - words("\n".join(s.text for s in documents[name].rules))
        # What remains is the cover, and the labels that keys and `penalty` stand for.
        for label in ("penalty", "appendix", "levels"):
            del lost[label]
        assert lost.total() <= 15, (name, lost)


def test_the_pdf_and_the_page_of_one_date_are_the_same(documents):
    assert documents["ipg-2024-09-23.pdf"].rules == documents["ipg-2024-09-23.html"].rules


def test_tall_cells_and_lists_in_columns_keep_their_order(documents):
    rounds = {s.key: s for s in documents["mtr-2025-11-10.html"].rules}["MTR Appendix E"]
    rows = [p.text.split(" | ") for p in paragraphs_of(rounds) if p.kind is Kind.ROW]
    assert {len(row) for row in rows} == {3}
    assert rows[-2] == ["227-409", "9", "Top 8"]
    legacy = {s.key: s for s in documents["mtr-2013-02-08.pdf"].rules}["MTR 6.6"]
    banned = [p.text for p in paragraphs_of(legacy) if p.kind is Kind.ITEM]
    assert len(banned) > 50
    assert (
        banned.index("• Frantic Search") < banned.index("• Mind Twist") < banned.index("• Windfall")
    )
