"""Notes get their new numbers in their author's own style, and never a guess."""

import pytest

from arbitre.renumbering.notes import renumber
from tests.kb.rulebooks import FERRY, graph_of

OARS = {
    "101.3": "Rowing",
    "101.3a": "Each rower holds a single oar and keeps time with the drum.",
    "101.3b": "A broken oar is replaced from the spare rack under the stern.",
    "101.3c": "Nobody may stand up while the hull is in motion on open water.",
}
OLD = FERRY | OARS | {"101.1": f"{FERRY['101.1']} Herds are counted by the head at the near gate."}
NEW = {
    "2": "Travel",
    "200": "Ferries",
    "200.1": FERRY["100.1"],
    "200.2": FERRY["100.2"].replace("copper", "silver"),
    "200.3": FERRY["100.3"],
    "201": "Bridges",
    "201.1": FERRY["101.1"],
    "201.2": "Herds are counted by the head at the near gate.",
    "201.3": FERRY["101.2"],
    "201.4": "Rowing",
    "201.4a": OARS["101.3a"],
    "201.4b": "Gloves of waxed linen are handed out in winter.",
    "201.4c": OARS["101.3b"],
    "201.5": OARS["101.3c"],
}


@pytest.fixture(scope="module")
def graph(tmp_path_factory):
    return graph_of(tmp_path_factory.mktemp("notes"), OLD, NEW)


@pytest.mark.parametrize(
    ("notes", "expected", "findings"),
    [
        ("Voir la règle 100.1, puis CR100.3.", "Voir la règle 200.1, puis CR200.3.", ""),
        ("rules **100** and 101; 100 cards", "rules **200** and 201; 100 cards", ""),
        ("101.3A, 101,3b", "201.4A, 201,4c", ""),
        ("100.1 a changé, 101.3 a aussi", "200.1 a changé, 201.4 a aussi", ""),
        ("100.2", "200.2", "reworded"),
        ("100.1–3", "200.1–3", "reworded"),
        ("règles 100.1 à 100.3", "règles 200.1 à 200.3", "reworded"),
        ("101.3a-b", "201.4a-c", "range-changed"),
        ("101.3a, b et c", "201.4a, c et 201.5", ""),
        ("101.3a–c", "101.3a–c", "scattered"),
        ("101.1", "101.1", "split"),
        ("100.4", "100.4", "removed"),
        ("555.5", "555.5", "unknown"),
        ("101.3 b", "101.3 b", "ambiguous"),
        ("section 1", "section 1", "ambiguous"),
        ("[100.1](https://example.org/100.1)", "[200.1](https://example.org/100.1)", "ambiguous"),
        ("101.3a & b, 101.3a+b, 101.3a / b", "201.4a & c, 201.4a+c, 201.4a / c", ""),
        ("[101.3b](https://x.org/#R1013b)", "[201.4c](https://x.org/#R1013b)", "ambiguous"),
        ("[oars](https://x.org/cr101-3/)", "[oars](https://x.org/cr101-3/)", "ambiguous"),
        ("[100.1](100.1.md), [x](#100.1)", "[200.1](100.1.md), [x](#200.1)", "ambiguous"),
        ("[100.1](#1001)", "[200.1](#1001)", "ambiguous"),
        ("100.1 & 3", "200.1 & 3", "ambiguous"),
        ("101.3b & a", "201.4c & a", "ambiguous"),
        ("101.3a; (b)", "201.4a; (b)", "ambiguous"),
        ("R101.3b, 101.3bc, 1013b", "R101.3b, 101.3bc, 1013b", "ambiguous ambiguous ambiguous"),
        ("## 101 Bridges", "## 101 Bridges", "ambiguous"),
        ("101.3b, a rower; 100.1, 2 oars in 1001", "201.4c, a rower; 200.1, 2 oars in 1001", ""),
    ],
)
def test_each_form_of_citation(graph, notes, expected, findings):
    text, cited = renumber(graph, notes, "2011-01-01", "2012-01-01")
    assert text == expected
    assert [finding for each in cited for finding in each.findings] == findings.split()


def test_a_split_lists_its_choices_and_its_line(graph):
    _, (cited,) = renumber(graph, "one\r\ntwo\rthree\n101.1", "2011-01-01", "2012-01-01")
    assert (cited.line, cited.carried, cited.reaches) == (4, False, ("201.1", "201.2"))


def test_notes_go_backwards_too(graph):
    assert renumber(graph, "201.5", "2012-01-01", "2011-01-01")[0] == "101.3c"


def test_real_keywords_are_carried_once_each(real_graph):
    text, _ = renumber(real_graph, "701.7, 701.8 et 701.7a", "2025-04-04", "2025-06-06")
    assert text == "701.8, 701.9 et 701.8a"
