"""Citations are found in every form that the rules and their readers use, and nowhere else."""

import pytest

from arbitre.references.checking import Dangling, check_document
from arbitre.references.grammar import find_citations
from arbitre_corpus.document import Extent
from tests.kb.rulebooks import FERRY, graph_of, rulebook, without


def check_edition(graph, edition, language):
    return check_document(
        graph.edition(edition, language).document, graph.edition(edition).document
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("as in rules 306, 307, and 311.", "306 307 311"),
        ("See rules 701.4, “Boats,” and 729, “Rafts.”", "701.4 729"),
        ("sections 1 through 5 of the book", "1-5"),
        ("steps 601.2a - g are done", "601.2a-601.2g"),
        ("704.5z–ab, 704.5ac and ad", "704.5z-704.5ab 704.5ac 704.5ad"),
        ("704.5z - as always, 704.5aa and b", "704.5z 704.5aa"),
        ("800.4c & d, 800.4c+d", "800.4c 800.4d 800.4c 800.4d"),
        ("rules 306?311", "306-311"),
        ("601.2b and f–h", "601.2b 601.2f-601.2h"),
        ("702.6/702.7,702.8 or 509.1a/b", "702.6 702.7 702.8 509.1a 509.1b"),
        ("rule702.72, rule 419,8, rules 409.1b and 4091f", "702.72 419.8 409.1b 409.1f"),
        ("CR 807.4A ou 807,4b", "807.4a 807.4b"),
        ("Cf. règle 309.5. Voir les règles 807.4a à 807.4c", "309.5 807.4a-807.4c"),
        ("re\u0300gle\u00a0613", "613"),
        ("Siehe Regeln 614 und 615.", "614 615"),
        ("See 718 for more", "718"),
        ("See section 4, “Zones.”\n2. A second sense", "4"),
        ("702.6a - c'est tout, 701.7 - 20 joueurs, 701.7a, e.g. this", "702.6a 701.7 701.7a"),
        ("see 100 cards, a 100/100 token, Celebr-8000, 2011–2018", ""),
        ("999.999 Male, 999,999 times, 104,5 kg, 104.50 €, $104.5, 192.168.0.1, 1.104.5", ""),
    ],
)
def test_what_counts_as_a_citation(text, expected):
    found = [c.first if c.first == c.last else f"{c.first}-{c.last}" for c in find_citations(text)]
    assert found == expected.split()


@pytest.fixture(scope="module")
def january(real_graph):
    return real_graph.edition("2026-01-16")


def test_a_range_of_letters_skips_l(january):
    assert [n for n in january.cites("608.2") if n > "608.2b"] == [
        f"608.2{letter}" for letter in "cdefghijkmnp"
    ]
    ranges = [c for c in find_citations(january.text_of("608.2")) if c.first != c.last]
    assert len(january.targets.expand(ranges[0])) == 10


def test_a_range_of_letters_goes_on_past_z(tmp_path):
    edition = graph_of(tmp_path, FERRY | {"100.1": "See rules 704.5z–ab."}).edition()
    assert edition.cites("100.1") == ("704.5z", "704.5aa", "704.5ab")


def test_ranges_of_rules_are_expanded(january):
    assert {"119.7", "119.8"} <= set(january.cites("701.12c"))
    assert {f"903.{n}" for n in range(6, 12)} <= set(january.cites("903.13g"))


def test_a_range_across_sections_keeps_to_the_level_of_its_ends(tmp_path):
    cites = {"200.1": "See rules 100.3–101.2.", "200.2": "See rules 100–200."}
    edition = graph_of(tmp_path, FERRY | {"2": "Tolls", "200": "Coins"} | cites).edition()
    assert edition.cites("200.1") == ("100.3", "100.4", "101", "101.1", "101.2")
    assert edition.cites("200.2") == ("100", "101", "200")


def test_counts_and_years_are_not_references(january):
    assert january.cites("903.5a") == january.cites("713.2b") == ()


def test_a_bare_pointer_is_a_reference(january):
    assert "718" in january.cites("702.160a")


def test_a_glossary_entry_cites_all_its_numbers(january):
    assert all("Equip" in january.cited_by(number).glossary for number in ("301", "702.6"))


def test_the_french_excerpt_is_resolved_against_its_english(real_graph):
    assert real_graph.edition("2011-02-04", "fr").cites("800.4h") == ("800.4a", "407")
    found = check_edition(real_graph, "2011-02-04", "fr")
    assert (found.resolved, found.outside, found.dangling) == (6, 0, ())


def test_a_missing_number_dangles_only_where_the_text_speaks_for_it(tmp_path):
    excerpt = rulebook("2012-01-01", without(FERRY, "100.2"), Extent(False, ("101",)))
    graph = graph_of(tmp_path, without(FERRY, "100.2"), excerpt)
    assert check_edition(graph, "2011-01-01", "en").dangling == (
        Dangling("rule", "101.2", "100.2"),
    )
    found = check_edition(graph, "2012-01-01", "en")
    assert (found.outside, found.dangling) == (1, ())
