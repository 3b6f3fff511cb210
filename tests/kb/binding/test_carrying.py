"""A text cites by the numbers of the edition that it is shown in."""

import pytest

from arbitre.binding.carrying import renumbered
from tests.kb.rulebooks import FERRY, graph_of, without

MOVED_UP = without(FERRY, "100.4") | {"100.2": FERRY["100.3"], "100.3": FERRY["100.4"]}


@pytest.mark.parametrize(
    ("then", "now"),
    [
        ("Voir la règle 100.1 et la section 101.", "Voir la règle 100.1 et la section 101."),
        ("See rules 100.4 and 100.3.", "See rules 100.3 and 100.2."),
        ("See rules 100.3–100.4, then 101.1.", "See rules 100.2–100.3, then 101.1."),
        ("See rule 100.2.", "See rule 100.2 (2011-01-01)."),
    ],
)
def test_a_citation_follows_its_rule_or_names_its_edition(tmp_path, then, now):
    graph = graph_of(tmp_path, FERRY, MOVED_UP)
    assert renumbered(graph, then, "2011-01-01", graph.latest) == now
