"""A rule that the engine or the primer cites is found by its wording in any edition."""

import pytest

from arbitre import open_graph
from arbitre.binding.locating import Located, locate
from arbitre.lineage.recorded import recorded, wording_in_context


@pytest.mark.parametrize("edition", ["melee-prose", "2004-draft", "2008-02-01", "2026-08-07"])
def test_the_recorded_wordings_are_those_of_the_real_editions(real_graph, edition):
    prints = real_graph.lineage.fingerprints(edition)
    assert recorded(edition) == {key: wording_in_context(prints, key) for key in prints}


def test_a_cited_rule_is_found_by_wording_when_its_edition_is_not_held(arbitre, shared):
    arbitre.succeed("add", shared / "corpus/editions/2009-07-11.txt")
    graph = open_graph(arbitre.library)
    assert locate(graph, "2011-09-30", "807.4a", "2009-07-11") == (Located("808.4a", same=True),)
    assert locate(graph, "2011-09-30", "807.3", "2009-07-11") == (Located("808.3", same=True),)
